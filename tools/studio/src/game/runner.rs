//! Plays the game, away from the window, so that drawing an editor never costs it a tick.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use recre8_desktop::Pads;
use recre8_machine::devices::{Clock, Devices};
use recre8_machine::shell::KeyHelp;
use recre8_player::{Embedded, Line, Loaded, Seek, Settings};

use super::view::{Build, Request, View};
use crate::threads::lock;

/// The whole log is laid out on every frame, and the terminal has the rest.
const MAX_LINES: usize = 100;
/// A build that ends sooner is not announced, since the word would only flicker.
const QUICK_BUILD: Duration = Duration::from_millis(300);

/// What both threads reach.
pub struct Shared {
    devices: Mutex<Devices>,
    view: Mutex<View>,
}

impl Shared {
    pub fn new(devices: Devices) -> Arc<Self> {
        Arc::new(Self { devices: Mutex::new(devices), view: Mutex::default() })
    }

    pub fn devices(&self) -> MutexGuard<'_, Devices> {
        lock(&self.devices)
    }

    pub fn view(&self) -> MutexGuard<'_, View> {
        lock(&self.view)
    }
}

pub struct Runner {
    shared: Arc<Shared>,
    requests: Receiver<Request>,
    /// How the game is started.
    pub settings: Settings,
    /// The last good build.
    cart: Option<Loaded>,
    /// If the game has yet to take that build, whether only its assets are new.
    waiting_reload: Option<bool>,
    build_start: Option<Instant>,
    game: Option<Embedded>,
    help: KeyHelp,
    view: View,
    shows_shapes: bool,
    is_muted: bool,
    is_closed: bool,
}

impl Runner {
    pub fn new(shared: Arc<Shared>, requests: Receiver<Request>) -> Self {
        Self {
            shared,
            requests,
            settings: Settings::default(),
            cart: None,
            waiting_reload: None,
            build_start: None,
            game: None,
            help: KeyHelp::default(),
            view: View::default(),
            shows_shapes: false,
            is_muted: false,
            is_closed: false,
        }
    }

    /// Ticks 60 times a second until it is asked to close.
    pub fn run(mut self, window: &egui::Context) {
        let (mut pads, mut clock, start) = (Pads::open(), Clock::default(), Instant::now());
        while !self.is_closed {
            pads.poll(&mut self.shared.devices());
            for _ in 0..clock.take_due(start.elapsed()) {
                self.tick();
                if let Some(game) = &mut self.game {
                    game.play_sound(!self.is_muted);
                }
            }
            if self.publish() {
                window.request_repaint();
            }
            thread::sleep(clock.next_deadline().saturating_sub(start.elapsed()));
        }
        if let Some(game) = self.game {
            game.finish();
        }
    }

    pub fn tick(&mut self) {
        while let Ok(request) = self.requests.try_recv() {
            self.take(request);
        }
        self.reload_if_ready();
        let Some(game) = &mut self.game else { return };
        let controls = {
            let mut devices = self.shared.devices();
            if let Some(help) = devices.take_changed_help() {
                self.view.keys = Arc::new(devices.keyboard_help());
                self.help = help.clone();
                game.set_help(help);
            }
            devices.set_typing(game.session().input_mode().is_typing);
            devices.tick()
        };
        game.tick(&controls);
        for line in game.take_lines() {
            self.log(line);
        }
    }

    /// A tick gives a seek only so long by the clock. This ends the seek, however slow the computer is.
    pub fn finish_seeking(&mut self) {
        while self.game.as_ref().is_some_and(|game| game.session().is_catching_up()) {
            self.tick();
        }
    }

    fn take(&mut self, request: Request) {
        match (request, &mut self.game) {
            (Request::Building, _) => self.build_start = Some(Instant::now()),
            (Request::Unchanged, _) => self.end_build(Build::Done),
            (Request::Failed(errors), _) => self.end_build(Build::Failed(errors.into())),
            (Request::Foreseen(cart), _) => self.take_cart(*cart, true),
            (Request::Built { cart, is_assets_only }, _) => {
                self.end_build(Build::Done);
                self.take_cart(*cart, is_assets_only);
            }
            (Request::OpenReplay(path, frame), _) => self.start_from(Some((path, frame))),
            (Request::LeaveReplay, _) => self.start_from(None),
            (Request::Seek(place), Some(game)) => {
                game.session_mut().set_frozen(true);
                game.session_mut().seek(place);
            }
            (Request::Pick(x, y), Some(game)) => self.shared.view().picked = Some(game.pick(x, y)),
            (Request::Seek(_) | Request::Pick(..), None) => {}
            (Request::ShowShapes(is_on), _) => self.shows_shapes = is_on,
            (Request::Mute(is_on), _) => self.is_muted = is_on,
            (Request::ClearLog, _) => self.view.log = Arc::default(),
            (Request::Close, _) => self.is_closed = true,
        }
    }

    fn end_build(&mut self, outcome: Build) {
        (self.build_start, self.view.build) = (None, outcome);
    }

    fn take_cart(&mut self, cart: Loaded, is_assets_only: bool) {
        self.cart = Some(cart);
        match self.game {
            Some(_) => {
                self.waiting_reload = Some(is_assets_only && self.waiting_reload != Some(false))
            }
            None => self.start(),
        }
    }

    /// Starting again at every dab of a stroke, a long catch-up would never end.
    fn reload_if_ready(&mut self) {
        if let (Some(game), Some(cart)) = (&mut self.game, &self.cart)
            && let Some(is_assets_only) = self
                .waiting_reload
                .take_if(|is_assets_only| !*is_assets_only || !game.session().is_catching_up())
        {
            self.view.crashes.clear();
            if is_assets_only {
                game.reload_quietly(cart.clone())
            } else {
                game.reload(cart.clone())
            }
        }
    }

    fn start_from(&mut self, replay: Option<(PathBuf, u32)>) {
        (self.settings.replay, self.settings.seek) =
            replay.map(|(path, frame)| (path, Seek::Frame(frame))).unzip();
        self.start();
    }

    fn start(&mut self) {
        let Some(cart) = self.cart.clone() else { return };
        // Its save must be on disk before the next game reads it.
        if let Some(game) = self.game.take() {
            game.finish();
        }
        match Embedded::start(cart, &self.settings) {
            Ok(mut game) => {
                game.set_help(self.help.clone());
                game.session_mut().set_frozen(self.settings.replay.is_some());
                (self.view.replay, self.view.crashes) = (self.settings.replay.clone(), Vec::new());
                (self.game, self.waiting_reload) = (Some(game), None);
            }
            Err(error) => {
                self.log(Line::Problem(format!("{error:#}")));
                if self.settings.replay.is_some() {
                    self.start_from(None);
                }
            }
        }
    }

    fn log(&mut self, line: Line) {
        let log = Arc::make_mut(&mut self.view.log);
        log.push_back(line);
        if log.len() > MAX_LINES {
            log.pop_front();
        }
    }

    /// Returns whether there is anything new to show.
    pub fn publish(&mut self) -> bool {
        if self.build_start.is_some_and(|start| start.elapsed() > QUICK_BUILD) {
            self.view.build = Build::Running;
        }
        if let Some(game) = &mut self.game {
            let (view, session) = (&mut self.view, game.session_mut());
            (view.status, view.input_mode) = (session.status(), session.input_mode());
            let picture = session.picture_without_bar(self.shows_shapes);
            if view.picture.as_deref() != Some(&picture) {
                view.picture = Some(Arc::new(picture));
            }
            view.crashes.retain(|&place| place <= view.status.end);
            if session.machine().crash().is_some()
                && !session.is_catching_up()
                && !view.crashes.contains(&view.status.now)
            {
                view.crashes.push(view.status.now);
            }
        }
        let mut shown = self.shared.view();
        let is_new = *shown != self.view;
        if is_new {
            *shown = View { picked: shown.picked, ..self.view.clone() };
        }
        is_new
    }
}
