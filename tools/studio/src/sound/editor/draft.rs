//! An effect during one frame of editing, and what is marked in it.

use std::ops::Range;

use recre8::NOTES_PER_SOUND;
use recre8_assets::sound::editing::Written;

use crate::sound::effect::Effect;

/// The widgets change this, and the editor then writes it and plays it.
pub struct Draft {
    pub name: String,
    pub effect: Effect,
    /// What was last done to it, for the words "Undo ...".
    pub(super) label: Option<&'static str>,
    /// A note to be heard.
    pub(super) heard: Option<Written>,
}

impl Draft {
    pub(super) fn change(&mut self, label: &'static str) -> &mut Effect {
        self.label = Some(label);
        &mut self.effect
    }

    /// Has a note played, unless it is a rest.
    pub(super) fn hear(&mut self, index: usize) {
        self.heard = self.effect.notes.get(index).cloned().filter(|note| note.note.volume > 0);
    }
}

/// Where the keyboard writes, and which notes are selected.
#[derive(Default)]
pub struct Caret {
    pub index: usize,
    /// The selection runs from here to the cursor.
    pub anchor: Option<usize>,
}

impl Caret {
    pub fn selection(&self) -> Option<Range<usize>> {
        self.anchor.map(|anchor| anchor.min(self.index)..anchor.max(self.index) + 1)
    }

    pub fn select(&mut self, range: Range<usize>) {
        (self.anchor, self.index) = (Some(range.end.max(1) - 1), range.start);
    }

    /// Moves the cursor, and selects nothing.
    pub fn go_to(&mut self, index: usize) {
        (self.anchor, self.index) = (None, index.min(NOTES_PER_SOUND - 1));
    }

    pub fn selection_or_all(&self, effect: &Effect) -> Range<usize> {
        self.selection().unwrap_or(0..effect.used().max(effect.extent.end().into()))
    }

    pub fn selection_or_cursor(&self) -> Range<usize> {
        self.selection().unwrap_or(self.index..self.index + 1)
    }
}
