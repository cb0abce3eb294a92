//! The sound and music panels, and the files that they edit.

mod effects;
mod generators;
mod grid;
mod music;
mod projects;
mod random_edits;
mod text;

use egui::{Event, Key, Modifiers, Pos2, pos2};
use recre8_studio::Tab;
use recre8_studio::sound::{Heads, SoundPanel};

use crate::support::{Project, Window};

const FILE: &str = "assets/a.sound";

/// The studio, on a project with one sound file.
struct Bench {
    project: Project,
    window: Window,
}

impl Bench {
    fn new(tab: Tab, text: &str) -> Self {
        let project = Project::empty();
        project.write(FILE, text);
        Self::on(project, tab)
    }

    fn on(project: Project, tab: Tab) -> Self {
        Self { window: project.open(tab), project }
    }

    fn text(&self) -> String {
        self.project.text(FILE)
    }

    fn panel(&mut self) -> &mut SoundPanel {
        self.window.studio().panel().unwrap()
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        self.window.click(label);
        self
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.window.press(modifiers, key);
        self
    }

    fn keys(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.press(Modifiers::NONE, key);
        }
        self
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.window.send(event);
        self
    }

    fn undo(&mut self) -> &mut Self {
        self.press(Modifiers::COMMAND, Key::Z)
    }

    fn rename(&mut self, name: &str) -> &mut Self {
        self.press(Modifiers::COMMAND, Key::R).send(Event::Text(name.into())).keys(&[Key::Enter])
    }

    /// The middle of a note on the grid.
    fn note(&mut self, index: usize, name: &str) -> Pos2 {
        self.panel().place_of(index, text::notes(name)[0].note.pitch).unwrap()
    }

    /// A point in the ruler or a lane: so many notes along, and such a part of the way up.
    fn lane(&self, label: &str, notes: f32, height: f32) -> Pos2 {
        let rect = self.window.rect(label);
        pos2(rect.left() + rect.width() * notes / 32.0, rect.bottom() - rect.height() * height)
    }

    fn select(&mut self, first: usize, last: usize) -> &mut Self {
        let ends = [first, last].map(|index| self.lane("Ruler", index as f32 + 0.5, 0.5));
        self.window.drag(&ends);
        self
    }

    fn heads(&mut self) -> Heads {
        self.panel().with_player(|player| player.heads())
    }

    /// What the speaker would get in the next `ticks`.
    fn hear(&mut self, ticks: usize) -> Vec<i16> {
        let heard =
            self.panel().with_player(|player| (0..ticks).flat_map(|_| player.tick()).collect());
        self.window.settle();
        heard
    }

    /// Asserts the pitch of the next tenth of a second, by how often a plain wave rises through zero.
    #[track_caller]
    fn assert_hertz(&mut self, hertz: usize) {
        let rises = self.hear(6).windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        assert!((10 * rises).abs_diff(hertz) <= 20, "{} Hz", 10 * rises);
    }
}
