//! One cart being played, with or without a window, and what that sends to the terminal and to files.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use recre8_files::write_numbered;
use recre8_machine::shell::{Event, Session};

use super::interrupt;
use super::outputs::Outputs;
use crate::args::RunArgs;
use crate::terminal::{self, AlreadyReported};

/// How much play a killed process, or a native cart that aborts, can cost a recording.
const RECORDING_INTERVAL: Duration = Duration::from_secs(2);
const SCREENSHOT_SCALE: usize = 4;

pub struct Play {
    id: String,
    title: String,
    session: Session,
    outputs: Outputs,
    replay_path: PathBuf,
    frame_limit: Option<u32>,
    ticks: u64,
    busy: Duration,
    recording_written: Instant,
    has_crashed: bool,
    has_quit: bool,
}

impl Play {
    pub fn new(id: String, title: String, session: Session) -> Self {
        Self {
            id,
            title,
            session,
            outputs: Outputs::default(),
            replay_path: PathBuf::new(),
            frame_limit: None,
            ticks: 0,
            busy: Duration::ZERO,
            recording_written: Instant::now(),
            has_crashed: false,
            has_quit: false,
        }
    }

    pub fn with_args(self, args: &RunArgs, outputs: Outputs) -> Self {
        let replay_path = args.replay.clone().unwrap_or_default();
        Self { outputs, replay_path, frame_limit: args.frames, ..self }
    }

    /// Lets `drive` run the session for up to one tick, and acts on what happened.
    pub fn step(&mut self, drive: impl FnOnce(&mut Session)) {
        let start = Instant::now();
        drive(&mut self.session);
        self.busy += start.elapsed();
        for event in self.session.take_events() {
            self.handle(event);
        }
        // While a replay plays, the file to record to may be that very replay.
        if start - self.recording_written > RECORDING_INTERVAL && !self.session.is_playing_back() {
            self.write_recording();
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Ticked => {
                self.ticks += 1;
                self.outputs.add_frame(&self.session);
            }
            Event::Logged(line) => terminal::note(line),
            Event::Crashed(crash) => {
                self.has_crashed = true;
                terminal::error(crash);
                self.write_recording();
            }
            Event::Diverged(divergence) => {
                terminal::warning(format_args!("{}, {divergence}", self.replay_path.display()));
            }
            Event::Quit => self.has_quit = true,
            _ => {}
        }
    }

    fn write_recording(&mut self) {
        // A failure is reported when `finish` meets it again.
        let _ = self.outputs.write_recording(&self.session);
        self.recording_written = Instant::now();
    }

    pub fn save_screenshot(&mut self) {
        let png = self.session.machine().picture().to_png(SCREENSHOT_SCALE);
        let news = match write_numbered(Path::new(""), &self.id, "png", &png) {
            Ok(path) => format!("Saved {}", path.display()),
            Err(error) => error.to_string(),
        };
        terminal::note(&news);
        self.session.notify(news);
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn has_crashed(&self) -> bool {
        self.has_crashed
    }

    /// A crashed cart never reaches its frame limit, so with a limit a crash ends the run too.
    pub fn is_over(&self) -> bool {
        let at_limit =
            self.frame_limit.is_some_and(|limit| self.has_crashed || self.ticks >= limit.into());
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

    pub fn finish(self) -> Result<()> {
        self.outputs.write(&self.session)?;
        if self.has_crashed { Err(AlreadyReported.into()) } else { Ok(()) }
    }
}
