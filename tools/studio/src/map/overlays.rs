//! What is drawn over a map: lines between cells and screens, and the switches for those and for flags.

use egui::{Color32, Painter, Pos2, StrokeKind, Vec2};
use recre8::SCREEN_SIZE;

use super::camera::Camera;
use super::scene::Scene;
use crate::area::{Area, Point};
use crate::theme;

/// Lines that would be closer than this many points are left out.
const CLOSEST_LINES: f32 = 10.0;

/// The lines between cells.
pub const FAINT: Color32 = Color32::from_rgba_premultiplied(26, 26, 30, 44);

pub struct Overlays {
    pub has_grid: bool,
    pub has_screens: bool,
    pub has_flags: bool,
    /// The flags that are left out, even while flags are shown.
    pub muted_flags: u8,
    pub fades_others: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self {
            has_grid: true,
            has_screens: true,
            has_flags: false,
            muted_flags: 0,
            fades_others: false,
        }
    }
}

impl Overlays {
    pub fn paint_lines(&self, painter: &Painter, camera: &Camera, scene: &Scene, layer: usize) {
        let map = scene.area.scaled(scene.tile_size);
        if self.has_grid {
            lines(painter, camera, scene.pixels(layer, scene.area), scene.tile_size, FAINT);
        }
        if self.has_screens {
            lines(painter, camera, map, [SCREEN_SIZE; 2], theme::BLUE.gamma_multiply(0.75));
        }
        painter.rect_stroke(camera.rect_of(map), 0, (1.0, theme::QUIET), StrokeKind::Outside);
    }
}

fn lines(painter: &Painter, camera: &Camera, over: Area, every: Point, color: Color32) {
    let seen = camera.seen().overlap(over);
    if seen.is_empty() || every[0].min(every[1]) as f32 * camera.zoom() < CLOSEST_LINES {
        return;
    }
    let rect = camera.rect_of(seen);
    for (axis, every) in every.into_iter().enumerate() {
        let first = (seen.corner[axis] - over.corner[axis]) / every + 1;
        for pixel in
            (first..).map(|n| over.corner[axis] + n * every).take_while(|&at| at < seen.end()[axis])
        {
            let (mut line, at) =
                (rect, camera.to_window(Pos2::ZERO + Vec2::splat(pixel as f32))[axis]);
            (line.min[axis], line.max[axis]) = (at, at + 1.0 / camera.density.ceil());
            painter.rect_filled(line, 0, color);
        }
    }
}
