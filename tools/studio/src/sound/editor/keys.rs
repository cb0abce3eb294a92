//! The keyboard as a piano, and the keys that move about the grid.

use egui::Key::*;
use egui::{Event, Key, Modifiers, Ui};
use recre8::NOTES_PER_SOUND;
use recre8::host::bank::MAX_PITCH;
use recre8_assets::sound::editing::Written;

use super::draft::{Caret, Draft};
use super::pen::Pen;
use crate::widgets::{pressed, takes_keys};

/// A semitone each, by their places on the keyboard, as in any tracker.
const PIANO: [Key; 29] = [
    Z, S, X, D, C, V, G, B, H, N, J, M, Q, Num2, W, Num3, E, R, Num5, T, Num6, Y, Num7, U, I, Num9,
    O, Num0, P,
];
const LOWEST_OCTAVE: u8 = 2;

pub fn take(ui: &Ui, draft: &mut Draft, caret: &mut Caret, pen: &Pen) {
    if !takes_keys(ui) {
        return;
    }
    if pressed(ui, Modifiers::COMMAND, A) {
        caret.anchor = None;
        caret.select(caret.selection_or_all(&draft.effect));
    }
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else {
            continue;
        };
        if modifiers.matches_exact(Modifiers::SHIFT) && matches!(key, ArrowLeft | ArrowRight) {
            let anchor = caret.anchor.unwrap_or(caret.index);
            // The first press selects the note at the cursor.
            let step = if caret.anchor.is_none() {
                0
            } else if key == ArrowLeft {
                -1
            } else {
                1
            };
            caret.go_to(caret.index.saturating_add_signed(step));
            caret.anchor = Some(anchor);
        } else if modifiers.is_none() && !edit(key, draft, caret, pen) && !repeat {
            let semitone = PIANO.iter().position(|&it| it == physical_key.unwrap_or(key));
            let pitch = semitone.map(|semitone| semitone as u8 + 12 * (pen.octave - LOWEST_OCTAVE));
            if let Some(pitch) = pitch.filter(|&pitch| pitch <= MAX_PITCH) {
                write(draft, caret, pen.note(pitch));
            }
        }
    }
}

/// Returns whether `key` is one of its own.
fn edit(key: Key, draft: &mut Draft, caret: &mut Caret, pen: &Pen) -> bool {
    let range = caret.selection_or_cursor();
    match key {
        ArrowLeft => caret.go_to(caret.index.saturating_sub(1)),
        ArrowRight => caret.go_to(caret.index + 1),
        Home => caret.go_to(0),
        End => caret.go_to(draft.effect.used()),
        Escape => caret.anchor = None,
        Period => write(draft, caret, Written::default()),
        Minus => {
            let before =
                draft.effect.notes[..range.start].last().filter(|it| **it != Written::default());
            if let Some(mut held) = before.cloned() {
                held.note.effect = pen.ink.note.effect;
                write(draft, caret, held);
            }
        }
        Backspace if caret.anchor.is_none() => {
            caret.go_to((caret.index + NOTES_PER_SOUND - 1) % NOTES_PER_SOUND);
            draft.change("erasing notes").notes[caret.index] = Written::default();
        }
        Delete | Backspace => draft.change("erasing notes").notes[range].fill(Written::default()),
        _ => return false,
    }
    if matches!(key, ArrowLeft | ArrowRight) {
        draft.hear(caret.index);
    }
    true
}

/// After the last note, the cursor goes round to the first.
fn write(draft: &mut Draft, caret: &mut Caret, note: Written) {
    let index = caret.selection_or_cursor().start;
    draft.change("playing a note in").set_note(index, note);
    draft.hear(index);
    caret.go_to((index + 1) % NOTES_PER_SOUND);
}
