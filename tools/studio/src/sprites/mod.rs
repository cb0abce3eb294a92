//! The sprites panel: the project's pictures, and the names and flags of its sprites.
//!
//! [`Png`], [`PaletteFile`] and the manifest are its documents. `art` is a picture as the importer reads
//! it, and `open_picture` saves each edit with whatever keeps the other sprites as they were. The rest are controls.

mod animation;
mod art;
mod canvas;
mod catalog;
mod clipboard;
mod colors;
mod editor;
mod flags;
mod guests;
mod icons;
mod names;
mod navigator;
mod new_picture;
mod open_picture;
mod palette_file;
mod place;
mod png;
mod recolor;
mod reveal;
mod selection;
mod swatches;
mod texture;
mod tools;

use std::path::{Path, PathBuf};

use editor::Editor;
use egui::{ComboBox, Frame, Key, Margin, Modifiers, ScrollArea, Ui};

use new_picture::NewPicture;
use open_picture::OpenPicture;
pub use palette_file::PaletteFile;
use place::Place;
use recre8_machine::Picked;

pub use self::png::{Png, Rgba};
use crate::manifest;
use crate::panel::{Context, Panel};
use crate::theme;
use crate::widgets::{Control, Outcome, bare, empty_state, icons as shared, named, problem, step};

/// The sprites panel.
#[derive(Default)]
pub struct SpritesPanel {
    file: Option<PathBuf>,
    open: Option<OpenPicture>,
    editor: Editor,
    new_picture: Option<NewPicture>,
}

impl Panel for SpritesPanel {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let pictures = catalog::pictures(cx.assets);
        // A new file is listed only a moment after it is made.
        let file = self.file.iter().chain(&pictures).find(|file| cx.files.exists(file)).cloned();
        let mut chosen = match file {
            Some(file) => self.show_picture(ui, cx, &file, &pictures),
            None => self.show_welcome(ui, cx),
        };
        if let Some(outcome) = self.new_picture.as_mut().and_then(|dialog| dialog.show(ui, cx)) {
            self.new_picture = None;
            if let Outcome::Made(file) = outcome {
                chosen = Some(file);
            }
        }
        if let Some(file) = chosen {
            self.file = Some(file);
            ui.ctx().request_repaint();
        }
    }

    fn hide(&mut self, _: &mut Context) {
        self.editor.tools.reset();
    }

    fn go_to_change(&mut self, files: &[PathBuf], cx: &mut Context) {
        if self.file.as_ref().is_some_and(|open| files.contains(open)) {
            return;
        }
        let changed = match files {
            // Names and flags are the sheet's, which is listed first.
            [only] if *only == manifest::path(cx.assets) => {
                catalog::pictures(cx.assets).first().cloned()
            }
            _ => {
                // A golden is a PNG too.
                let mut art = files.iter().filter(|file| file.starts_with(&cx.assets.folder));
                art.find(|file| catalog::is_png(file) && cx.files.exists(file)).cloned()
            }
        };
        if changed.is_some() {
            self.file = changed;
        }
    }

    fn reveal(&mut self, picked: Picked, cx: &mut Context) {
        let Some(number) = picked.sprite else { return cx.tell("No sprite is drawn there") };
        let Some((file, point)) = reveal::find(cx, number) else {
            return cx.warn(
                "That art is in no one picture. It may be made of tiles that lie over each other.",
            );
        };
        match self.refresh(cx, &file) {
            Ok(open)
                if open.art.whole.size.iter().all(|&side| side <= 32)
                    && open.art.frames.is_empty()
                    && !open.art.is_sheet =>
            {
                self.editor.place.area = open.art.whole;
            }
            Ok(open) => self.editor.place.choose(&open, point),
            Err(why) => cx.warn(why),
        }
    }
}

impl SpritesPanel {
    /// The picture that is open, and the corner and the size of the part of it that is on the canvas.
    pub fn place(&self) -> Option<(&Path, [i32; 2], [i32; 2])> {
        let area = self.editor.place.area;
        self.open.as_ref().map(|open| (&*open.art.file, area.corner, area.size))
    }

    /// The open picture's width, and its pixels row by row as the panel shows them.
    pub fn pixels(&self) -> Option<(usize, Vec<Option<[u8; 3]>>)> {
        let art = &self.open.as_ref()?.art;
        let color = |point| art.shown(point).map(|color| art.colors.palette[usize::from(color)]);
        Some((art.whole.size[0] as usize, art.whole.points().map(color).collect()))
    }

    /// Sets what is pasted where the system's clipboard is out of reach.
    pub fn set_clipboard(&mut self, size: [usize; 2], pixels: Vec<Rgba>) {
        self.editor.clipboard.own = Some((size, pixels));
    }

    /// Makes `file` the open picture, as it is now.
    fn refresh(&mut self, cx: &mut Context, file: &Path) -> Result<OpenPicture, String> {
        self.file = Some(file.into());
        let old = self.open.take();
        let is_other = old.as_ref().is_none_or(|old| old.art.file != file);
        let open = match old.filter(|old| old.is_current(cx, file)) {
            Some(open) => open,
            None => OpenPicture::open(cx, file)?,
        };
        if is_other {
            self.editor.place = Place::start(&open);
            self.editor.tools.reset();
        }
        Ok(self.open.insert(open).clone())
    }

    /// Returns another picture to open.
    fn show_picture(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        file: &Path,
        pictures: &[PathBuf],
    ) -> Option<PathBuf> {
        let mut open = self.refresh(cx, file);
        // The sheet is shown at a whole number of times its size.
        let room = ui.available_size();
        let width = 128.0 * (room.x / 400.0).min((room.y - 370.0) / 128.0).floor().max(2.0);
        let column = bare(egui::Panel::right("details"))
            .frame(Frame::new().inner_margin(Margin { left: 8, ..Margin::ZERO }));
        let details = column.exact_size(width + 12.0).show(ui, |ui| {
            let chosen = ui.horizontal(|ui| self.show_chooser(ui, cx, file, pictures)).inner;
            let Ok(open) = &mut open else { return chosen };
            ui.spacing_mut().scroll = egui::style::ScrollStyle::floating();
            let details = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                Frame::new()
                    .inner_margin(2)
                    .show(ui, |ui| self.editor.show_details(ui, cx, open))
                    .inner
            });
            chosen.or(details.inner)
        });
        match &mut open {
            Ok(open) => self.editor.show_canvas(ui, cx, open),
            Err(why) => _ = problem(ui, &format!("{}: {why}", cx.assets.name_of(file))),
        }
        self.open = open.ok();
        details.inner
    }

    fn show_chooser(
        &mut self,
        ui: &mut Ui,
        cx: &Context,
        file: &Path,
        pictures: &[PathBuf],
    ) -> Option<PathBuf> {
        let current = pictures.iter().position(|it| it == file).unwrap_or(0);
        let by = step(ui, Modifiers::NONE, Key::PageUp, Key::PageDown);
        let next = (current as isize + by).checked_rem_euclid(pictures.len() as isize);
        let mut chosen = next.filter(|_| by != 0).map(|next| &pictures[next as usize]);
        let list = ComboBox::from_id_salt("picture").selected_text(cx.assets.name_of(file));
        let list = list
            .width(ui.available_width() - theme::ROW - 8.0)
            .height(480.0)
            .truncate()
            .show_ui(ui, |ui| {
                for picture in pictures {
                    if ui.selectable_label(picture == file, cx.assets.name_of(picture)).clicked() {
                        chosen = Some(picture);
                    }
                }
            });
        named(list.response, "Picture", Some("Page Up or Page Down"), "Choose the file to edit.");
        self.new_picture_button(ui, |button| button.icon(&shared::PLUS));
        chosen.cloned()
    }

    fn show_welcome(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<PathBuf> {
        self.open = None;
        let advice =
            "A sheet holds sprites and a map's tiles. A picture is one sprite of any size.";
        empty_state(ui, "There is no art yet", theme::INK, advice, |ui| {
            let sheet =
                if self.new_picture.is_none() { new_picture::start_sheet(ui, cx) } else { None };
            self.new_picture_button(ui, |button| button);
            sheet
        })
    }

    fn new_picture_button(&mut self, ui: &mut Ui, style: impl FnOnce(Control) -> Control) {
        let button = Control::new("New picture", "Make a PNG of any size, or a strip of frames.");
        if style(button).command(Key::N).show(ui) {
            self.new_picture = Some(NewPicture::default());
        }
    }
}
