//! Pictures, still or animated.

use recre8::{Rect, Vec2};

use crate::error::Origin;
use crate::picture::{Image, Picture, Rgb, opaque};

/// The pictures of one file.
pub struct Art {
    pub origin: Origin,
    pub name: String,
    /// At least one, and all of a size.
    pub frames: Vec<Frame>,
    /// The first frame as red, green, blue and alpha, if any pixel is partly clear. Maps can blend those.
    pub translucent: Option<Picture<[u8; 4]>>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
    /// How many times it was enlarged in the file.
    pub scale: usize,
    /// Whether `assets.toml` says what is clear in it, so that its black is drawn in any case.
    pub draws_black: bool,
    /// The colour that its tileset says is clear.
    pub tileset_key: Option<Rgb>,
    /// Whether its colours stand for the 16 slots, whatever the cart's palette, as PICO-8's do.
    pub is_indexed: bool,
    /// Whether maps take pieces of it.
    pub is_cut: bool,
    /// Whether `assets.toml` asks for it as a sprite.
    pub is_asked_for: bool,
    /// Whether it must leave the first sheet as that would be without it.
    pub stays_off_sheet: bool,
}

impl Art {
    pub fn new(origin: Origin, frames: Vec<Frame>) -> Self {
        Self {
            name: crate::names::stem(&origin.file),
            origin,
            frames,
            translucent: None,
            tags: Vec::new(),
            slices: Vec::new(),
            scale: 1,
            draws_black: false,
            tileset_key: None,
            is_indexed: false,
            is_cut: false,
            is_asked_for: false,
            stays_off_sheet: false,
        }
    }

    /// From frames of red, green, blue and alpha, each with its milliseconds.
    pub fn from_rgba(origin: Origin, frames: Vec<(Picture<[u8; 4]>, u16)>) -> Self {
        let made = frames
            .iter()
            .map(|(it, milliseconds)| Frame { image: it.map(opaque), milliseconds: *milliseconds });
        let art = Self::new(origin, made.collect());
        let first = frames.into_iter().next().map(|(picture, _)| picture);
        Self {
            translucent: first
                .filter(|it| it.pixels.iter().any(|pixel| (1..255).contains(&pixel[3]))),
            ..art
        }
    }

    /// A pixel of the first frame, if it is partly clear.
    pub fn translucent_at(&self, x: usize, y: usize) -> Option<[u8; 4]> {
        self.translucent.as_ref()?.get(x, y).filter(|pixel| (1..255).contains(&pixel[3]))
    }

    pub fn make_clear(&mut self, color: Rgb) {
        self.frames.iter_mut().for_each(|frame| frame.image.make_clear(color));
    }

    /// Brings art that its file enlarges `scale` times back to its real size.
    pub fn reduce(&mut self, scale: usize) {
        self.scale = scale;
        if scale == 1 {
            return;
        }
        for frame in &mut self.frames {
            frame.image = frame.image.reduced(scale);
        }
        let by = scale as f32;
        let reduced = |Rect { x, y, w, h }| Rect::new(x / by, y / by, w / by, h / by);
        for key in self.slices.iter_mut().flat_map(|slice| &mut slice.keys) {
            key.bounds = reduced(key.bounds);
            key.center = key.center.map(reduced);
            key.pivot = key.pivot.map(|pivot| pivot / by);
        }
    }

    pub fn first(&self) -> &Image {
        &self.frames[0].image
    }
}

pub struct Frame {
    pub image: Image,
    pub milliseconds: u16,
}

impl Frame {
    /// The time of a frame whose file gives none.
    pub const USUAL_MILLISECONDS: u16 = 100;

    pub fn still(image: Image) -> Self {
        Self { image, milliseconds: Self::USUAL_MILLISECONDS }
    }
}

/// A named run of frames.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag {
    /// Its name, as it was typed.
    pub name: String,
    /// Its frames, counted from 0.
    pub frames: std::ops::RangeInclusive<usize>,
    /// `forward`, `reverse`, `pingpong` or `pingpong_reverse`.
    pub direction: &'static str,
    /// How many times it plays, or 0 for ever.
    pub repeat: u16,
}

/// A named box on the canvas, which may change from frame to frame.
pub struct Slice {
    pub name: String,
    /// At least one, in the order of their frames.
    pub keys: Vec<SliceKey>,
}

/// What a slice is from one frame on. All of it is measured from the canvas's corner.
pub struct SliceKey {
    pub frame: usize,
    pub bounds: Rect,
    /// The middle of a nine-slice.
    pub center: Option<Rect>,
    pub pivot: Option<Vec2>,
}

/// A part of a picture's first frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Area {
    pub picture: usize,
    pub corner: [usize; 2],
    pub size: [usize; 2],
}
