//! Where an object is, on its layer and in the window, and how it is marked there.

use egui::emath::Rot2;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, pos2, vec2};

use super::art::Art;
use super::camera::Camera;
use super::object::{Object, Shape};
use crate::area::{Point, each};

const POINT_RADIUS: f32 = 5.0;

/// The box of an object in its layer's pixels, before it is turned: the corner and the size.
pub fn object_box(object: &Object, art: &Art) -> [[f64; 2]; 2] {
    let (mut corner, mut size) = (object.position, object.size);
    match &object.shape {
        Shape::Tile(tile) => {
            let picture = art.tile(*tile);
            if size == [0.0; 2] {
                size = picture.map_or(size, |picture| picture.size.map(f64::from));
            }
            let (anchor, offset) =
                picture.map_or(([0.0, 1.0], [0; 2]), |it| (it.anchor, it.offset));
            corner = each(|n| corner[n] - size[n] * f64::from(anchor[n]) + f64::from(offset[n]));
        }
        Shape::Path(points) => {
            let extreme =
                |n: usize, pick| points.iter().map(|at| at[n]).reduce(pick).unwrap_or(0.0);
            let least = each(|n| extreme(n, f64::min as fn(_, _) -> _));
            size = each(|n| extreme(n, f64::max) - least[n]);
            corner = each(|n| corner[n] + least[n]);
        }
        Shape::Point => size = [0.0; 2],
        Shape::Box => {}
    }
    [corner, size]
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
