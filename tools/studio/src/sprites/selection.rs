//! Selected pixels: moving, flipping, turning, erasing and pasting them.

use std::sync::Arc;

use super::art::Art;
use super::open_picture::OpenPicture;
use super::png::{Png, Rgba};
use crate::area::{Area, Point, each};
use crate::manifest::Manifest;
use crate::panel::Context;

/// A rectangle of pixels, with `None` where there is nothing.
#[derive(Clone)]
pub struct Block {
    pub size: [i32; 2],
    pub pixels: Vec<Option<Rgba>>,
}

impl Block {
    pub fn from_fn(size: [i32; 2], pixel: impl FnMut(Point) -> Option<Rgba>) -> Self {
        Self { size, pixels: Area::of_size(size).points().map(pixel).collect() }
    }

    fn at(&self, [x, y]: Point) -> Option<Rgba> {
        self.pixels[(y * self.size[0] + x) as usize]
    }
}

/// Pixels that have been moved or pasted. They are in the file already, but what they cover is
/// remembered until something else is edited, so they can move on without leaving a hole.
struct Floating {
    block: Block,
    before: OpenPicture,
    under: Art,
    /// The files as it left them.
    saved: (Arc<Png>, Arc<Manifest>),
}

#[derive(Default)]
pub struct Selection {
    area: Option<Area>,
    floating: Option<Floating>,
}

/// Each method that takes `bounds` changes no pixel outside them, and works on them all if nothing is selected.
impl Selection {
    pub fn of(area: Area) -> Self {
        Self { area: Some(area), floating: None }
    }

    pub fn area(&self) -> Option<Area> {
        self.area
    }

    /// Leaves the pixels where they are, for good.
    pub fn settle(&mut self) {
        self.floating = None;
    }

    /// Lets go of pixels that an undo or another program has taken away.
    pub fn follow(&mut self, open: &OpenPicture) {
        let is_stale = |it: &Floating| it.saved.0 != open.art.png || it.saved.1 != open.manifest;
        if self.floating.as_ref().is_some_and(is_stale) {
            *self = Self::default();
        }
    }

    pub fn pixels(&self, art: &Art, bounds: Area) -> Block {
        let area = self.area.unwrap_or(bounds);
        let lift = |point: Point| {
            Some(each(|n| area.corner[n] + point[n]))
                .filter(|&it| bounds.contains(it))
                .and_then(|it| art.lift(it))
        };
        self.floating
            .as_ref()
            .map_or_else(|| Block::from_fn(area.size, lift), |it| it.block.clone())
    }

    pub fn move_to(
        &mut self,
        cx: &mut Context,
        open: &mut OpenPicture,
        bounds: Area,
        corner: Point,
    ) {
        self.replace(cx, open, bounds, "moving pixels", corner, self.pixels(&open.art, bounds));
    }

    pub fn flip(&mut self, cx: &mut Context, open: &mut OpenPicture, bounds: Area, axis: usize) {
        let old = self.pixels(&open.art, bounds);
        let from =
            |point: Point| each(|n| if n == axis { old.size[n] - 1 - point[n] } else { point[n] });
        let flipped = Block::from_fn(old.size, |point| old.at(from(point)));
        self.replace(
            cx,
            open,
            bounds,
            "flipping pixels",
            self.area.unwrap_or(bounds).corner,
            flipped,
        );
    }

    /// Clockwise, about its middle.
    pub fn turn(&mut self, cx: &mut Context, open: &mut OpenPicture, bounds: Area) {
        let (old, area) = (self.pixels(&open.art, bounds), self.area.unwrap_or(bounds));
        let size = [old.size[1], old.size[0]];
        let corner = each(|n| area.corner[n] + (old.size[n] - size[n]) / 2);
        let place = Area { corner, size }.inside(bounds);
        if place.size != size {
            return cx.warn(
                "Turned, it would not fit. Select less, or edit a larger part of the picture.",
            );
        }
        let turned = Block::from_fn(size, |[x, y]| old.at([y, size[0] - 1 - x]));
        self.replace(cx, open, bounds, "turning pixels", place.corner, turned);
    }

    pub fn erase(&mut self, cx: &mut Context, open: &mut OpenPicture, bounds: Area) {
        let nothing = Block::from_fn([0; 2], |_| None);
        self.replace(cx, open, bounds, "erasing pixels", bounds.corner, nothing);
        *self = Self::default();
    }

    /// It goes where the selection was, as far as it then fits.
    pub fn paste(&mut self, cx: &mut Context, open: &mut OpenPicture, bounds: Area, block: Block) {
        let corner = Area { size: block.size, ..self.area.unwrap_or(bounds) }.inside(bounds).corner;
        // It takes the place of no pixels.
        *self = Self::of(Area { corner, size: [0; 2] });
        self.replace(cx, open, bounds, "pasting", corner, block);
    }

    /// Takes the selected pixels out, and puts `block` in.
    fn replace(
        &mut self,
        cx: &mut Context,
        open: &mut OpenPicture,
        bounds: Area,
        label: &str,
        corner: Point,
        block: Block,
    ) {
        if let Some(refusal) = open.art.refusal {
            *self = Self::default();
            return cx.warn(refusal);
        }
        let (before, under) = match self.floating.take() {
            Some(floating) => (floating.before, floating.under),
            None => {
                let (mut under, hole) = (open.art.clone(), self.area.unwrap_or(bounds).points());
                open.put(
                    cx,
                    &mut under,
                    hole.filter(|&it| bounds.contains(it)).map(|it| (it, None)),
                );
                (open.clone(), under)
            }
        };
        let (area, mut art) = (Area { corner, size: block.size }, under.clone());
        let pixels = area.points().zip(block.pixels.iter().copied());
        let is_all_put = open.put(
            cx,
            &mut art,
            pixels.filter(|&(point, pixel)| pixel.is_some() && bounds.contains(point)),
        );
        // Only a selection remembers the pixels that were kept out, so without one they would be lost.
        if !is_all_put && self.area.is_none() {
            return;
        }
        open.save_over(cx, label, &before, art);
        // Flipping a whole sprite selects nothing.
        if self.area.is_some() {
            let saved = (open.art.png.clone(), open.manifest.clone());
            *self =
                Self { area: Some(area), floating: Some(Floating { block, before, under, saved }) };
        }
    }
}
