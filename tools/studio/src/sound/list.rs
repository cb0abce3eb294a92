//! The list of effects or of pieces, by file, and the field that renames one.

use std::path::Path;

use egui::{
    Atom, Button, Color32, Key, KeyboardShortcut, Modifiers, RichText, ScrollArea, Sense, Ui, vec2,
};

use crate::files::file_name;
use crate::theme;
use crate::widgets::{Answer, TextField, heading, step, typing_ended};

pub const WIDTH: f32 = 150.0;
const ROW: f32 = 20.0;
/// F2 is one of the console's keys.
pub const RENAME: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::R);
pub const RENAME_PART: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::R);

pub struct Item<'a> {
    pub file: &'a Path,
    pub name: &'a str,
    pub color: Color32,
}

#[derive(Default)]
pub struct List {
    /// Where the chosen item was, so that its neighbour is chosen if it goes.
    place: usize,
    /// The one that was last scrolled to.
    shown: Option<String>,
}

impl List {
    /// Keeps `chosen` on an item, if there is one. Returns whether the author has just chosen.
    pub fn show(&mut self, ui: &mut Ui, items: &[Item], chosen: &mut Option<String>) -> bool {
        let found = items.iter().position(|item| Some(item.name) == chosen.as_deref());
        let last = items.len().saturating_sub(1);
        let by = step(ui, Modifiers::NONE, Key::PageUp, Key::PageDown);
        self.place = found.unwrap_or(self.place).saturating_add_signed(by).min(last);
        let mut has_chosen = by != 0;
        ScrollArea::vertical().id_salt("list").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = ROW;
            ui.spacing_mut().button_padding = vec2(6.0, 0.0);
            for (at, item) in items.iter().enumerate() {
                if at == 0 || items[at - 1].file != item.file {
                    ui.add_space(if at == 0 { 0.0 } else { 8.0 });
                    heading(ui, &file_name(item.file));
                    ui.add_space(3.0);
                }
                let name = RichText::new(item.name).color(item.color);
                let row = Button::selectable(at == self.place, (name, Atom::grow()))
                    .truncate()
                    .sense(Sense::CLICK)
                    .min_size(vec2(ui.available_width(), ROW));
                let row =
                    ui.add(row).on_hover_text("Click to choose it, or press Page Up or Page Down.");
                if row.clicked() {
                    (self.place, has_chosen) = (at, true);
                }
                if at == self.place && self.shown.as_deref() != Some(item.name) {
                    self.shown = Some(item.name.into());
                    row.scroll_to_me(None);
                }
            }
        });
        *chosen = items.get(self.place).map(|item| item.name.into());
        has_chosen
    }
}

/// Says so at the foot of the list, where the news moves no control, if nothing can be heard.
pub fn show_silence(ui: &mut Ui, silence: Option<String>) {
    let Some(silence) = silence else { return };
    let foot = egui::Panel::bottom("silence").show_separator_line(false).frame(egui::Frame::NONE);
    foot.show(ui, |ui| {
        ui.label(RichText::new("No sound device").color(theme::WARNING))
            .on_hover_text(format!("You can edit, but {silence}."));
    });
}

/// A name that can be typed over.
#[derive(Default)]
pub struct NameField {
    /// The name as it was, and as it has been typed so far.
    typing: Option<(String, String)>,
}

impl NameField {
    /// Gives the old name and the new, once the author has finished.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        tip: &str,
        key: KeyboardShortcut,
    ) -> Option<(String, String)> {
        let (old, mut text) = self.typing.take().unwrap_or_else(|| (name.into(), name.into()));
        let field = TextField::new("Name", tip).width(130.0).shortcut(key).show(ui, &mut text);
        if field.has_focus() {
            self.typing = Some((old, text));
            return None;
        }
        let is_cancelled = typing_ended(ui, &field) == Some(Answer::Cancelled);
        let new = Vec::from_iter(text.split_whitespace()).join("_").to_lowercase();
        (!is_cancelled && new != old).then_some((old, new))
    }
}
