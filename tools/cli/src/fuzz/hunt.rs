//! The search that each core runs.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use fastrand::Rng;
use recre8_machine::replay::Replay;
use recre8_machine::{Crash, PowerOn, TickInput};
use recre8_player::Code;

use super::checkpoints::Checkpoints;
use super::player::Player;
use super::run::Run;

/// In each round, so many plays start from power-on, from points in one replay, and from checkpoints.
const POWER_ONS: usize = 3;
const BRANCHES: usize = 12;
const RESUMES: usize = 8;
/// The end of each play is rolled back and run again for this long.
const ROLLBACK_TICKS: usize = 60;
/// Plays that are kept, for the native build to run too.
const SAMPLES: u64 = 8;

pub enum Finding {
    Crash(Replay, Crash),
    /// The cart is not deterministic, in the way described.
    Unrepeatable(Replay, String),
}

/// A finding ends the hunt, so it is passed up as an error is.
type Outcome = Result<(), Box<Finding>>;

/// What the cores share.
pub struct Hunt<'a> {
    code: &'a Code,
    replays: &'a [Replay],
    limit: Duration,
    is_stopped: AtomicBool,
    samples: Mutex<Vec<Replay>>,
    pub started: Instant,
    pub plays: AtomicU64,
    pub ticks: AtomicU64,
}

impl<'a> Hunt<'a> {
    pub fn new(code: &'a Code, replays: &'a [Replay], limit: Duration) -> Self {
        let (is_stopped, samples, plays, ticks) = Default::default();
        Self { code, replays, limit, is_stopped, samples, started: Instant::now(), plays, ticks }
    }

    /// Plays until the time is up or any core finds something.
    pub fn run(&self, seed: u64) -> Option<Finding> {
        let mut hunter = Hunter {
            hunt: self,
            run: Run::new(self.code.program()),
            checkpoints: Checkpoints::default(),
            rng: Rng::with_seed(seed),
        };
        while self.goes_on() {
            if let Err(finding) = hunter.round() {
                self.stop();
                return Some(*finding);
            }
        }
        None
    }

    pub fn deadline(&self) -> Instant {
        self.started + self.limit
    }

    /// Ends it before its time, because something has been found.
    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    /// Whether the samples are ready to take. A slow cart makes do with those of the first half of the time.
    pub fn has_samples(&self) -> bool {
        let plays = self.plays.load(Relaxed);
        plays >= SAMPLES || (plays > 0 && self.is_half_over())
    }

    pub fn take_samples(&self) -> Vec<Replay> {
        self.samples.lock().map(|mut samples| std::mem::take(&mut *samples)).unwrap_or_default()
    }

    fn goes_on(&self) -> bool {
        !self.is_stopped() && self.started.elapsed() < self.limit
    }

    fn is_half_over(&self) -> bool {
        self.started.elapsed() >= self.limit / 2
    }

    fn is_late_with_samples(&self) -> bool {
        self.plays.load(Relaxed) == 0 && self.is_half_over()
    }

    fn count_play(&self, recording: &Replay, ticks: u32) {
        if self.plays.load(Relaxed) < SAMPLES
            && let Ok(mut samples) = self.samples.lock()
        {
            samples.push(recording.clone());
        }
        self.plays.fetch_add(1, Relaxed);
        self.ticks.fetch_add(ticks.into(), Relaxed);
    }
}

/// One core's part of a hunt.
struct Hunter<'a> {
    hunt: &'a Hunt<'a>,
    run: Run,
    checkpoints: Checkpoints,
    rng: Rng,
}

impl Hunter<'_> {
    /// A few plays from power-on, some from points in one of the project's replays, and some from the
    /// checkpoints that all of those have passed.
    fn round(&mut self) -> Outcome {
        let hunt = self.hunt;
        let mut save = Vec::new();
        for _ in (0..POWER_ONS).take_while(|_| hunt.goes_on()) {
            self.run.restart(PowerOn { seed: self.rng.u64(..1000), save }.into());
            let ticks = 300 << self.rng.u32(..6);
            self.play(ticks)?;
            // The next play starts from what this one saved, as a player's would.
            save = self.run.machine().hardware().save().into();
        }
        if let Some(replay) = self.rng.choice(hunt.replays).filter(|_| hunt.goes_on()) {
            self.branch_from(replay)?;
        }
        for _ in (0..RESUMES).take_while(|_| hunt.goes_on()) {
            let Some(start) = self.checkpoints.choose(&mut self.rng) else { break };
            self.run.restart(start);
            // A game may take its checkpoint up in its first tick.
            if !self.run.has_crashed() {
                self.tick(TickInput::default());
            }
            if !self.run.machine().hardware().has_ignored_checkpoint() {
                self.play_briefly()?;
            }
        }
        Ok(())
    }

    fn branch_from(&mut self, replay: &Replay) -> Outcome {
        let (hunt, start) = (self.hunt, replay.full_start());
        self.checkpoints.offer(&start, &mut self.rng);
        self.run.restart(start);
        let points: Vec<_> =
            (1..BRANCHES).map(|_| self.rng.usize(..=replay.inputs.len())).collect();
        let mut bookmarks = Vec::new();
        for (point, input) in replay.ticks().enumerate() {
            if !self.can_tick() {
                break;
            }
            if points.contains(&point) {
                bookmarks.push(self.run.bookmark());
            }
            self.tick(input);
        }
        self.play_briefly()?;
        // From the last to the first, since going back to a point forgets what came after it.
        for bookmark in bookmarks.iter().rev().take_while(|_| hunt.goes_on()) {
            if self.run.go_back(bookmark, || hunt.goes_on()) {
                self.play_briefly()?;
            }
        }
        Ok(())
    }

    fn play_briefly(&mut self) -> Outcome {
        let ticks = 120 << self.rng.u32(..4);
        self.play(ticks)
    }

    /// Plays at random for `ticks`, and then for a few more, which it rolls back and runs again.
    fn play(&mut self, ticks: usize) -> Outcome {
        let (hunt, first_frame) = (self.hunt, self.run.machine().frame());
        let mut player = Player::new(self.rng.fork());
        for _ in 0..ticks {
            if !self.can_tick() {
                break;
            }
            self.tick(player.tick(self.run.machine().hardware()));
            if hunt.is_late_with_samples() {
                break;
            }
        }
        let (bookmark, mut ending) = (self.run.bookmark(), Vec::new());
        while ending.len() < ROLLBACK_TICKS && self.can_tick() {
            let input = player.tick(self.run.machine().hardware());
            self.tick(input.clone());
            ending.push((input, self.run.machine().picture()));
        }
        if let Some(crash) = self.run.machine().crash() {
            return Err(Box::new(Finding::Crash(self.run.recording().clone(), crash.clone())));
        }
        let played = self.run.machine().frame() - first_frame;
        if played > 0 {
            hunt.count_play(self.run.recording(), played);
        }

        if hunt.goes_on() && self.run.go_back(&bookmark, || hunt.goes_on()) {
            for (input, picture) in ending.into_iter().take_while(|_| hunt.goes_on()) {
                let frame = self.run.machine().frame() + 1;
                self.run.tick(input);
                if self.run.has_crashed() || self.run.machine().picture() != picture {
                    let problem = recre8_test::Unrepeatable::Rollback(frame).to_string();
                    let replay = self.run.recording().clone();
                    return Err(Box::new(Finding::Unrepeatable(replay, problem)));
                }
            }
        }
        Ok(())
    }

    fn can_tick(&self) -> bool {
        !self.run.has_crashed() && self.hunt.goes_on()
    }

    fn tick(&mut self, input: TickInput) {
        self.run.tick(input);
        self.checkpoints.watch(self.run.machine(), &mut self.rng);
    }
}
