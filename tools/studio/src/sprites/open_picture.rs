//! The picture that is being edited. Every edit of it, and of its names and flags, is saved here, so that
//! none moves another sprite or changes what black means.

use std::path::Path;
use std::sync::Arc;

use egui::Color32;
use recre8_assets::Compiled;
use recre8_assets::editing::Imported;

use super::art::Art;
use super::png::{Png, Rgba};
use super::{catalog, guests};
use crate::area::Point;
use crate::manifest::{self, Manifest};
use crate::panel::Context;
use crate::sheet::{SHEET, cell_at};
use crate::theme;

#[derive(Clone)]
pub struct OpenPicture {
    pub art: Art,
    pub manifest: Arc<Manifest>,
    /// Why `assets.toml` can't be edited.
    pub manifest_problem: Option<String>,
    pub compiled: Option<Arc<Compiled>>,
    /// The cells in which other pictures lie.
    taken: [bool; 256],
    revision: u64,
}

impl OpenPicture {
    pub fn open(cx: &mut Context, file: &Path) -> Result<Self, String> {
        let found = manifest::load(cx);
        let manifest = found.clone().unwrap_or_default();
        let mut art = catalog::open(cx, file, &manifest)?;
        if found.is_err() && art.hides_black {
            art.refusal = art
                .refusal
                .or(Some("Mend assets.toml first: it may say what is clear in this picture."));
        }
        let compiled = cx.assets.compiled.clone();
        let of_sheet = compiled.as_ref().filter(|_| art.is_sheet);
        let taken = of_sheet.map_or([false; 256], |compiled| guests::taken(&compiled.pictures));
        Ok(Self {
            art,
            manifest,
            manifest_problem: found.err(),
            compiled,
            taken,
            revision: cx.assets.revision,
        })
    }

    /// Whether nothing that it was made from has changed.
    pub fn is_current(&self, cx: &mut Context, file: &Path) -> bool {
        self.art.file == file
            && self.revision == cx.assets.revision
            && manifest::load(cx).unwrap_or_default() == self.manifest
            && (self.art.refusal.is_some()
                || cx.files.get::<Png>(file).is_ok_and(|png| png == self.art.png))
    }

    /// The other picture that lies at a pixel of the sheet.
    pub fn guest_at(&self, point: Point) -> Option<&Imported> {
        guests::guest_at(&self.compiled.as_ref()?.pictures, self.taken_cell(point)?)
    }

    /// A pixel as the panel draws it. Other pictures are faint.
    pub fn color(&self, point: Point) -> Color32 {
        let palette = &self.art.colors.palette;
        let of_guest = self.compiled.as_ref().filter(|_| self.taken_cell(point).is_some());
        match of_guest.map(|compiled| compiled.pack.sheet[(point[1] * SHEET + point[0]) as usize]) {
            Some(index) => palette
                .get(usize::from(index))
                .map_or(theme::LINE, |&color| theme::color(color).lerp_to_gamma(theme::LINE, 0.6)),
            None => self
                .art
                .shown(point)
                .map_or(Color32::TRANSPARENT, |it| theme::color(palette[usize::from(it)])),
        }
    }

    /// Puts pixels on `art`, except where another picture lies. Returns whether none was kept out.
    pub fn put(
        &self,
        cx: &mut Context,
        art: &mut Art,
        pixels: impl IntoIterator<Item = (Point, Option<Rgba>)>,
    ) -> bool {
        let mut refused = None;
        for (point, pixel) in pixels {
            match self.taken_cell(point) {
                Some(cell) => refused = refused.or(pixel.map(|_| cell)),
                None => art.put(point, pixel),
            }
        }
        if let Some(cell) = refused {
            cx.warn(self.why_taken(cx, cell));
        }
        refused.is_none()
    }

    /// Saves `art`, which is an edit of `before`'s. Whatever was saved since `before` is taken back.
    pub fn save_over(&mut self, cx: &mut Context, label: &str, before: &Self, art: Art) {
        if let Some(refusal) = art.refusal {
            return cx.warn(refusal);
        }
        let mut manifest = Manifest::clone(&before.manifest);
        art.pin(&mut manifest, &catalog::entry_name(cx.assets, &art.file));
        before.keep_guests_in_place(&art, &mut manifest);
        match manifest::save(cx, label, manifest.clone()) {
            Ok(()) => {
                catalog::save_png(cx, label, &art);
                // The next frame reads it anew, in case the manifest now says more about it.
                (self.art, self.manifest, self.revision) = (art, manifest.into(), 0);
            }
            Err(problem) => cx.warn(problem),
        }
    }

    pub fn save(&mut self, cx: &mut Context, label: &str, art: Art) {
        self.save_over(cx, label, &self.clone(), art);
    }

    /// Changes names or flags.
    pub fn edit_manifest(
        &mut self,
        cx: &mut Context,
        label: &str,
        change: impl FnOnce(&mut Manifest) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut manifest = Manifest::clone(&*manifest::load(cx)?);
        change(&mut manifest)?;
        let is_claimed = |&cell: &u8| {
            self.taken[usize::from(cell)] && manifest.holds(cell) && !self.manifest.holds(cell)
        };
        if let Some(cell) = (0..=u8::MAX).find(is_claimed) {
            return Err(self.why_taken(cx, cell));
        }
        self.keep_guests_in_place(&self.art, &mut manifest);
        manifest::save(cx, label, manifest.clone())?;
        self.manifest = manifest.into();
        Ok(())
    }

    fn keep_guests_in_place(&self, art: &Art, manifest: &mut Manifest) {
        let Some(compiled) = self.compiled.as_ref().filter(|_| art.is_sheet) else { return };
        let cells =
            guests::newly_free(&compiled.pictures, (&self.art, &self.manifest), (art, manifest));
        if !cells.is_empty() {
            manifest.reserve(&cells);
        }
    }

    fn taken_cell(&self, point: Point) -> Option<u8> {
        cell_at(point).filter(|&cell| self.taken[usize::from(cell)])
    }

    fn why_taken(&self, cx: &Context, cell: u8) -> String {
        let guest = self.compiled.as_ref().and_then(|it| guests::guest_at(&it.pictures, cell));
        let name = guest.map(|guest| cx.assets.name_of(&guest.file)).unwrap_or_default();
        format!("{name} lies in cell {cell}, and would have to move. Use a cell that is free.")
    }
}
