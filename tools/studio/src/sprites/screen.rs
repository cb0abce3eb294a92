//! Draws pixels of a picture on whole pixels of the monitor.

use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions,
    Vec2, vec2,
};

use super::area::{Area, Point, each};

/// What shows through transparent pixels. They are like no colour of the standard palette.
const CHECKS: [Color32; 2] =
    [Color32::from_rgb(0x26, 0x28, 0x30), Color32::from_rgb(0x32, 0x35, 0x3f)];
/// The side of a check, in points.
const CHECK: f32 = 8.0;

/// Where a picture's pixels are in the window.
#[derive(Clone, Copy)]
pub struct Mapping {
    /// Of the pixel (0, 0).
    origin: Pos2,
    /// Points to a pixel.
    pub zoom: f32,
}

impl Mapping {
    /// The greatest zoom at which `size` fits in `room`. From 1 up, it is a whole number of the monitor's pixels.
    pub fn fitting_zoom(size: [i32; 2], room: Vec2, density: f32) -> f32 {
        let most = (room / vec2(size[0] as f32, size[1] as f32)).min_elem().max(0.001) * density;
        (if most < 1.0 { most } else { most.floor() }) / density
    }

    /// With the middle of `area` at `middle`.
    pub fn centered(area: Area, middle: Pos2, zoom: f32, density: f32) -> Self {
        let offset = Vec2::from(each(|n| area.corner[n] as f32 + area.size[n] as f32 / 2.0));
        Self { origin: (middle - offset * zoom).round_to_pixels(density), zoom }
    }

    pub fn rect(self, area: Area) -> Rect {
        let scaled = |pair: [i32; 2]| Vec2::from(pair.map(|it| it as f32 * self.zoom));
        Rect::from_min_size(self.origin + scaled(area.corner), scaled(area.size))
    }

    pub fn point(self, position: Pos2) -> Point {
        each(|n| ((position - self.origin)[n] / self.zoom).floor() as i32)
    }

    /// A line round `area` that shows on any colour.
    pub fn outline(self, painter: &Painter, area: Area, color: Color32) {
        painter.rect_stroke(
            self.rect(area),
            0,
            Stroke::new(2.0, Color32::BLACK),
            StrokeKind::Outside,
        );
        painter.rect_stroke(self.rect(area), 0, Stroke::new(1.0, color), StrokeKind::Outside);
    }
}

/// A texture that is sent again only when its pixels change.
#[derive(Default)]
pub struct Screen(Option<(ColorImage, TextureHandle)>);

impl Screen {
    /// Draws as much of `area` as can be seen, over checks.
    pub fn draw(
        &mut self,
        painter: &Painter,
        mapping: Mapping,
        area: Area,
        color: impl Fn(Point) -> Color32,
    ) {
        let visible = painter.clip_rect().intersect(mapping.rect(area));
        if !visible.is_positive() {
            return;
        }
        let [first, last] =
            [visible.min, visible.max].map(|corner| area.nearest(mapping.point(corner)));
        let seen = Area::between(first, last);
        // Far out, there is no need for more pixels than the monitor has.
        let step = (1.0 / (mapping.zoom * painter.pixels_per_point())).floor().max(1.0) as i32;
        let size = seen.size.map(|side| (side + step - 1) / step);
        let pixels =
            Area::of_size(size).points().map(|at| color(each(|n| first[n] + at[n] * step)));
        let image = ColorImage::new(size.map(|side| side as usize), pixels.collect());
        let texture = match self.0.take() {
            Some((old, texture)) if old == image => texture,
            _ => painter.ctx().load_texture("sprites", image.clone(), TextureOptions::NEAREST),
        };
        checks(painter, mapping.rect(seen));
        painter.image(
            texture.id(),
            mapping.rect(seen),
            Rect::from_min_size(Pos2::ZERO, Vec2::ONE),
            Color32::WHITE,
        );
        self.0 = Some((image, texture));
    }
}

pub fn checks(painter: &Painter, rect: Rect) {
    let (window, id) = (painter.ctx(), egui::Id::new("sprite checks"));
    let texture = window.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let image = ColorImage::new([2, 2], [0, 1, 1, 0].map(|it| CHECKS[it]).into());
        let texture = window.load_texture("checks", image, TextureOptions::NEAREST_REPEAT);
        window.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    painter.image(
        texture.id(),
        rect,
        Rect::from_min_size(Pos2::ZERO, rect.size() / (2.0 * CHECK)),
        Color32::WHITE,
    );
}
