//! One cart being played, with or without a window, and what that sends to the terminal and to files.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use recre8_desktop::SaveFile;
use recre8_files::terminal::{self, shell_word};
use recre8_machine::Program;
use recre8_machine::replay::Replay;
use recre8_machine::shell::{Event, KeyHelp, Session, TickControls};

use crate::blocked_keys::BlockedKeys;
use crate::captures::Captures;
use crate::cart::{Loaded, MakeCart};
use crate::failure::{AlreadyReported, report};
use crate::news::News;
use crate::outputs::Outputs;
use crate::reload_news::ReloadNews;
use crate::setup::{FrontEnd, Setup};
use crate::{crash_replay, interrupt};

/// How much of a tick a catch-up or a capture may take, so that the window still answers.
const CATCH_UP_SLICE: Duration = Duration::from_millis(14);
/// How long a quiet reload may hold up the window. The clock makes up for a stall as short as this.
const RELOAD_SLICE: Duration = Duration::from_millis(45);

pub struct Play {
    cart: Loaded,
    setup: Setup,
    outputs: Outputs,
    session: Session,
    blocked_keys: BlockedKeys,
    save: Option<SaveFile>,
    ticks: u64,
    busy: Duration,
    has_quit: bool,
    captures: Captures,
    pub news: News,
    reload_news: ReloadNews,
    /// The shipping build, while it is being made for a quick one that went over its budget.
    shipping_build: Option<JoinHandle<Result<Loaded>>>,
}

impl Play {
    pub fn start(cart: Loaded, setup: Setup, outputs: Outputs, news: News) -> Self {
        let save = setup.open_save(&cart);
        let session = setup.power_on(&cart, save.as_ref());
        let mut play = Self {
            blocked_keys: BlockedKeys::for_cart(&cart, setup.is_exported()),
            news,
            cart,
            setup,
            outputs,
            session,
            save,
            ticks: 0,
            busy: Duration::ZERO,
            has_quit: false,
            captures: Captures::default(),
            reload_news: ReloadNews::default(),
            shipping_build: None,
        };
        if let Some(file) = &play.setup.replay
            && let Some(problem) = file.mismatch(&play.cart, play.session.machine())
        {
            play.warn(problem);
        }
        play
    }

    /// Lets `drive` run the session for one tick of the console, and acts on what happened.
    pub fn step(&mut self, drive: impl FnOnce(&mut Session)) {
        let start = Instant::now();
        drive(&mut self.session);
        self.busy += start.elapsed();
        self.outputs.follow(self.session.machine());
        for event in self.session.take_events() {
            self.handle(event);
        }
        if let (Some(file), Some(save)) = (&mut self.save, self.session.take_changed_save()) {
            file.set(save);
        }
        self.pass_on_save_notices();
        if self.outputs.is_recording_due(start) && !self.session.is_playing_back() {
            self.write_recording();
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Ticked => self.ticks += 1,
            Event::Logged(line) => self.news.log(line),
            Event::Crashed(crash)
                if crash.is_over_budget
                    && let Some(make) = self.cart.shipping_build.clone() =>
            {
                self.try_as_shipped(make);
            }
            Event::Crashed(crash) => {
                self.news.error(crash.to_string());
                // An embedded play stays on its time bar, with a button that saves it as a test.
                if self.setup.front_end != FrontEnd::Embedded {
                    self.keep_crash_replay();
                }
                self.write_recording();
            }
            Event::Diverged(divergence) => {
                // A replay of another game has had its warning already.
                if let Some(file) = &self.setup.replay
                    && file.replay.other_cart(&self.cart.details.id).is_none()
                {
                    terminal::warning(format_args!("{}, {divergence}", file.path.display()));
                }
            }
            Event::Reset(ended) => self.start_recording_anew(*ended, "the reset"),
            Event::StartMoved(ended) => self.start_recording_anew(*ended, "this checkpoint"),
            Event::CheckpointIgnored => self.reload_news.ignored_checkpoint = true,
            Event::LooksDifferent(frame) => self.reload_news.first_difference = Some(frame),
            Event::Resumed(frame) => {
                let resumed = self.session.machine().hardware().resumed();
                if let Some(news) = std::mem::take(&mut self.reload_news).text(frame, resumed) {
                    self.announce(news);
                }
            }
            Event::Quit => self.has_quit = true,
            _ => {}
        }
    }

    fn keep_crash_replay(&mut self) {
        match crash_replay::write(&self.cart, &self.session) {
            Ok(path) if self.setup.is_exported() => {
                let note =
                    format!("Please send the game's author this replay:\n{}", path.display());
                terminal::note(&note);
                self.session.set_crash_note(note);
            }
            Ok(path) => terminal::note(format_args!(
                "To see it again: recre8 run {} --replay {}",
                shell_word(&self.cart.origin),
                shell_word(&path)
            )),
            Err(error) => self.warn(error.to_string()),
        }
    }

    /// Only the build that ships can say whether a cart fits its budget.
    fn try_as_shipped(&mut self, make: MakeCart) {
        const NEWS: &str =
            "The quick build went over its budget, so the cart is being built as it would ship";
        terminal::note(NEWS);
        if !self.setup.is_headless() {
            self.session.set_banner(Some(NEWS.into()));
            self.shipping_build.get_or_insert_with(|| thread::spawn(move || make()));
            return;
        }
        match make() {
            Ok(cart) => {
                self.cart = cart;
                let program = self.cart.code.program();
                self.step(|session| session.retry_with(program));
            }
            Err(error) => report(&error),
        }
    }

    fn start_recording_anew(&mut self, ended: Replay, event: &str) {
        let kept = self.outputs.end_run(ended, &self.cart);
        let news = |names| format!("The play before {event} is kept as {names}");
        self.tell_of_recording(kept.map(|names| names.map(news)));
    }

    fn write_recording(&mut self) {
        let news = self.outputs.write_interim(&self.session, &self.cart);
        self.tell_of_recording(news);
    }

    fn tell_of_recording(&mut self, news: Result<Option<String>>) {
        match news {
            Ok(Some(news)) => self.announce(news),
            Ok(None) => {}
            Err(error) => self.warn(format!("the play is not being recorded: {error}")),
        }
    }

    fn pass_on_save_notices(&mut self) {
        while let Some(notice) = self.save.as_mut().and_then(SaveFile::take_notice) {
            self.warn(notice);
        }
    }

    fn warn(&mut self, problem: String) {
        self.news.warn(problem, &mut self.session);
    }

    fn announce(&mut self, news: String) {
        self.news.announce(news, &mut self.session);
    }

    /// Runs a tick of the console in a window. What can wait does so once its time is up.
    pub fn tick(&mut self, controls: &TickControls) {
        let start = Instant::now();
        let has_time = || start.elapsed() < CATCH_UP_SLICE;
        if let Some(thread) = self.shipping_build.take_if(|thread| thread.is_finished())
            && let Ok(build) = thread.join()
        {
            self.reload(build);
        }
        let mut controls = controls.clone();
        self.blocked_keys.remove_from_controls(&mut controls);
        self.step(|session| session.tick_with(&controls, has_time));
        for problem in self.captures.take_keys(&self.cart, &mut self.session) {
            self.announce(problem);
        }
        self.save_captures(has_time);
    }

    fn save_captures(&mut self, has_time: impl Fn() -> bool) {
        while let Some(news) = self.captures.save_next(&self.cart, &has_time) {
            self.announce(news);
        }
        if self.captures.is_busy() {
            self.session.notify("Saving...");
        }
    }

    /// Swaps in a new build and brings it to the same moment, or shows why there is none.
    pub fn reload(&mut self, build: Result<Loaded>) {
        self.session.set_banner(build.as_ref().err().map(|error| format!("{error:#}")));
        match build {
            Ok(cart) => {
                let program = self.take_cart(cart, ReloadNews::default());
                self.step(|session| session.reload(program));
            }
            Err(error) => {
                terminal::error(format_args!("the last good build keeps running: {error:#}"))
            }
        }
    }

    /// Like [`reload`](Self::reload), for each of many builds that differ only in their assets. The player is
    /// told only if the game had to start again.
    pub fn reload_quietly(&mut self, cart: Loaded) {
        let program = self.take_cart(cart, ReloadNews { is_quiet: true, ..ReloadNews::default() });
        let start = Instant::now();
        self.step(|session| session.reload_at_once(program, || start.elapsed() < RELOAD_SLICE));
    }

    fn take_cart(&mut self, cart: Loaded, news: ReloadNews) -> Box<dyn Program> {
        (self.cart, self.shipping_build, self.reload_news) = (cart, None, news);
        self.outputs.forget_frames();
        self.cart.code.program()
    }

    pub fn window_title(&self) -> String {
        let title = &self.cart.details.title;
        if self.setup.is_exported() { title.clone() } else { format!("Recre8 - {title}") }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn cart(&self) -> &Loaded {
        &self.cart
    }

    pub fn notify(&mut self, text: String) {
        self.session.notify(text);
    }

    pub fn set_help(&mut self, mut help: KeyHelp) {
        self.blocked_keys.remove_from_help(&mut help);
        self.session.set_help(help);
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn has_crashed(&self) -> bool {
        self.session.machine().crash().is_some()
    }

    /// A crashed cart never reaches its frame limit, so with a limit a crash ends the run too.
    pub fn is_over(&self) -> bool {
        let at_limit = self.setup.frame_limit.is_some_and(|limit| {
            (self.has_crashed() && self.shipping_build.is_none()) || self.ticks >= limit.into()
        });
        at_limit || self.has_quit || interrupt::requested()
    }

    /// The rate is that of `intervals` ticks in `elapsed`.
    pub fn print_stats(&self, intervals: u64, elapsed: Duration) {
        let seconds = elapsed.as_secs_f64();
        terminal::output(format_args!("frames: {}", self.ticks));
        terminal::output(format_args!("seconds: {seconds:.3}"));
        terminal::output(format_args!(
            "ticks a second: {:.3}",
            intervals as f64 / seconds.max(1e-9)
        ));
        let cost = self.busy.as_secs_f64() * 1e6 / self.ticks.max(1) as f64;
        terminal::output(format_args!("microseconds a tick: {cost:.1}"));
    }

    /// Fails if the run ends on a crash, or without its save on disk.
    pub fn finish(mut self) -> Result<()> {
        self.save_captures(|| true);
        let is_saved = self.save.as_mut().is_none_or(SaveFile::close);
        self.pass_on_save_notices();
        let has_failed = self.has_crashed() || !is_saved;
        self.outputs.write(&mut self.session, &self.cart)?;
        if has_failed { Err(AlreadyReported.into()) } else { Ok(()) }
    }
}
