//! The window's end of the running game.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, MutexGuard};
use std::thread::{self, JoinHandle};

use recre8_desktop::KeyMap;
use recre8_machine::devices::Devices;
use recre8_player::Loaded;

use super::builds::build_on_edits;
use super::runner::{Runner, Shared};
use super::view::{Request, View};

/// The project's game. It is built and played on threads of its own.
pub struct Game {
    /// Whether the keyboard is the game's, and not the editor's.
    pub has_focus: bool,
    shared: Arc<Shared>,
    requests: Sender<Request>,
    place: Place,
}

enum Place {
    Threads {
        runner: Option<JoinHandle<()>>,
        nudges: Sender<()>,
    },
    /// It runs one tick for each frame of the studio.
    Inline(Box<Runner>),
}

impl Game {
    pub(crate) fn spawn(project: &Path, keys: KeyMap, window: egui::Context) -> Self {
        let shared = Shared::new(keys.into_devices());
        let ((requests, inbox), (nudges, nudged)) = (mpsc::channel(), mpsc::channel());
        let (project, builds, for_runner) = (project.to_owned(), requests.clone(), shared.clone());
        thread::spawn(move || build_on_edits(&project, &nudged, &builds));
        let runner = Some(thread::spawn(move || Runner::new(for_runner, inbox).run(&window)));
        Self { has_focus: false, shared, requests, place: Place::Threads { runner, nudges } }
    }

    pub(crate) fn offline() -> Self {
        let (shared, (requests, inbox)) =
            (Shared::new(KeyMap::default().into_devices()), mpsc::channel());
        let runner = Box::new(Runner::new(shared.clone(), inbox));
        let _ = requests.send(Request::Unchanged);
        Self { has_focus: false, shared, requests, place: Place::Inline(runner) }
    }

    /// Gives an [offline](crate::Studio::offline) studio a build to play, with its save in `save_folder`.
    pub fn insert(&mut self, cart: Loaded, save_folder: PathBuf) {
        if let Place::Inline(runner) = &mut self.place {
            runner.settings.save_dir = Some(save_folder);
        }
        self.send(Request::Built { cart: Box::new(cart), is_assets_only: false });
    }

    /// Starts the game again from a replay, frozen once `frame` of its ticks have been played.
    pub fn open_replay(&self, replay: &Path, frame: u32) {
        self.send(Request::OpenReplay(replay.into(), frame));
    }

    /// Silences the game while an editor plays sound, or lets it be heard again.
    pub(crate) fn set_muted(&self, is_muted: bool) {
        self.send(Request::Mute(is_muted));
    }

    /// The game as of its last tick.
    pub fn view(&self) -> View {
        self.shared.view().clone()
    }

    /// The keyboard, the mouse and the pads, as the game has them.
    pub(crate) fn devices(&self) -> MutexGuard<'_, Devices> {
        self.shared.devices()
    }

    /// Gives the game the keyboard, or takes it back with every key let go.
    pub(crate) fn set_focus(&mut self, has_focus: bool) {
        if std::mem::replace(&mut self.has_focus, has_focus) && !has_focus {
            self.devices().release_keys();
        }
    }

    /// Says that a file has just been saved, so that it need not be found by looking.
    pub(crate) fn rebuild(&self) {
        if let Place::Threads { nudges, .. } = &self.place {
            let _ = nudges.send(());
        }
    }

    /// The view for this frame. What was picked is given only once.
    pub(super) fn next_view(&mut self) -> View {
        if let Place::Inline(runner) = &mut self.place {
            runner.tick();
            runner.finish_seeking();
            runner.publish();
        }
        let mut view = self.shared.view();
        View { picked: view.picked.take(), ..view.clone() }
    }

    pub(super) fn send(&self, request: Request) {
        // The game's thread ends only after this is dropped.
        let _ = self.requests.send(request);
    }
}

impl Drop for Game {
    /// Waits for the game's save to be written.
    fn drop(&mut self) {
        self.send(Request::Close);
        if let Place::Threads { runner, .. } = &mut self.place
            && let Some(runner) = runner.take()
        {
            let _ = runner.join();
        }
    }
}
