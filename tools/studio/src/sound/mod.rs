//! The sound and music panels, which are one [`Panel`] because they share what they edit and what they play.
//!
//! A [`SoundFile`] is one file, and a [`Library`] is all of a project's. Neither knows of widgets. The
//! `desk` joins them to the studio's files and to the speaker, and the `editor` shows one [`Effect`].

mod audition;
mod deck;
mod desk;
mod editor;
mod effect;
mod effects_tab;
mod file;
mod generate;
mod icons;
mod library;
mod list;
mod music_tab;
mod peaks;

use std::time::Duration;

use egui::{Pos2, Ui};

use crate::Tab;
use crate::panel::{Context, Panel};
use crate::widgets::{self, Control};
pub use deck::{Deck, Heads};
use desk::Desk;
use editor::Editor;
pub use effect::{Effect, Extent};
use effects_tab::EffectsTab;
pub use file::{Flag, MusicEdit, SoundFile, notes_from_text, notes_to_text};
pub use generate::{Kind, vary};
pub use library::Library;
use music_tab::MusicTab;

/// A play head moves smoothly enough at this rate, and leaves the game its share of a slow computer.
const BETWEEN_FRAMES: Duration = Duration::from_millis(33);

/// The sound and music panels.
#[derive(Default)]
pub struct SoundPanel {
    desk: Desk,
    editor: Editor,
    effects: EffectsTab,
    music: MusicTab,
}

impl SoundPanel {
    /// Gives `act` what is playing. With no speaker, time passes only when it is told to tick.
    pub fn with_deck<T>(&self, act: impl FnOnce(&mut Deck) -> T) -> T {
        self.desk.audition.with(act)
    }

    /// Where a note was on the grid when that was last drawn, or would have been.
    pub fn place_of(&self, index: usize, pitch: u8) -> Option<Pos2> {
        self.editor.place_of(index, pitch)
    }

    fn show_notices(&mut self, ui: &mut Ui, cx: &mut Context) {
        let folder = format!("{}{}", cx.project.display(), std::path::MAIN_SEPARATOR);
        for mistake in &self.desk.mistakes {
            widgets::problem(ui, &mistake.replace(&folder, ""));
        }
        if self.desk.is_imported() {
            ui.horizontal(|ui| {
                ui.label("This sound is a PICO-8 cart's, so it is shown and not changed.");
                let tip =
                    "Write it out as assets/pico8.sound, which the game then uses in its place.";
                if Control::new("Make a copy to edit", tip).command(egui::Key::E).show(ui) {
                    self.desk.copy_import(cx);
                }
            });
        }
    }
}

impl Panel for SoundPanel {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if cx.has_devices {
            let window = ui.ctx().clone();
            self.desk.audition.connect(move || window.request_repaint());
        }
        self.desk.refresh(cx);
        let library = self.desk.library.clone();
        self.show_notices(ui, cx);
        match cx.tab {
            Tab::Music => self.music.show(ui, cx, &mut self.desk, &mut self.editor),
            _ => self.effects.show(ui, cx, &mut self.desk, &mut self.editor),
        }
        let heads = self.desk.heads();
        cx.game.hush(heads.music.is_some());
        if !std::sync::Arc::ptr_eq(&library, &self.desk.library) {
            ui.ctx().request_repaint();
        } else if heads != Heads::default() {
            ui.ctx().request_repaint_after(BETWEEN_FRAMES);
        }
    }

    fn hide(&mut self, cx: &mut Context) {
        self.desk.audition.with(Deck::stop);
        cx.game.hush(false);
    }
}
