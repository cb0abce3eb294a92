//! Draws pixels of a picture on whole pixels of the monitor.

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, vec2};

use super::art::Art;
use super::open_picture::OpenPicture;
use crate::area::{Area, Point, each};
use crate::widgets::{outline, paint_texture};

/// What shows through transparent pixels. They are like no colour of the standard palette.
const CHECKS: [Color32; 2] =
    [Color32::from_rgb(0x26, 0x28, 0x30), Color32::from_rgb(0x32, 0x35, 0x3f)];
/// The side of a check, in points.
pub const CHECK: f32 = 8.0;
const ONION_OPACITY: f32 = 0.3;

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

    pub fn outline(self, painter: &Painter, area: Area, color: Color32) {
        outline(painter, self.rect(area), color);
    }
}

/// Which pixels to draw.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub area: Area,
    /// `area`, or a larger part of the plane that is tiled with it.
    pub extent: Area,
    /// The corner of the pixels that show faintly through it.
    pub onion: Option<Point>,
}

impl View {
    pub fn of(area: Area) -> Self {
        Self { area, extent: area, onion: None }
    }

    fn color(self, open: &OpenPicture, point: Point) -> Color32 {
        let point = self.area.wrap(point);
        match (open.color(point), self.onion) {
            (Color32::TRANSPARENT, Some(onion)) => {
                let behind = each(|n| point[n] - self.area.corner[n] + onion[n]);
                open.color(behind).gamma_multiply(ONION_OPACITY)
            }
            (color, _) => color,
        }
    }
}

/// A texture that is made again only when what it shows changes, since the running game has the
/// window drawn all the time.
#[derive(Default)]
pub struct PictureTexture {
    /// The side of a check in the picture's pixels, unless it is the usual small one.
    pub check: Option<i32>,
    shown: Option<Shown>,
}

struct Shown {
    art: Art,
    /// With the part of it that is seen, and how many pixels make one of the texture's.
    view: (View, Area, i32),
    texture: TextureHandle,
}

impl PictureTexture {
    /// Draws as much as can be seen, over checks.
    pub fn draw(&mut self, painter: &Painter, mapping: Mapping, open: &OpenPicture, view: View) {
        let visible = painter.clip_rect().intersect(mapping.rect(view.extent));
        if !visible.is_positive() {
            return;
        }
        let [first, last] =
            [visible.min, visible.max].map(|corner| view.extent.nearest(mapping.point(corner)));
        let seen = Area::between(first, last);
        // Far out, there is no need for more pixels than the monitor has.
        let step = (1.0 / (mapping.zoom * painter.pixels_per_point())).round().max(1.0) as i32;
        self.shown.take_if(|old| old.view != (view, seen, step) || !old.art.is_same_as(&open.art));
        let shown = self.shown.get_or_insert_with(|| {
            let size = seen.size.map(|side| (side + step - 1) / step);
            let points = Area::of_size(size).points().map(|at| each(|n| first[n] + at[n] * step));
            let image = ColorImage::new(
                size.map(|side| side as usize),
                points.map(|it| view.color(open, it)).collect(),
            );
            let texture = painter.ctx().load_texture("sprites", image, TextureOptions::NEAREST);
            Shown { art: open.art.clone(), view: (view, seen, step), texture }
        });
        let rect = mapping.rect(seen);
        checks(
            painter,
            rect,
            self.check.map_or(CHECK, |side| (side as f32 * mapping.zoom).max(4.0)),
        );
        paint_texture(painter, shown.texture.id(), rect);
    }
}

pub fn checks(painter: &Painter, rect: Rect, side: f32) {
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
        Rect::from_min_size(Pos2::ZERO, rect.size() / (2.0 * side)),
        Color32::WHITE,
    );
}
