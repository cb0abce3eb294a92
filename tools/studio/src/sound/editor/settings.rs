//! The controls for what holds for a whole effect.

use std::ops::RangeInclusive;

use egui::{DragValue, Key, KeyboardShortcut, Modifiers, RichText, Ui};
use recre8::NOTES_PER_SOUND;

use super::draft::Draft;
use crate::sound::effect::Extent;
use crate::theme;
use crate::widgets::{Control, named, step};

/// A number that is dragged or typed, with the keys that take one off and add one.
pub struct Number<'a> {
    pub label: &'a str,
    pub tip: &'a str,
    pub range: RangeInclusive<u8>,
    pub keys: (Modifiers, Key, Key),
}

impl Number<'_> {
    /// Gives the new value, if there is one.
    pub fn show(self, ui: &mut Ui, old: u8) -> Option<u8> {
        let Self { label, tip, range, keys: (modifiers, less, more) } = self;
        let mut value = old;
        let field = DragValue::new(&mut value)
            .range(range.clone())
            .clamp_existing_to_range(false)
            .update_while_editing(false)
            .speed(0.1)
            .prefix(RichText::new(format!("{label} ")).color(theme::QUIET));
        let keys = format!(
            "{} or {}",
            ui.ctx().format_shortcut(&KeyboardShortcut::new(modifiers, less)),
            more.name()
        );
        named(ui.add(field), label, Some(&keys), &format!("{tip} Drag it, or click it and type."));
        let value = value.saturating_add_signed(step(ui, modifiers, less, more) as i8);
        (value != old).then(|| value.clamp(*range.start(), *range.end())).filter(|&new| new != old)
    }
}

/// The speed, the length and the loop.
pub fn timing(ui: &mut Ui, draft: &mut Draft) {
    let (speed, extent) = (draft.effect.speed, draft.effect.extent);
    if draft.effect.samples.is_some() {
        let bass = Control::new("Octave down", "Play this wave an octave lower.");
        if bass.shortcut(Modifiers::ALT, Key::O).on(speed % 2 == 1).show(ui) {
            draft.change("the octave").speed ^= 1;
        }
        return;
    }
    let tip = "How long each note lasts, in about 120ths of a second, so less is faster.";
    let keys = (Modifiers::ALT, Key::ArrowLeft, Key::ArrowRight);
    if let Some(speed) = (Number { label: "Speed", tip, range: 1..=u8::MAX, keys }).show(ui, speed)
    {
        draft.change("the speed").speed = speed;
    }
    let tip = "How many notes play. The handle above the grid sets it too.";
    let (range, keys) =
        (1..=NOTES_PER_SOUND as u8, (Modifiers::ALT | Modifiers::SHIFT, keys.1, keys.2));
    if let Some(end) = (Number { label: "Length", tip, range, keys }).show(ui, extent.end()) {
        draft.change("the length").extent = extent.ending_at(end);
    }
    let tip =
        "Repeat until the game stops it. Drag the handles above the grid to repeat only a part.";
    let loops = matches!(extent, Extent::Loop(..));
    if Control::new("Loop", tip).shortcut(Modifiers::ALT, Key::L).on(loops).show(ui) {
        let end = extent.end();
        draft.change("the loop").extent =
            if loops { Extent::Length(end) } else { Extent::Loop(0, end) };
    }
}

pub fn filters(ui: &mut Ui, draft: &mut Draft) {
    let mut filters = draft.effect.filters;
    for (label, tip, key, is_on) in [
        ("Noiz", "Make noise white.", Key::N, &mut filters.noiz),
        ("Buzz", "Make waves harsher, and noise brown.", Key::Z, &mut filters.buzz),
    ] {
        Control::new(label, tip).shortcut(Modifiers::ALT, key).toggle(ui, is_on);
    }
    for (name, does, key, level) in [
        ("Detune", "Add a second voice.", Key::T, &mut filters.detune),
        ("Reverb", "Add a short echo.", Key::R, &mut filters.reverb),
        ("Dampen", "Take the treble off.", Key::D, &mut filters.dampen),
    ] {
        let (label, tip) =
            (format!("{name} {level}"), format!("{does} Each press steps through 0, 1 and 2."));
        if Control::new(&label, &tip).shortcut(Modifiers::ALT, key).on(*level > 0).show(ui) {
            *level = (*level + 1) % 3;
        }
    }
    if filters != draft.effect.filters {
        draft.change("a filter").filters = filters;
        let first = draft.effect.notes.iter().position(|note| note.note.volume > 0);
        draft.hear(first.unwrap_or(0));
    }
}
