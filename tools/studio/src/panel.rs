//! What every editor is, and what it is given.

use std::any::Any;
use std::path::{Path, PathBuf};

use recre8_machine::Picked;

use crate::assets::Assets;
use crate::files::Files;
use crate::game::Game;
use crate::tab::Tab;

/// An editor.
pub(crate) trait Panel: Any {
    /// Draws it, and takes its input. It is called only while one of its tabs is shown.
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context);

    /// Its tab has been left, for one of another panel.
    fn hide(&mut self, _cx: &mut Context) {}

    /// Brings into view what an undo or a redo has just changed in these files.
    fn go_to_change(&mut self, _files: &[PathBuf], _cx: &mut Context) {}

    /// Goes to what was picked in the game's picture.
    fn reveal(&mut self, _picked: Picked, _cx: &mut Context) {}
}

/// All that a panel reaches beyond itself.
pub(crate) struct Context<'a> {
    /// The project's folder, in full.
    pub project: &'a Path,
    /// Its files, to read and to edit.
    pub files: &'a mut Files,
    /// Its `assets/` folder, as it was last saved.
    pub assets: &'a Assets,
    /// Its running game.
    pub game: &'a mut Game,
    /// The tab that is shown. Set it to go to another.
    pub tab: Tab,
    /// Whether the speaker and the system's clipboard may be used. In tests they may not.
    pub has_devices: bool,
    pub notice: &'a mut Option<Notice>,
}

/// A line at the foot of the window, which stays until the next click.
pub(crate) struct Notice {
    pub text: String,
    pub is_problem: bool,
}

impl Context<'_> {
    /// `text`, with its paths starting from the project's folder.
    pub fn with_short_paths(&self, text: &str) -> String {
        text.replace(&format!("{}{}", self.project.display(), std::path::MAIN_SEPARATOR), "")
    }

    /// Says what has been done, at the foot of the window.
    pub fn tell(&mut self, text: impl Into<String>) {
        *self.notice = Some(Notice { text: text.into(), is_problem: false });
    }

    /// Says why something can't be done, at the foot of the window.
    pub fn warn(&mut self, text: impl Into<String>) {
        *self.notice = Some(Notice { text: text.into(), is_problem: true });
    }
}
