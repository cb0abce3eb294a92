//! One cart being played, with or without a window, and what that sends to the terminal and to files.

use std::time::{Duration, Instant};

use anyhow::Result;
use recre8_desktop::SaveFile;
use recre8_files::terminal::{self, AlreadyReported};
use recre8_machine::shell::{Event, Hotkey, KeyHelp, Session};

use crate::cart::Loaded;
use crate::outputs::Outputs;
use crate::setup::Setup;
use crate::{captures, interrupt};

pub struct Play {
    cart: Loaded,
    setup: Setup,
    outputs: Outputs,
    session: Session,
    save: Option<SaveFile>,
    ticks: u64,
    busy: Duration,
    has_quit: bool,
}

impl Play {
    pub fn start(cart: Loaded, setup: Setup, outputs: Outputs) -> Self {
        let save = setup.open_save(&cart);
        let session = setup.power_on(&cart, save.as_ref());
        let mut play = Self {
            cart,
            setup,
            outputs,
            session,
            save,
            ticks: 0,
            busy: Duration::ZERO,
            has_quit: false,
        };
        if let Some(file) = &play.setup.replay
            && let Some(other) = file.replay.other_cart(&play.cart.details.id)
        {
            let (path, title) = (file.path.display(), &play.cart.details.title);
            play.warn(format!(
                "{path} is a recording of another game: \"{}\", not \"{title}\"",
                other.title
            ));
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
            Event::Logged(line) => terminal::note(line),
            Event::Crashed(crash) => {
                terminal::error(crash);
                match captures::crash_replay(&self.cart, &self.session) {
                    Ok(advice) => terminal::note(advice),
                    Err(error) => terminal::warning(error),
                }
                self.write_recording();
            }
            Event::Diverged(divergence) => {
                let id = &self.cart.details.id;
                // Another game's replay has been called that already.
                if let Some(file) =
                    self.setup.replay.as_ref().filter(|file| file.replay.other_cart(id).is_none())
                {
                    terminal::warning(format_args!("{}, {divergence}", file.path.display()));
                }
            }
            Event::Reset(ended) => {
                let news = self.outputs.end_run(*ended, &self.cart);
                self.tell_of_recording(news);
            }
            Event::Resumed(frame) => self.announce(format!("Reloaded at frame {frame}")),
            Event::Quit => self.has_quit = true,
            _ => {}
        }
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
        terminal::warning(&problem);
        self.session.notify(problem);
    }

    fn announce(&mut self, news: String) {
        terminal::note(&news);
        self.session.notify(news);
    }

    /// Acts on the hotkeys that make files.
    pub fn save_captures(&mut self) {
        type Capture = fn(&Loaded, &mut Session) -> Result<String>;
        let keys: [(Hotkey, Capture); 3] = [
            (Hotkey::Screenshot, captures::screenshot),
            (Hotkey::Gif, captures::last_seconds_as_gif),
            (Hotkey::SaveTest, captures::play_as_test),
        ];
        for (key, save) in keys {
            if self.session.hotkeys_pressed().contains(key) {
                let news = save(&self.cart, &mut self.session);
                self.announce(news.unwrap_or_else(|error| error.to_string()));
            }
        }
    }

    /// Takes a new build at the same moment, or shows why there is none.
    pub fn reload(&mut self, build: Result<Loaded>) {
        self.session.set_banner(build.as_ref().err().map(|error| format!("{error:#}")));
        match build {
            Ok(cart) => {
                self.step(|session| session.reload(cart.code.program()));
                self.cart = cart;
            }
            Err(error) => {
                terminal::error(format_args!("the last good build keeps running: {error:#}"))
            }
        }
    }

    pub fn title(&self) -> &str {
        &self.cart.details.title
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn notify(&mut self, text: String) {
        self.session.notify(text);
    }

    pub fn set_help(&mut self, help: KeyHelp) {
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
        let at_limit = self
            .setup
            .frame_limit
            .is_some_and(|limit| self.has_crashed() || self.ticks >= limit.into());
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
        let is_saved = self.save.as_mut().is_none_or(SaveFile::close);
        self.pass_on_save_notices();
        let has_failed = self.has_crashed() || !is_saved;
        self.outputs.write(&mut self.session, &self.cart)?;
        if has_failed { Err(AlreadyReported.into()) } else { Ok(()) }
    }
}

/// Prints a failure, unless that has been done.
pub fn report(error: &anyhow::Error) {
    if !error.is::<AlreadyReported>() {
        terminal::error(format_args!("{error:#}"));
    }
}
