//! Copying, pasting and transposing. Notes are copied as text, so they also go to and from a text editor.

use egui::{Event, Key, Modifiers, Ui};
use recre8_assets::sound::editing::Written;

use super::draft::{Caret, Draft};
use crate::panel::Context;
use crate::sound::file::{notes_from_text, notes_to_text};
use crate::sound::icons;
use crate::widgets::Control;
use crate::widgets::buttons::{ClipboardAction, ClipboardButtons};

pub fn show(
    ui: &mut Ui,
    cx: &mut Context,
    draft: &mut Draft,
    caret: &mut Caret,
    copied: &mut Vec<Written>,
) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let range = caret.selection_or_all(&draft.effect);
    let what = if caret.anchor.is_some() { "the selected notes" } else { "all the notes" };
    // The button takes the event, so its text is read first.
    let pasted = ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(text) if !text.is_empty() => Some(text.clone()),
            _ => None,
        })
    });
    let paste_tip = "Write the copied notes from the cursor on. The key also takes notes as text, such as c4 e4 g4>.";
    let action = ClipboardButtons { what, paste_tip, can_copy: true, can_edit: true }.show(ui);
    if matches!(action, Some(ClipboardAction::Cut | ClipboardAction::Copy)) {
        *copied = draft.effect.notes[range.clone()].to_vec();
        ui.ctx().copy_text(notes_to_text(copied));
        cx.tell(format!("Copied {what}"));
    }
    if action == Some(ClipboardAction::Cut) {
        draft.change("cutting notes").notes[range.clone()].fill(Written::default());
    }
    if action == Some(ClipboardAction::Paste) {
        match pasted.map_or_else(|| Ok(copied.clone()), |text| notes_from_text(&text)) {
            Ok(notes) if notes.is_empty() => cx.warn("Copy some notes first"),
            Ok(notes) => {
                let range =
                    draft.change("pasting notes").paste(caret.selection_or_cursor().start, &notes);
                if range.len() < notes.len() {
                    cx.warn(format!("Only {} of the {} notes fitted", range.len(), notes.len()));
                }
                caret.select(range);
            }
            Err(reason) => cx.warn(format!("Not pasted: {reason}")),
        }
    }

    ui.add_space(6.0);
    for (label, icon, modifiers, key, semitones) in [
        ("Down an octave", &icons::FAR_DOWN, Modifiers::SHIFT, Key::ArrowDown, -12),
        ("Down a semitone", &icons::DOWN, Modifiers::NONE, Key::ArrowDown, -1),
        ("Up a semitone", &icons::UP, Modifiers::NONE, Key::ArrowUp, 1),
        ("Up an octave", &icons::FAR_UP, Modifiers::SHIFT, Key::ArrowUp, 12),
    ] {
        if !Control::new(label, &format!("Transpose {what}."))
            .icon(icon)
            .shortcut(modifiers, key)
            .show(ui)
        {
            continue;
        }
        if draft.change("transposing").transpose(range.clone(), semitones) {
            let first = range.clone().find(|&index| draft.effect.notes[index].note.volume > 0);
            draft.hear(first.unwrap_or(range.start));
        } else {
            cx.warn("Not done: notes run from c2 to d#7");
        }
    }
}
