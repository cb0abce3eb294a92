//! The search that each core runs.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use fastrand::Rng;
use recre8_machine::replay::Replay;
use recre8_machine::{Crash, PowerOn, Timeline};
use recre8_player::Code;

use super::checkpoints::{Checkpoints, resume};
use super::player::Player;

/// Plays that start from one replay, before the next has its turn.
const BRANCHES: usize = 12;
/// Plays that start from checkpoints, in each round.
const RESUMES: usize = 8;
/// The end of each play is rolled back and run again for this long.
const ROLLBACK_TICKS: usize = 60;
/// Plays that are kept, for the native build to run too.
const SAMPLES: usize = 8;

pub enum Finding {
    Crash(Replay, Crash),
    /// The cart is not deterministic, in the way described.
    Unrepeatable(Replay, String),
}

pub struct Hunt<'a> {
    code: &'a Code,
    replays: &'a [Replay],
    limit: Duration,
    is_over: AtomicBool,
    samples: Mutex<Vec<Replay>>,
    pub started: Instant,
    pub plays: AtomicU64,
    pub ticks: AtomicU64,
}

impl<'a> Hunt<'a> {
    pub fn new(code: &'a Code, replays: &'a [Replay], limit: Duration) -> Self {
        let (is_over, samples, plays, ticks) = Default::default();
        Self { code, replays, limit, is_over, samples, started: Instant::now(), plays, ticks }
    }

    /// Plays until the time is up or any core finds something.
    pub fn run(&self, seed: u64) -> Option<Finding> {
        let mut rng = Rng::with_seed(seed);
        let mut timeline = Timeline::new(self.code.program(), PowerOn::default());
        let (mut checkpoints, mut outcome) = (Checkpoints::default(), Ok(()));
        while outcome.is_ok() && self.goes_on() {
            outcome = self.round(&mut timeline, &mut checkpoints, &mut rng);
        }
        self.is_over.store(true, Relaxed);
        outcome.err().map(|finding| *finding)
    }

    pub fn take_samples(&self) -> Vec<Replay> {
        self.samples.lock().map(|mut samples| std::mem::take(&mut *samples)).unwrap_or_default()
    }

    fn goes_on(&self) -> bool {
        !self.is_over.load(Relaxed) && self.started.elapsed() < self.limit
    }

    /// A few plays from power-on, some from points in one of the project's replays, and some from the
    /// checkpoints that all of those have passed.
    fn round(
        &self,
        timeline: &mut Timeline,
        checkpoints: &mut Checkpoints,
        rng: &mut Rng,
    ) -> Result<(), Box<Finding>> {
        let mut save = Vec::new();
        for _ in 0..3 {
            timeline.restart(PowerOn { seed: rng.u64(..1000), save });
            let ticks = 300 << rng.u32(..6);
            self.play(timeline, checkpoints, rng, ticks)?;
            // The next play starts from what this one saved, as a player's would.
            save = timeline.machine().hardware().save().into();
        }

        if let Some(replay) = rng.choice(self.replays) {
            self.branch_from(replay, timeline, checkpoints, rng)?;
        }
        for _ in 0..RESUMES {
            let Some(start) = checkpoints.choose(rng) else { break };
            if resume(timeline, start) {
                let ticks = 120 << rng.u32(..4);
                self.play(timeline, checkpoints, rng, ticks)?;
            }
        }
        Ok(())
    }

    fn branch_from(
        &self,
        replay: &Replay,
        timeline: &mut Timeline,
        checkpoints: &mut Checkpoints,
        rng: &mut Rng,
    ) -> Result<(), Box<Finding>> {
        timeline.restart_from(replay.full_start());
        timeline.set_future_ticks(replay.ticks());
        checkpoints.offer(&replay.full_start(), rng);
        while self.goes_on() && timeline.step() {
            timeline.take_log();
            checkpoints.watch(timeline, rng);
        }
        let mut points: Vec<u32> =
            (1..BRANCHES).map(|_| rng.u32(..=timeline.end())).chain([timeline.end()]).collect();
        // From the last to the first, since playing on from a point forgets what came after it.
        points.sort_unstable_by(|a, b| b.cmp(a));
        for point in points {
            timeline.seek_while(point, || self.goes_on());
            let ticks = 120 << rng.u32(..4);
            self.play(timeline, checkpoints, rng, ticks)?;
        }
        Ok(())
    }

    fn play(
        &self,
        timeline: &mut Timeline,
        checkpoints: &mut Checkpoints,
        rng: &mut Rng,
        ticks: usize,
    ) -> Result<(), Box<Finding>> {
        let (mut player, start) = (Player::new(rng.fork()), timeline.position());
        let is_alive = |timeline: &Timeline| timeline.machine().crash().is_none() && self.goes_on();
        for _ in 0..ticks {
            if !is_alive(timeline) {
                break;
            }
            timeline.play_with(player.tick(timeline.machine().hardware()));
            timeline.take_log();
            checkpoints.watch(timeline, rng);
        }
        let lap: Vec<_> =
            (0..ROLLBACK_TICKS).map(|_| player.tick(timeline.machine().hardware())).collect();
        if is_alive(timeline)
            && let Some(frame) = timeline.play_twice_with(lap)
        {
            let problem = recre8_test::Unrepeatable::Rollback(frame).to_string();
            return Err(Box::new(Finding::Unrepeatable(timeline.past().clone(), problem)));
        }
        if let Some(crash) = timeline.machine().crash() {
            return Err(Box::new(Finding::Crash(timeline.past().clone(), crash.clone())));
        }
        if timeline.position() > start {
            self.ticks.fetch_add((timeline.position() - start).into(), Relaxed);
            if self.plays.fetch_add(1, Relaxed) < SAMPLES as u64
                && let Ok(mut samples) = self.samples.lock()
            {
                samples.push(timeline.past().clone());
            }
        }
        Ok(())
    }
}
