//! The keyboard as a piano, and the keys that move about the grid.

use egui::Key::*;
use egui::{Event, Key, Modifiers, Ui};
use recre8::NOTES_PER_SOUND;
use recre8::host::bank::MAX_PITCH;
use recre8_assets::sound::editing::Written;

use super::draft::{Draft, Marks};
use super::pen::Pen;
use crate::widgets::{pressed, takes_keys};

/// A semitone each, by their places on the keyboard, as in any tracker.
const PIANO: [Key; 29] = [
    Z, S, X, D, C, V, G, B, H, N, J, M, Q, Num2, W, Num3, E, R, Num5, T, Num6, Y, Num7, U, I, Num9,
    O, Num0, P,
];
const LOWEST_OCTAVE: u8 = 2;

pub fn take(ui: &Ui, draft: &mut Draft, marks: &mut Marks, pen: &Pen) {
    if !takes_keys(ui) {
        return;
    }
    if pressed(ui, Modifiers::COMMAND, A) {
        marks.anchor = None;
        marks.select(marks.selection_or_all(&draft.effect));
    }
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else {
            continue;
        };
        if modifiers.matches_exact(Modifiers::SHIFT) && matches!(key, ArrowLeft | ArrowRight) {
            let anchor = marks.anchor.unwrap_or(marks.cursor);
            // The first press selects the note at the cursor.
            let step = if marks.anchor.is_none() {
                0
            } else if key == ArrowLeft {
                -1
            } else {
                1
            };
            marks.go_to(marks.cursor.saturating_add_signed(step));
            marks.anchor = Some(anchor);
        } else if modifiers.is_none() && !edit(key, draft, marks, pen) && !repeat {
            let semitone = PIANO.iter().position(|&it| it == physical_key.unwrap_or(key));
            let pitch = semitone.map(|semitone| semitone as u8 + 12 * (pen.octave - LOWEST_OCTAVE));
            if let Some(pitch) = pitch.filter(|&pitch| pitch <= MAX_PITCH) {
                write(draft, marks, pen.note(pitch));
            }
        }
    }
}

/// Returns whether `key` is one of its own.
fn edit(key: Key, draft: &mut Draft, marks: &mut Marks, pen: &Pen) -> bool {
    let range = marks.selection_or_cursor();
    match key {
        ArrowLeft => marks.go_to(marks.cursor.saturating_sub(1)),
        ArrowRight => marks.go_to(marks.cursor + 1),
        Home => marks.go_to(0),
        End => marks.go_to(draft.effect.used()),
        Escape => marks.anchor = None,
        Period => write(draft, marks, Written::default()),
        Minus => {
            let before =
                draft.effect.notes[..range.start].last().filter(|it| **it != Written::default());
            if let Some(mut held) = before.cloned() {
                held.note.effect = pen.ink.note.effect;
                write(draft, marks, held);
            }
        }
        Backspace if marks.anchor.is_none() => {
            marks.go_to((marks.cursor + NOTES_PER_SOUND - 1) % NOTES_PER_SOUND);
            draft.change("erasing notes").notes[marks.cursor] = Written::default();
        }
        Delete | Backspace => draft.change("erasing notes").notes[range].fill(Written::default()),
        _ => return false,
    }
    if matches!(key, ArrowLeft | ArrowRight) {
        draft.hear(marks.cursor);
    }
    true
}

/// After the last note, the cursor goes round to the first.
fn write(draft: &mut Draft, marks: &mut Marks, note: Written) {
    let index = marks.selection_or_cursor().start;
    draft.change("playing a note in").set_note(index, note);
    draft.hear(index);
    marks.go_to((index + 1) % NOTES_PER_SOUND);
}
