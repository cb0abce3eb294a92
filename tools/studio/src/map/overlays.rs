//! What is drawn over a map: lines between cells and screens, and its objects.

use egui::emath::Rot2;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use recre8::SCREEN_SIZE;

use super::art::Art;
use super::camera::Camera;
use super::object::{Object, Shape};
use super::render::object_box;
use super::scene::Scene;
use crate::area::{Area, Point};
use crate::theme;

/// Lines that would be closer than this many points are left out.
const CLOSEST_LINES: f32 = 10.0;
const POINT_RADIUS: f32 = 5.0;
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

/// A line round some pixels, which shows on any art.
pub fn outline(painter: &Painter, rect: Rect, color: Color32) {
    painter.rect_stroke(rect, 0, (3.0, Color32::from_black_alpha(160)), StrokeKind::Outside);
    painter.rect_stroke(rect, 0, (2.0, color), StrokeKind::Outside);
}

/// An object, where it is in the window.
pub struct Placed {
    /// Before it is turned.
    pub rect: Rect,
    pivot: Pos2,
    turn: Rot2,
}

impl Placed {
    pub fn new(object: &Object, offset: Point, art: &Art, camera: &Camera) -> Self {
        let place = |[x, y]: [f64; 2]| {
            camera.to_window(pos2(x as f32 + offset[0] as f32, y as f32 + offset[1] as f32))
        };
        let [corner, [width, height]] = object_box(object, art);
        Self {
            rect: Rect::from_min_size(
                place(corner),
                vec2(width as f32, height as f32) * camera.zoom(),
            ),
            pivot: place(object.position),
            turn: Rot2::from_angle((object.rotation as f32).to_radians()),
        }
    }

    /// Whether a click at `at` is on it. For a line or a polygon, that is near its edge.
    pub fn is_at(&self, at: Pos2, object: &Object, zoom: f32) -> bool {
        let at = self.turn.inverse() * (at - self.pivot);
        if let Shape::Path(points) = &object.shape
            && points.len() > 1
        {
            return points.windows(2).any(|ends| {
                let [from, to] = [ends[0], ends[1]].map(|[x, y]| vec2(x as f32, y as f32) * zoom);
                let along = (at - from).dot(to - from) / (to - from).length_sq().max(f32::EPSILON);
                (from + (to - from) * along.clamp(0.0, 1.0) - at).length() <= POINT_RADIUS
            });
        }
        let margin =
            if self.rect.size().min_elem() < POINT_RADIUS { POINT_RADIUS + 2.0 } else { 1.0 };
        self.rect.expand(margin).contains(self.pivot + at)
    }

    pub fn paint(
        &self,
        painter: &Painter,
        object: &Object,
        zoom: f32,
        color: Color32,
        has_label: bool,
    ) {
        if !painter
            .clip_rect()
            .intersects(self.rect.expand(self.rect.size().length() + POINT_RADIUS))
        {
            return;
        }
        let (stroke, rect) = (Stroke::new(1.5, color), self.rect);
        let turned = |at: Pos2| self.pivot + self.turn * (at - self.pivot);
        match &object.shape {
            Shape::Point => {
                painter.circle(self.pivot, POINT_RADIUS, color, (1.5, Color32::BLACK));
            }
            Shape::Path(points) => {
                let points = points
                    .iter()
                    .map(|&[x, y]| turned(self.pivot + vec2(x as f32, y as f32) * zoom));
                painter.line(points.collect(), stroke);
            }
            shape => {
                let corners =
                    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
                let fill = if *shape == Shape::Box {
                    color.gamma_multiply(0.15)
                } else {
                    Color32::TRANSPARENT
                };
                painter.add(egui::Shape::convex_polygon(corners.map(turned).into(), fill, stroke));
            }
        }
        let label = if object.name.is_empty() { &object.class } else { &object.name };
        if has_label && !label.is_empty() {
            let text = painter.layout_no_wrap(label.clone(), FontId::proportional(11.5), color);
            let above = if object.shape == Shape::Point { POINT_RADIUS + 3.0 } else { 3.0 };
            let place = Align2::CENTER_BOTTOM
                .anchor_size(rect.center_top() - vec2(0.0, above), text.size());
            painter.rect_filled(place.expand2(vec2(3.0, 0.0)), 3, Color32::from_black_alpha(200));
            painter.galley(place.min, text, color);
        }
    }
}
