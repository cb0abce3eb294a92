//! A line of text to type in.

use egui::text::{CCursor, CCursorRange};
use egui::{Key, KeyboardShortcut, Margin, Modifiers, Response, RichText, TextEdit, Ui};

use super::dialog::Answer;
use super::keys::pressed;
use super::labels::named;
use crate::theme;

const MAX_NAME_LENGTH: usize = 64;

/// Tests and screen readers know it by its label.
#[must_use = "call `show`"]
pub struct TextField<'a> {
    label: &'a str,
    tip: &'a str,
    hint: &'a str,
    width: f32,
    max_length: usize,
    shortcut: Option<KeyboardShortcut>,
}

impl<'a> TextField<'a> {
    /// A field for a name, as wide as the room that is left.
    pub fn new(label: &'a str, tip: &'a str) -> Self {
        let (width, max_length) = (f32::INFINITY, MAX_NAME_LENGTH);
        Self { label, tip, hint: "", width, max_length, shortcut: None }
    }

    /// What it shows while it is empty.
    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// For text that is no name.
    pub fn any_length(self) -> Self {
        Self { max_length: usize::MAX, ..self }
    }

    /// A key that starts typing over its text.
    pub fn shortcut(self, shortcut: KeyboardShortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub fn show(self, ui: &mut Ui, text: &mut String) -> Response {
        let hint = RichText::new(self.hint).italics().color(theme::QUIET.gamma_multiply(0.5));
        let field = TextEdit::singleline(text)
            .id_salt(self.label)
            .hint_text(hint)
            .char_limit(self.max_length)
            .desired_width(self.width)
            .margin(Margin::symmetric(6, 4));
        let field = ui.add(field);
        if self.shortcut.is_some_and(|key| pressed(ui, key.modifiers, key.logical_key)) {
            select_all(&field, text);
        }
        let key = self.shortcut.map(|key| ui.ctx().format_shortcut(&key));
        named(field, self.label, key.as_deref(), self.tip)
    }
}

/// Gives a field the keys, so that typing replaces its `text`.
pub fn select_all(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(CCursor::new);
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(&field.ctx, field.id);
    field.request_focus();
    field.ctx.request_repaint();
}

/// How the typing in `field` has just ended, if it has. Only Escape cancels. Nothing else then sees the key.
pub fn typing_ended(ui: &Ui, field: &Response) -> Option<Answer> {
    if !field.lost_focus() {
        return None;
    }
    pressed(ui, Modifiers::NONE, Key::Enter);
    let is_cancelled = pressed(ui, Modifiers::NONE, Key::Escape);
    Some(if is_cancelled { Answer::Cancelled } else { Answer::Accepted })
}
