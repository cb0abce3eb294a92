//! The dialog that makes a picture, or the sheet.

use std::path::PathBuf;

use egui::{DragValue, Grid, Key, Ui};
use recre8::map::MAX_PICTURE_SIZE;
use recre8_assets::editing::{Imported, guess_scale, is_named_sheet};
use toml_edit::Array;

use super::catalog;
use super::png::Png;
use crate::files::new_stem;
use crate::manifest::{self, Manifest};
use crate::panel::Context;
use crate::sheet::SHEET;
use crate::theme;
use crate::widgets::{Answer, Control, Outcome, TextField, ask, named, problem, select_all};

const LABEL: &str = "a new picture";
/// The widest file that the importer reads.
const MAX_WIDTH: usize = 4096;
/// The importer takes a PNG of this size for a PICO-8 cart.
const CART_SIZE: [usize; 2] = [160, 205];

pub struct NewPicture {
    name: String,
    size: [usize; 2],
    frames: usize,
    is_new: bool,
}

impl Default for NewPicture {
    fn default() -> Self {
        Self { name: String::new(), size: [16; 2], frames: 1, is_new: true }
    }
}

/// A button that makes `sheet.png`, if the project could have one.
pub fn start_sheet(ui: &mut Ui, cx: &mut Context) -> Option<PathBuf> {
    let sheet =
        NewPicture { name: "sheet".into(), size: [SHEET as usize; 2], ..NewPicture::default() };
    let button = Control::new(
        "Start a sheet",
        "Make sheet.png, with room for 256 sprites that maps can use.",
    );
    if sheet.check(cx).is_ok() && button.key(Key::S).show(ui) { sheet.make(cx) } else { None }
}

impl NewPicture {
    pub fn show(&mut self, ui: &Ui, cx: &mut Context) -> Option<Outcome> {
        let mut sheet = None;
        let answer = ask(ui, "New picture", "Create", |ui| {
            Grid::new("fields").num_columns(2).show(ui, |ui| self.fields(ui));
            let checked = self.check(cx);
            match &checked {
                _ if self.name.trim().is_empty() => ui.weak("Its name becomes a Rust constant."),
                Ok(constant) => ui
                    .colored_label(theme::BLUE, format!("It will be assets::sprites::{constant}.")),
                Err(why) => problem(ui, why),
            };
            sheet = start_sheet(ui, cx);
            checked.is_ok()
        });
        match answer {
            Some(Answer::Accepted) => self.make(cx).map(Outcome::Made),
            Some(Answer::Cancelled) => Some(Outcome::Cancelled),
            None => sheet.map(Outcome::Made),
        }
    }

    fn fields(&mut self, ui: &mut Ui) {
        ui.label("Name");
        let field =
            TextField::new("Picture name", "Its file, without .png. Tab goes to the next field.");
        let field = field.hint("hero").show(ui, &mut self.name);
        // The first frame of a dialog only measures it.
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            select_all(&field, &self.name);
        }
        ui.end_row();
        let [width, height] = &mut self.size;
        for (label, value, most, tip) in [
            ("Width", width, MAX_PICTURE_SIZE, "Of one frame, in pixels."),
            ("Height", height, MAX_PICTURE_SIZE, "In pixels."),
            (
                "Frames",
                &mut self.frames,
                64,
                "Several make a strip, which is an array and a clip in Rust.",
            ),
        ] {
            ui.label(label);
            let field = ui.add(DragValue::new(value).range(1..=most));
            named(field, &format!("New {}", label.to_lowercase()), None, tip);
            ui.end_row();
        }
    }

    fn file(&self, cx: &Context) -> Result<PathBuf, String> {
        Ok(cx.assets.folder.join(format!("{}.png", new_stem(&self.name, ".png")?)))
    }

    fn file_size(&self) -> [usize; 2] {
        [self.size[0] * self.frames, self.size[1]]
    }

    /// Gives its constant.
    fn check(&self, cx: &mut Context) -> Result<String, String> {
        let (name, manifest, assets) =
            (new_stem(&self.name, ".png")?, manifest::load(cx)?, cx.assets);
        if self.file_size()[0] > MAX_WIDTH {
            return Err(format!(
                "A strip is at most {MAX_WIDTH} pixels wide. Give it fewer frames."
            ));
        } else if self.file_size() == CART_SIZE {
            return Err(
                "A PNG of this size is taken for a PICO-8 cart. Make it a pixel larger.".into()
            );
        }
        let file = self.file(cx)?;
        if assets.files.iter().any(|other| other.as_os_str().eq_ignore_ascii_case(&file)) {
            return Err(format!("There is a {name}.png already. Choose another name."));
        }
        let items = assets.compiled.iter().flat_map(|compiled| &compiled.items);
        let constant = manifest.check_name(name, None, &Vec::from_iter(items))?;
        let Some(pictures) = assets.compiled.as_ref().map(|it| &it.pictures) else {
            return Ok(constant);
        };

        // Sprite numbers must go on meaning the picture that they mean now.
        let sheet = pictures.all.iter().find(|it| it.sheet_gaps.is_some()).or(pictures.all.first());
        let is_numbered = !manifest.sprites().is_empty() || !pictures.on_maps.is_empty();
        let is_secure = |it: &Imported| {
            let is_small_tileset = it.is_cut && it.size.iter().all(|&side| side <= SHEET as usize);
            it.is_indexed || is_named_sheet(&it.file) || is_small_tileset && !is_named_sheet(&file)
        };
        match sheet.filter(|&sheet| is_numbered && !is_secure(sheet)) {
            Some(sheet) => Err(format!(
                "Sprite numbers refer to {}, and a new picture could take its place. Rename that file to sheet first.",
                assets.name_of(&sheet.file)
            )),
            None => Ok(constant),
        }
    }

    fn make(&self, cx: &mut Context) -> Option<PathBuf> {
        self.save(cx).inspect_err(|why| cx.warn(why)).ok()
    }

    fn save(&self, cx: &mut Context) -> Result<PathBuf, String> {
        let (file, [width, height]) = (self.file(cx)?, self.file_size());
        let mut manifest = Manifest::clone(&*manifest::load(cx)?);
        let name = catalog::entry_name(cx.assets, &file);
        if self.frames > 1 {
            manifest.set_picture(
                &file,
                &name,
                "frame",
                Array::from_iter(self.size.map(|it| it as i64)).into(),
            );
        } else if guess_scale([width, height], |_, _| None) != 1 {
            // A blank picture is made of equal squares, as an enlarged one is.
            manifest.set_picture(&file, &name, "scale", 1.into());
        }
        cx.files.create(&file, LABEL, Png::blank(width, height))?;
        manifest::save(cx, LABEL, manifest)?;
        Ok(file)
    }
}
