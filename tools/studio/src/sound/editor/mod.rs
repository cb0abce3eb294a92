//! The editor of one effect, which both tabs show.

mod draft;
mod keys;
mod layout;
mod paint;
mod pen;
mod pointer;
pub mod settings;
mod tools;
mod wave;

use egui::{Pos2, Ui};
use recre8::host::bank::Note;
use recre8_assets::sound::editing::Written;

use super::effect::Effect;
use super::project_sound::ProjectSound;
use crate::panel::Context;
use crate::widgets::buttons;
use draft::{Caret, Draft};
use layout::{Layout, View};
pub use paint::Backdrop;
use pen::Pen;
use pointer::{GridEdit, Pointer};

/// Middle C, at which an instrument plays as it is written.
const C4: u8 = 24;

#[derive(Default)]
pub struct Editor {
    /// The effect as it was on the last frame.
    seen: Option<(String, Effect)>,
    caret: Caret,
    pen: Pen,
    view: View,
    layout: Option<Layout>,
    pointer: Pointer,
    /// Where the pointer last was, while a wave is being drawn.
    wave_stroke: Option<Pos2>,
    copied: Vec<Written>,
}

impl Editor {
    /// Begins a frame's editing, which [`close`](Self::close) ends.
    pub fn open(&mut self, name: &str, effect: Effect) -> Draft {
        match &self.seen {
            Some((seen, old)) if seen == name => {
                if old.notes != effect.notes && !self.pointer.is_dragging() {
                    self.view.keep_in_sight(old, &effect);
                }
            }
            _ => {
                (self.caret, self.view, self.pointer) = Default::default();
                self.pen.match_voice(&effect);
            }
        }
        self.seen = Some((name.into(), effect.clone()));
        Draft { name: name.into(), effect, label: None, heard: None }
    }

    pub fn close(&mut self, cx: &mut Context, sound: &mut ProjectSound, draft: Draft) {
        let Draft { name, effect, label, heard } = draft;
        if let Some(label) = label.filter(|_| self.seen.as_ref().is_some_and(|it| it.1 != effect)) {
            sound.edit(cx, label, |library| library.set_effect(&name, &effect));
        }
        if let Some(note) = heard {
            sound.playback.with(|player| player.try_out(effect.preview(&note, &sound.linked)));
        }
    }

    pub fn cursor(&self) -> usize {
        self.caret.index
    }

    pub fn place_of(&self, index: usize, pitch: u8) -> Option<Pos2> {
        self.layout.as_ref().map(|layout| layout.cell(index, pitch).center())
    }

    /// The buttons that copy, paste and transpose.
    pub fn show_tools(&mut self, ui: &mut Ui, cx: &mut Context, draft: &mut Draft) {
        tools::show(ui, cx, draft, &mut self.caret, &mut self.copied);
    }

    /// The button that plays a drawn wave, which has no notes of its own.
    pub fn try_wave(&self, ui: &mut Ui, sound: &ProjectSound, draft: &Draft) {
        if buttons::PLAY.control("Play a note in this wave.").show(ui) {
            let sfx = draft.effect.preview(&wave_note(draft), &sound.linked);
            sound.playback.with(|player| player.try_out(sfx));
        }
    }

    /// The pen and the grid, in all the room that is left.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        sound: &ProjectSound,
        draft: &mut Draft,
        backdrop: &Backdrop,
    ) {
        if draft.effect.samples.is_some() {
            if wave::show(ui, draft, &mut self.wave_stroke) {
                draft.heard = Some(wave_note(draft));
            }
            return;
        }
        ui.horizontal_wrapped(|ui| self.pen.show(ui, draft, &self.caret, &sound.library));
        keys::take(ui, draft, &mut self.caret, &self.pen);
        let layout = Layout::allocate(ui, &mut self.view, &draft.effect);
        let (caret, pen, view) = (&mut self.caret, &self.pen, &mut self.view);
        self.pointer.take(ui, GridEdit { layout: &layout, draft, caret, pen, view });
        paint::all(ui, &layout, &draft.effect, &self.caret, backdrop, sound.head_of(&draft.name));
        self.layout = Some(layout);
    }
}

fn wave_note(draft: &Draft) -> Written {
    Written {
        note: Note { pitch: C4, volume: 5, ..Note::default() },
        instrument: Some(draft.name.clone()),
    }
}
