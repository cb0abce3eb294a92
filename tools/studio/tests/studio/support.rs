//! A project in a temporary folder, and the whole studio open on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use recre8::Cart;
use recre8_cartridge::Details;
use recre8_player::{Code, Loaded};
use recre8_studio::{Studio, Tab};
use tempfile::TempDir;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub struct Project(TempDir);

impl Project {
    /// With no files at all.
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a copy of the assets of a folder of the repository, such as `carts/summit`.
    pub fn like(folder: &str) -> Self {
        let (project, from) = (Self::empty(), repository().join(folder));
        for entry in walkdir::WalkDir::new(from.join("assets")).into_iter().flatten() {
            if entry.file_type().is_file() {
                project.write(
                    entry.path().strip_prefix(&from).unwrap(),
                    fs::read(entry.path()).unwrap(),
                );
            }
        }
        project
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn open(&self, tab: Tab) -> Window {
        let mut studio = Studio::offline(self.0.path());
        studio.tab = tab;
        let builder = Harness::builder().with_size([1296.0, 736.0]).with_step_dt(1.0 / 60.0);
        let mut window =
            Window(builder.build_ui_state(|ui, studio: &mut Studio| studio.show(ui), studio));
        window.settle();
        window
    }
}

/// Each action has been saved and compiled by the time that it returns.
pub struct Window(pub Harness<'static, Studio>);

impl Window {
    pub fn studio(&mut self) -> &mut Studio {
        self.0.state_mut()
    }

    pub fn settle(&mut self) {
        self.0.run_steps(3);
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.drag(&[self.rect(label).center()]);
    }

    /// Where the widget with this label is.
    #[track_caller]
    pub fn rect(&self, label: &str) -> Rect {
        self.0.get_by_label(label).rect()
    }

    /// Whether any widget has these words in it.
    pub fn says(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    pub fn send(&mut self, event: Event) {
        self.0.event(event);
        self.settle();
    }

    /// Replaces the text of the field that has the focus.
    pub fn type_over(&mut self, text: &str) {
        self.press(Modifiers::COMMAND, Key::A);
        self.key(Key::Backspace);
        self.send(Event::Text(text.into()));
    }

    /// Gives the studio a game to play.
    pub fn play(&mut self, project: &Project, cart: fn() -> Cart) {
        let cart = Loaded {
            origin: project.path(""),
            details: Details::new("game", "Game", ""),
            code: Code::Native(cart),
            project: Some(project.path("")),
            shipping_build: None,
        };
        self.studio().game.insert(cart, project.path("saves"));
    }

    /// For what a thread does, or takes time by the clock. The limit of ten minutes only keeps a failure from hanging.
    #[track_caller]
    pub fn wait(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..30_000 {
            if is_done(self) {
                return self.settle();
            }
            std::thread::sleep(Duration::from_millis(20));
            self.0.step();
        }
        panic!("it never happened");
    }

    /// Presses at the first point, and lets go at the last. With one point it is a click.
    pub fn drag(&mut self, points: &[Pos2]) {
        self.drag_with(PointerButton::Primary, Modifiers::NONE, points);
    }

    pub fn drag_with(&mut self, button: PointerButton, modifiers: Modifiers, points: &[Pos2]) {
        let change = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let moves = points[1..].iter().map(|&pos| Event::PointerMoved(pos));
        let start = [Event::PointerMoved(points[0]), change(points[0], true)];
        self.0.input_mut().modifiers = modifiers;
        for event in start.into_iter().chain(moves).chain([change(*points.last().unwrap(), false)])
        {
            self.0.input_mut().events.push(event);
            self.0.step();
        }
        self.0.input_mut().modifiers = Modifiers::NONE;
        // Or the pointer would bring up a tooltip, over the next thing to click.
        self.0.input_mut().events.push(Event::PointerGone);
        self.settle();
    }
}
