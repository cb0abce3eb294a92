//! A sprite's name, and the Rust constant that it is.

use egui::{Align, Key, KeyboardShortcut, Label, Layout, Modifiers, RichText, Ui};
use recre8_assets::editing::identifier;

use super::catalog;
use super::open_picture::OpenPicture;
use super::place::Place;
use crate::manifest;
use crate::panel::Context;
use crate::theme;
use crate::widgets::{Answer, Control, TextField, heading, icons, problem, typing_ended};

const RENAME: KeyboardShortcut = KeyboardShortcut::new(Modifiers::NONE, Key::N);
const TIP: &str =
    "Type a name and press Enter, and the sprite is a Rust constant. An empty name takes it away.";

/// What has been typed, and for which sprites. A click that ends the typing may choose others.
#[derive(Clone)]
struct Draft {
    text: String,
    old: Option<String>,
    numbers: Vec<u8>,
    cells: [u8; 2],
}

#[derive(Default)]
pub struct Names {
    /// While the field has the focus.
    draft: Option<Draft>,
}

impl Names {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        open: &mut OpenPicture,
        place: &mut Place,
    ) {
        let is_whole = place.area == open.art.whole;
        let Some((first, cells)) =
            place.cells(&open.art).filter(|_| !is_whole || picture_constant(cx, open).is_none())
        else {
            heading(ui, "Picture");
            return match picture_constant(cx, open) {
                Some(path) => constant(
                    ui,
                    cx,
                    &path,
                    open.art.frames.iter().position(|it| it.0 == place.area),
                ),
                None => _ = ui.weak("It has no constant of its own."),
            };
        };
        heading(ui, &format!("Sprite {first}"));
        if let Some(why) = &open.manifest_problem {
            problem(ui, why);
            return;
        }
        let old = place.named(open).map(|named| named.name.clone());
        let fresh = Draft {
            text: old.clone().unwrap_or_default(),
            old,
            numbers: place.numbers(open),
            cells,
        };
        let mut draft = self.draft.take().unwrap_or(fresh.clone());

        let field =
            TextField::new("Name", TIP).hint("name it").shortcut(RENAME).show(ui, &mut draft.text);
        let is_changed = draft.text.trim() != draft.old.as_deref().unwrap_or_default();
        let checked = draft.check(cx, open);
        if typing_ended(ui, &field) == Some(Answer::Accepted) && is_changed {
            match checked.clone().and_then(|()| draft.save(cx, open)) {
                Ok(()) => place.name = draft.text.trim().into(),
                Err(why) => cx.warn(why),
            }
            ui.ctx().request_repaint();
        }
        match (checked, place.named(open)) {
            (Err(why), _) if is_changed => _ = problem(ui, &why),
            _ if is_changed && field.has_focus() => {
                _ = ui.horizontal(|ui| ui.add(Label::new(draft.preview()).truncate()))
            }
            (_, Some(named)) => {
                let index =
                    named.numbers.iter().position(|&it| it == first).filter(|_| named.is_list);
                constant(
                    ui,
                    cx,
                    &format!("sprites::{}", identifier(&named.name).unwrap_or_default()),
                    index,
                );
            }
            (_, None) => row(ui, cx, &format!("SpriteId({first})"), &unnamed(first, cells)),
        }
        self.draft = Some(draft).filter(|_| field.has_focus());
        other_names(ui, open, place);
    }
}

impl Draft {
    fn check(&self, cx: &Context, open: &OpenPicture) -> Result<(), String> {
        if self.text.trim().is_empty() {
            return Ok(());
        }
        // The sheet gives way to a sprite of its own name.
        let own = [manifest::path(cx.assets), open.art.file.clone()];
        let items = open.compiled.iter().flat_map(|compiled| &compiled.items);
        let others = Vec::from_iter(items.filter(|item| !own.contains(&item.file)));
        open.manifest.check_name(self.text.trim(), self.old.as_deref(), &others).map(drop)
    }

    fn save(&self, cx: &mut Context, open: &mut OpenPicture) -> Result<(), String> {
        open.edit_manifest(cx, "naming a sprite", |manifest| {
            match (&self.old, self.text.trim()) {
                (Some(old), "") => manifest.remove_name(old),
                (Some(old), new) => manifest.rename(old, new),
                (None, new) => manifest.add_name(new, &self.numbers, self.cells),
            }
            Ok(())
        })
    }

    fn preview(&self) -> RichText {
        let words = match identifier(&self.text) {
            Some(constant) => format!("Enter makes it sprites::{constant}"),
            None => "Enter takes its name away".into(),
        };
        RichText::new(words).color(theme::QUIET)
    }
}

fn unnamed(first: u8, [width, height]: [u8; 2]) -> String {
    match (width, height) {
        (1, 1) => format!("SpriteId({first})"),
        _ => format!("Sprite::new(SpriteId({first})).cells({width}, {height})"),
    }
}

fn picture_constant(cx: &Context, open: &OpenPicture) -> Option<String> {
    let file = &catalog::imported(cx.assets, &open.art.file)?.file;
    let mut items = open.compiled.as_ref()?.items.iter();
    items
        .find(|item| item.file == *file && item.path.starts_with("sprites::"))
        .map(|item| item.path.clone())
}

fn constant(ui: &mut Ui, cx: &mut Context, path: &str, index: Option<usize>) {
    let path = path.to_owned() + &index.map(|index| format!("[{index}]")).unwrap_or_default();
    row(ui, cx, &path, &format!("assets::{path}"));
}

/// Some Rust, and a button that copies it in full.
fn row(ui: &mut Ui, cx: &mut Context, shown: &str, code: &str) {
    ui.allocate_ui_with_layout(
        [ui.available_width(), theme::ROW].into(),
        Layout::left_to_right(Align::Center),
        |ui| {
            let tip = format!("Copy {code}, to paste into your code.");
            if Control::new("Copy as Rust", &tip)
                .icon(&icons::COPY)
                .shortcut(Modifiers::SHIFT, Key::N)
                .show(ui)
            {
                ui.ctx().copy_text(code.into());
                cx.tell(format!("Copied {code}"));
            }
            ui.add(Label::new(RichText::new(shown).monospace().color(theme::BLUE)).truncate());
        },
    );
}

fn other_names(ui: &mut Ui, open: &OpenPicture, place: &mut Place) {
    let others =
        Vec::from_iter(place.names(open).filter(|&named| Some(named) != place.named(open)));
    if others.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.weak("Also in");
        for named in others {
            if Control::new(&named.name, "Show this name of the sprite, and its frames.").show(ui) {
                place.name = named.name.clone();
            }
        }
    });
}
