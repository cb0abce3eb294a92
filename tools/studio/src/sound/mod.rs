//! The sound and music panels, which are one `Panel` because they share what they edit and what they play.
//!
//! A [`SoundFile`] is one file, and a [`Library`] is all of a project's. Neither knows of widgets. A
//! `ProjectSound` joins them to the studio's files and to the speaker, and the `editor` shows one [`Effect`].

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
mod playback;
mod player;
mod project_sound;

use std::path::PathBuf;
use std::time::Duration;

use egui::{Pos2, Ui};

use crate::Tab;
use crate::panel::{Context, Panel};
use crate::widgets::{self, Control};
use editor::Editor;
pub use effect::{Effect, Extent};
use effects_tab::EffectsTab;

pub use file::{Flag, MusicEdit, SoundFile, notes_from_text};
pub use generate::{Kind, vary};
pub use library::Library;
use music_tab::MusicTab;
pub use player::Heads;
use player::Player;
use project_sound::ProjectSound;

/// A play head moves smoothly enough at this rate, and leaves the game its share of a slow computer.
const BETWEEN_FRAMES: Duration = Duration::from_millis(33);

/// The sound and music panels.
#[derive(Default)]
pub struct SoundPanel {
    sound: ProjectSound,
    editor: Editor,
    effects: EffectsTab,
    music: MusicTab,
}

impl SoundPanel {
    /// Gives `act` what is playing. With no speaker, time passes only when it is told to tick.
    pub fn with_player<T>(&self, act: impl FnOnce(&mut Player) -> T) -> T {
        self.sound.playback.with(act)
    }

    /// Where a note was on the grid when that was last drawn, or would have been.
    pub fn place_of(&self, index: usize, pitch: u8) -> Option<Pos2> {
        self.editor.place_of(index, pitch)
    }

    fn show_notices(&mut self, ui: &mut Ui, cx: &mut Context) {
        for mistake in &self.sound.mistakes {
            widgets::problem(ui, &cx.with_short_paths(mistake));
        }
        if self.sound.is_imported() {
            ui.horizontal(|ui| {
                ui.label("This sound is a PICO-8 cart's, so it is shown and not changed.");
                let tip =
                    "Write it out as assets/pico8.sound, which the game then uses in its place.";
                if Control::new("Make a copy to edit", tip).command(egui::Key::E).show(ui) {
                    self.sound.copy_import(cx);
                }
            });
        }
    }
}

impl Panel for SoundPanel {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if cx.has_devices {
            let window = ui.ctx().clone();
            self.sound.playback.connect(move || window.request_repaint());
        }
        self.sound.refresh(cx);
        let library = self.sound.library.clone();
        self.show_notices(ui, cx);
        match cx.tab {
            Tab::Music => self.music.show(ui, cx, &mut self.sound, &mut self.editor),
            _ => self.effects.show(ui, cx, &mut self.sound, &mut self.editor),
        }
        let heads = self.sound.heads();
        cx.game.set_muted(heads.music.is_some());
        if !std::sync::Arc::ptr_eq(&library, &self.sound.library) {
            ui.ctx().request_repaint();
        } else if heads != Heads::default() {
            ui.ctx().request_repaint_after(BETWEEN_FRAMES);
        }
    }

    fn go_to_change(&mut self, _: &[PathBuf], cx: &mut Context) {
        let before = self.sound.library.clone();
        self.sound.refresh(cx);
        let after = self.sound.library.clone();
        if cx.tab == Tab::Music {
            return self.music.go_to_change(&before, &after);
        }
        let names = after.effects().map(|effect| &effect.name);
        let changed = Vec::from_iter(names.filter(|name| after.has_changed(&before, name)));
        if let Some(&first) = changed.first()
            && self.sound.effect.as_ref().is_none_or(|open| !changed.contains(&open))
        {
            self.sound.effect = Some(first.clone());
        }
    }

    fn hide(&mut self, cx: &mut Context) {
        self.sound.playback.with(Player::stop);
        cx.game.set_muted(false);
    }
}
