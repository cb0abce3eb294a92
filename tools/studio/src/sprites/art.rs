//! A picture as the importer reads it: at its real size, in the cart's colours, and with what is clear.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use recre8_assets::editing::{Imported, Rgb, guess_scale, opaque};

use super::colors::Colors;
use super::png::{CLEAR, Png, Rgba};
use crate::area::{Area, Point, each};
use crate::manifest::{Manifest, Settings};
use crate::sheet::{CELL, SHEET};

/// How long a frame shows when its file doesn't say.
pub const USUAL_SECONDS: f64 = 0.1;

#[derive(Clone)]
pub struct Art {
    pub file: PathBuf,
    pub png: Arc<Png>,
    pub colors: Rc<Colors>,
    /// All of it, in the game's pixels.
    pub whole: Area,
    /// Its frames and how many seconds each shows, if it has several.
    pub frames: Vec<(Area, f64)>,
    /// Whether sprite numbers refer to it.
    pub is_sheet: bool,
    /// Whether its black is transparent, as it is in a small picture with no clear pixels.
    pub hides_black: bool,
    /// Why it can't be painted, if it can't.
    pub refusal: Option<&'static str>,
    settings: Settings,
    /// How many of the file's pixels, each way, make one of the game's.
    scale: usize,
    is_scale_guessed: bool,
    /// The margin and the spacing of a tileset that is the sheet. They are not shown.
    gaps: [usize; 2],
    /// The colours that stand for clear.
    keys: Vec<Rgb>,
}

impl Art {
    /// Of `imported`, only what painting can't change is used, so it may be some edits old.
    pub fn new(imported: &Imported, png: Arc<Png>, settings: Settings, colors: Rc<Colors>) -> Self {
        let mut art = Self {
            file: imported.file.clone(),
            colors,
            whole: Area::default(),
            frames: Vec::new(),
            is_sheet: imported.sheet_gaps.is_some(),
            hides_black: false,
            refusal: png
                .is_animated()
                .then_some("Painting this animated PNG would spoil its other frames."),
            scale: 1,
            is_scale_guessed: !imported.is_cut
                && settings.frame.is_none()
                && settings.scale.is_none(),
            gaps: imported.sheet_gaps.unwrap_or_default(),
            keys: settings.clear.flatten().into_iter().chain(imported.tileset_key).collect(),
            settings,
            png,
        };
        art.scale = art.settings.scale.unwrap_or_else(|| art.guess_scale());
        let ([margin, spacing], cell) = (art.gaps, CELL as usize);
        art.whole.size = art.png.size().map(|side| match margin + spacing {
            0 => side.div_ceil(art.scale) as i32,
            _ => ((side + spacing).saturating_sub(margin) / (cell + spacing)).max(1) as i32 * CELL,
        });
        art.hides_black = art.would_hide_black();
        if let Some(size) = art.settings.frame.map(|size| size.map(|side| side as i32)) {
            let places = Area::of_size(each(|n| art.whole.size[n] / size[n])).points();
            let frames = places.map(|place| Area { corner: each(|n| place[n] * size[n]), size });
            let seconds = art.settings.seconds.unwrap_or(USUAL_SECONDS);
            art.frames = frames.map(|frame| (frame, seconds)).collect();
        }
        art
    }

    /// Another program's file, with its frames side by side in rows.
    pub fn foreign(imported: &Imported, settings: Settings, colors: Rc<Colors>) -> Self {
        let (size, count) = (imported.size, imported.frames.len());
        let columns = if count <= 8 { count } else { count.isqrt() + 1 };
        let mut png = Png::blank(columns * size[0], count.div_ceil(columns) * size[1]);
        let mut frames = Vec::new();
        for (number, (image, milliseconds)) in imported.frames.iter().enumerate() {
            let corner = [number % columns * size[0], number / columns * size[1]];
            for (at, pixel) in image.pixels.iter().enumerate() {
                let (x, y) = (corner[0] + at % size[0], corner[1] + at / size[0]);
                png.set(x, y, pixel.map_or(CLEAR, solid));
            }
            let area = Area { corner: corner.map(|it| it as i32), size: size.map(|it| it as i32) };
            frames.push((area, f64::from(*milliseconds) / 1000.0));
        }
        frames.retain(|_| count > 1);
        let art = Self::new(
            imported,
            png.into(),
            Settings { scale: Some(1), frame: None, ..settings },
            colors,
        );
        let refusal = Some("This file belongs to another program. Edit it there.");
        Self { frames, refusal, hides_black: imported.hides_black, ..art }
    }

    /// Whether both are clones of one, which is quick to tell.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.png, &other.png) && Rc::ptr_eq(&self.colors, &other.colors)
    }

    /// The colour that the game draws a pixel in, unless it is transparent.
    pub fn shown(&self, point: Point) -> Option<u8> {
        self.visible(self.stored(point)).map(|color| self.colors.index(color))
    }

    /// A pixel as the file has it, to be put somewhere else. It is `None` if there is nothing there.
    pub fn lift(&self, point: Point) -> Option<Rgba> {
        Some(self.stored(point)).filter(|&pixel| self.is_something(pixel))
    }

    /// The pixel for one of the 16 colours.
    pub fn ink(&self, color: u8) -> Rgba {
        solid(self.colors.palette[usize::from(color)])
    }

    /// Whether one of the 16 colours is transparent in this picture.
    pub fn hides(&self, color: u8) -> bool {
        self.visible(self.ink(color)).is_none()
    }

    pub fn is_blank(&self, area: Area) -> bool {
        area.points().all(|point| self.visible(self.stored(point)).is_none())
    }

    /// Paints a pixel or, with `None`, erases it in the way that this picture has of being transparent.
    pub fn put(&mut self, point: Point, pixel: Option<Rgba>) {
        match pixel.filter(|&pixel| self.is_something(pixel)) {
            Some(pixel) => self.store(point, pixel),
            None if self.lift(point).is_some() => self.store(point, self.nothing()),
            None => {}
        }
    }

    /// Makes transparent black into clear pixels, so that black can be painted.
    pub fn free_black(&mut self) {
        for point in self.whole.points() {
            if self.visible(self.stored(point)).is_none() {
                self.store(point, CLEAR);
            }
        }
        self.hides_black = false;
    }

    /// Repaints every pixel that has one of the 16 colours, for a cart whose palette is about to be a file.
    pub fn recolor(&mut self, slot: u8, [red, green, blue]: Rgb) {
        // With a palette file all of colour 0 is transparent, and not only pure black.
        if self.hides_black && self.whole.points().any(|point| self.shown(point) == Some(0)) {
            self.free_black();
        }
        for point in self.whole.points() {
            let pixel = self.stored(point);
            if self.keyed(pixel).is_some_and(|color| self.colors.index(color) == slot) {
                self.store(point, [red, green, blue, pixel[3]]);
            }
        }
    }

    pub fn is_key(&self, color: Rgb) -> bool {
        self.keys.contains(&color)
    }

    /// Writes down whatever the importer would now guess differently than before the picture was painted.
    /// `name` is what to call it under `[pictures]`.
    pub fn pin(&self, manifest: &mut Manifest, name: &str) {
        if !self.hides_black && self.would_hide_black() {
            manifest.set_picture(&self.file, name, "clear", "none".into());
        }
        if self.is_scale_guessed && self.guess_scale() != self.scale {
            manifest.set_picture(&self.file, name, "scale", (self.scale as i64).into());
        }
    }

    fn would_hide_black(&self) -> bool {
        let on_sheet = self.whole.inside(Area::of_size([SHEET; 2]));
        self.settings.clear.is_none()
            && (on_sheet == self.whole || self.is_sheet && self.settings.frame.is_none())
            && on_sheet.points().all(|point| self.keyed(self.stored(point)).is_some())
    }

    fn guess_scale(&self) -> usize {
        let pixel = |x, y| self.keyed(self.png.get(x, y));
        if self.is_scale_guessed { guess_scale(self.png.size(), pixel) } else { 1 }
    }

    /// What the eraser leaves.
    fn nothing(&self) -> Rgba {
        let color =
            if self.hides_black { self.colors.backdrop() } else { self.keys.first().copied() };
        color.map_or(CLEAR, solid)
    }

    /// A faint pixel is clear in a sprite, but a map can blend it.
    fn is_something(&self, pixel: Rgba) -> bool {
        self.visible(pixel).is_some() || (1..128).contains(&pixel[3]) && !self.hides_black
    }

    fn keyed(&self, pixel: Rgba) -> Option<Rgb> {
        opaque(pixel).filter(|color| !self.is_key(*color))
    }

    fn visible(&self, pixel: Rgba) -> Option<Rgb> {
        self.keyed(pixel).filter(|&color| !(self.hides_black && self.colors.is_backdrop(color)))
    }

    fn in_file(&self, point: Point) -> Option<[usize; 2]> {
        let [margin, spacing] = self.gaps;
        let along = |at: i32| (margin + at as usize + (at / CELL) as usize * spacing) * self.scale;
        self.whole.contains(point).then(|| point.map(along))
    }

    fn stored(&self, point: Point) -> Rgba {
        self.in_file(point).map_or(CLEAR, |[x, y]| self.png.get(x, y))
    }

    fn store(&mut self, point: Point, pixel: Rgba) {
        let Some([left, top]) = self.in_file(point).filter(|_| self.stored(point) != pixel) else {
            return;
        };
        let png = Arc::make_mut(&mut self.png);
        for y in top..top + self.scale {
            (left..left + self.scale).for_each(|x| png.set(x, y, pixel));
        }
    }
}

pub fn solid([red, green, blue]: Rgb) -> Rgba {
    [red, green, blue, 255]
}
