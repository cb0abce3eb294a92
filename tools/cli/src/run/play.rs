//! One cart being played, with or without a window, and what that sends to the terminal and to files.

use std::time::{Duration, Instant};

use anyhow::Result;
use recre8_desktop::SaveFile;
use recre8_machine::shell::{Event, Hotkey, Session};

use super::options::Options;
use super::{interrupt, keepsakes};
use crate::source::Loaded;
use crate::terminal::{self, AlreadyReported};

/// How much play a killed process, or a native cart that aborts, can cost a recording.
const RECORDING_INTERVAL: Duration = Duration::from_secs(2);

pub struct Play {
    cart: Loaded,
    options: Options,
    session: Session,
    save: Option<SaveFile>,
    ticks: u64,
    busy: Duration,
    recording_written: Instant,
    has_quit: bool,
}

impl Play {
    pub fn start(cart: Loaded, options: Options) -> Self {
        let save = options.open_save(&cart.details.id);
        let session = options.power_on(&cart, save.as_ref());
        let recording_written = Instant::now();
        Self {
            cart,
            options,
            session,
            save,
            ticks: 0,
            busy: Duration::ZERO,
            recording_written,
            has_quit: false,
        }
    }

    /// Lets `drive` run the session for one tick of the console, and acts on what happened.
    pub fn step(&mut self, drive: impl FnOnce(&mut Session)) {
        let start = Instant::now();
        drive(&mut self.session);
        self.busy += start.elapsed();
        self.options.outputs.follow(self.session.machine());
        for event in self.session.take_events() {
            self.handle(event);
        }
        if let Some(save) = &mut self.save {
            save.set(self.session.save());
        }
        self.pass_on_save_notices();
        // While a replay plays, the file to record to may be that very replay.
        if start - self.recording_written > RECORDING_INTERVAL && !self.session.is_playing_back() {
            self.write_recording();
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Ticked => self.ticks += 1,
            Event::Logged(line) => terminal::note(line),
            Event::Crashed(crash) => {
                terminal::error(crash);
                keepsakes::crash_replay(&self.cart, &self.session)
                    .map_or_else(terminal::warning, terminal::note);
                self.write_recording();
            }
            Event::Diverged(divergence) => {
                let path =
                    self.options.replay.as_ref().map(|(path, _)| path.clone()).unwrap_or_default();
                terminal::warning(format_args!("{}, {divergence}", path.display()));
            }
            Event::Resumed(frame) => self.announce(format!("Reloaded at frame {frame}")),
            Event::Quit => self.has_quit = true,
            _ => {}
        }
    }

    fn write_recording(&mut self) {
        // A failure is reported when `finish` meets it again.
        let _ = self.options.outputs.write_interim(&self.session);
        self.recording_written = Instant::now();
    }

    fn pass_on_save_notices(&mut self) {
        while let Some(notice) = self.save.as_mut().and_then(SaveFile::take_notice) {
            terminal::warning(&notice);
            self.session.notify(notice);
        }
    }

    fn announce(&mut self, news: String) {
        terminal::note(&news);
        self.session.notify(news);
    }

    /// Acts on the hotkeys that make files.
    pub fn save_keepsakes(&mut self) {
        type Keepsake = fn(&Loaded, &mut Session) -> Result<String>;
        let keys: [(Hotkey, Keepsake); 3] = [
            (Hotkey::Screenshot, keepsakes::screenshot),
            (Hotkey::Gif, keepsakes::last_seconds_as_gif),
            (Hotkey::SaveTest, keepsakes::play_as_test),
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

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn has_crashed(&self) -> bool {
        self.session.machine().crash().is_some()
    }

    /// A crashed cart never reaches its frame limit, so with a limit a crash ends the run too.
    pub fn is_over(&self) -> bool {
        let at_limit = self
            .options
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
        self.options.outputs.write(&mut self.session)?;
        if has_failed { Err(AlreadyReported.into()) } else { Ok(()) }
    }
}
