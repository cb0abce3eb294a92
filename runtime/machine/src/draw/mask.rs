//! Masks: scopes in which drawing changes only some pixels.
//!
//! No draw call knows of them. A mask keeps a copy of the pixels that it protects, and puts them back when
//! its scope ends. Its shapes are drawn first, on a blank screen, to find out which pixels those are.

use recre8::host::pack::CLEAR;
use recre8::scope::MAX_MASKS;

use super::vector::dispatch;
use super::{Canvas, Screen};
use crate::SCREEN_PIXELS;

/// The blank screen is filled with this. No call draws it, and unlike `CLEAR` an inner mask can keep it.
const UNMARKED: u8 = 16;

#[derive(Clone)]
pub(super) struct Mask {
    /// What to put back, or `CLEAR` where drawing stays.
    kept: Screen,
    /// How many scopes are open, with its own.
    depth: usize,
    /// Whether its shapes are still being drawn. Until they are, it protects every pixel.
    is_marking: bool,
}

impl Canvas {
    /// Begins a scope whose drawing only marks pixels. Returns whether there was room.
    pub fn begin_mask(&mut self) -> bool {
        // Each read of a pixel goes through all of them, and the budget does not count that.
        let has_room = self.masks.len() < MAX_MASKS && self.begin_scope(0.0, 0.0);
        if has_room {
            // Blanking the screen, sorting its pixels, the copy, and putting that back.
            self.work += 4 * SCREEN_PIXELS as u64;
            let kept = self.pixels.clone();
            self.pixels.fill(UNMARKED);
            self.masks.push(Mask { kept, depth: self.scopes.len(), is_marking: true });
        }
        has_room
    }

    /// Ends the marking, if that is what the innermost scope is doing.
    pub fn use_mask(&mut self, is_outside: bool) {
        let depth = self.scopes.len();
        let Some(mask) = self.masks.last_mut().filter(|it| it.is_marking && it.depth == depth)
        else {
            return;
        };
        mask.is_marking = false;
        // The compiler vectorises these plain loops, and dispatching lets it use the widest vectors.
        dispatch!(self.level, _ => mask.take_marks(&mut self.pixels, is_outside));
        self.state.restore(self.scopes[depth - 1].clone());
    }

    /// Ends the masks that need more than `depth` open scopes.
    #[inline]
    pub(super) fn end_masks_beyond(&mut self, depth: usize) {
        while let Some(mask) = self.masks.pop_if(|mask| mask.depth > depth) {
            dispatch!(self.level, _ => mask.put_back(0, &mut *self.pixels));
        }
    }

    /// Whether what is drawn now is only a mask's shape.
    pub(super) fn is_marking(&self) -> bool {
        self.masks.iter().any(|mask| mask.is_marking)
    }

    /// Whether a mask will undo what is drawn on a pixel.
    pub(super) fn is_masked(&self, at: usize) -> bool {
        self.masks.iter().any(|mask| mask.kept[at] != CLEAR)
    }

    /// Copies the pixels from `start` on, as they will be once every mask has ended.
    #[inline]
    pub(super) fn read_through_masks(&self, start: usize, into: &mut [u8]) {
        into.copy_from_slice(&self.pixels[start..][..into.len()]);
        for mask in self.masks.iter().rev() {
            mask.put_back(start, into);
        }
    }
}

impl Mask {
    /// Stops protecting the pixels that are marked, or those that are not, and brings the screen back.
    #[inline(always)]
    fn take_marks(&mut self, pixels: &mut [u8; SCREEN_PIXELS], is_outside: bool) {
        for (pixel, kept) in pixels.iter_mut().zip(self.kept.iter_mut()) {
            let is_open = (*pixel == UNMARKED) == is_outside;
            (*pixel, *kept) = (*kept, if is_open { CLEAR } else { *kept });
        }
    }

    /// `pixels` stands for the screen from `start` on.
    #[inline(always)]
    fn put_back(&self, start: usize, pixels: &mut [u8]) {
        for (pixel, &kept) in pixels.iter_mut().zip(&self.kept[start..]) {
            *pixel = if kept == CLEAR { *pixel } else { kept };
        }
    }
}
