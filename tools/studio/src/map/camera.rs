//! Which part of a map is in view, and how large.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::area::{Area, Point};
use crate::widgets::ViewChange;

/// Points for each pixel of the map.
const ZOOMS: [f32; 12] = [0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0];
const USUAL: usize = 6;
/// A small map is not fitted any larger.
const LARGEST_FIT: usize = 7;

#[derive(Clone, Copy)]
pub struct Camera {
    /// The pixel of the map that is in the middle.
    middle: Pos2,
    level: usize,
    /// The canvas, in the window.
    pub rect: Rect,
    /// The monitor's pixels for each point.
    pub density: f32,
}

impl Camera {
    /// The whole of `map` if its tiles can then be made out, and otherwise its top left corner.
    pub fn opening_on(map: Area, rect: Rect) -> Self {
        let mut camera = Self { middle: Pos2::ZERO, level: USUAL, rect, density: 1.0 };
        camera.fit(map);
        if camera.zoom() < 2.0 {
            camera.level = USUAL - 1;
            let reach = (rect.size() / 2.0 - Vec2::splat(12.0)) / camera.zoom();
            camera.middle = camera.middle.min(point(map.corner) + reach);
        }
        camera
    }

    pub fn zoom(&self) -> f32 {
        ZOOMS[self.level]
    }

    fn fit(&mut self, map: Area) {
        let (size, room) = (point(map.size).to_vec2(), self.rect.size());
        let fits = |zoom: &f32| size.x * zoom <= room.x && size.y * zoom <= room.y;
        self.level = ZOOMS[..=LARGEST_FIT].iter().rposition(fits).unwrap_or(0);
        self.middle = point(map.corner) + size / 2.0;
    }

    /// Puts `pixels` in the middle, large enough to be seen, unless they can be seen already.
    pub fn go_to(&mut self, pixels: Area) {
        if self.level >= USUAL - 1 && self.rect.contains_rect(self.rect_of(pixels)) {
            return;
        }
        self.level = self.level.max(USUAL - 1);
        self.middle = point(pixels.corner).lerp(point(pixels.end()), 0.5);
    }

    /// Takes what the pointer and the buttons asked for. `map` is all the pixels that there are.
    pub fn change(&mut self, change: ViewChange, map: Area) {
        if change.fits {
            self.fit(map);
        }
        self.zoom_by(change.zoom, change.about);
        self.pan(change.pan);
    }

    /// What is at `about` in the window stays there.
    fn zoom_by(&mut self, levels: isize, about: Pos2) {
        let (way, before) = (about - self.rect.center(), self.zoom());
        self.level = self.level.saturating_add_signed(levels).min(ZOOMS.len() - 1);
        self.middle += way / before - way / self.zoom();
    }

    /// Moves the map by so many points.
    pub fn pan(&mut self, by: Vec2) {
        self.middle -= by / self.zoom();
    }

    /// Leaves at least an edge of `map` in view.
    pub fn keep_near(&mut self, map: Area) {
        let reach = (self.rect.size() / 2.0 - Vec2::splat(24.0)).max(Vec2::ZERO) / self.zoom();
        self.middle = self.middle.max(point(map.corner) - reach).min(point(map.end()) + reach);
    }

    pub fn to_window(self, pixel: Pos2) -> Pos2 {
        self.origin() + pixel.to_vec2() * self.zoom()
    }

    pub fn rect_of(&self, pixels: Area) -> Rect {
        Rect::from_min_max(
            self.to_window(point(pixels.corner)),
            self.to_window(point(pixels.end())),
        )
    }

    pub fn to_map(self, place: Pos2) -> Pos2 {
        ((place - self.origin()) / self.zoom()).to_pos2()
    }

    /// The pixel of the map at a place in the window.
    pub fn pixel_at(&self, place: Pos2) -> Point {
        let at = self.to_map(place).floor();
        [at.x as i32, at.y as i32]
    }

    /// The pixels in view. Its size is the same wherever the camera is.
    pub fn seen(&self) -> Area {
        let size = (self.rect.size() / self.zoom()).ceil() + vec2(1.0, 1.0);
        Area::new(self.pixel_at(self.rect.min), [size.x as i32, size.y as i32])
    }

    /// Where the map's pixel 0, 0 is in the window.
    fn origin(&self) -> Pos2 {
        (self.rect.center() - self.middle.to_vec2() * self.zoom()).round_to_pixels(self.density)
    }
}

fn point([x, y]: Point) -> Pos2 {
    pos2(x as f32, y as f32)
}
