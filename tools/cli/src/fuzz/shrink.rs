//! Cutting a replay down to what its crash needs.

use std::time::{Duration, Instant};

use recre8::{Button, MAX_PLAYERS};
use recre8_machine::replay::Replay;
use recre8_machine::{Crash, Input, PowerOn, Timeline};
use recre8_player::Code;

pub const TIME_LIMIT: Duration = Duration::from_secs(30);

/// A replay with the same crash, from which no run of ticks and no button can be taken, time allowing.
pub fn shrink(code: &Code, found: Replay, crash: Crash) -> (Replay, Crash) {
    let mut shrinker = Shrinker {
        timeline: Timeline::new(code.program(), found.start.clone()),
        start: found.start,
        inputs: found.inputs,
        crash,
        started: Instant::now(),
    };
    shrinker.simplify_start();
    loop {
        let before = shrinker.inputs.clone();
        shrinker.edit_runs(|inputs, run| drop(inputs.drain(run)));
        for player in (0..MAX_PLAYERS).rev() {
            for button in Button::ALL {
                shrinker.edit_runs(|inputs, run| {
                    inputs[run].iter_mut().for_each(|input| input.0[player].set(button, false))
                });
            }
        }
        if shrinker.inputs == before {
            break;
        }
    }
    let mut replay = Replay::new(shrinker.start);
    replay.inputs = shrinker.inputs;
    (replay, shrinker.crash)
}

struct Shrinker {
    timeline: Timeline,
    start: PowerOn,
    inputs: Vec<Input>,
    crash: Crash,
    started: Instant,
}

impl Shrinker {
    fn simplify_start(&mut self) {
        for start in [PowerOn::default(), PowerOn { seed: self.start.seed, save: Vec::new() }] {
            self.timeline.restart(start.clone());
            if self.keep_if_it_crashes(self.inputs.clone()) {
                self.start = start;
                return;
            }
        }
        self.timeline.restart(self.start.clone());
    }

    /// Tries `edit` on runs of ticks, from the whole replay down to single ones. It goes from the end,
    /// because a change there leaves the least to play again.
    fn edit_runs(&mut self, edit: impl Fn(&mut Vec<Input>, std::ops::Range<usize>)) {
        let mut length = self.inputs.len().next_power_of_two();
        while length > 0 {
            let mut end = self.inputs.len();
            while end > 0 && self.started.elapsed() < TIME_LIMIT {
                let (start, mut candidate) = (end.saturating_sub(length), self.inputs.clone());
                edit(&mut candidate, start..end);
                if candidate != self.inputs {
                    self.keep_if_it_crashes(candidate);
                }
                end = start.min(self.inputs.len());
            }
            length /= 2;
        }
    }

    fn keep_if_it_crashes(&mut self, mut candidate: Vec<Input>) -> bool {
        let played = &self.timeline.past().inputs;
        let shared =
            played.iter().zip(&candidate).take_while(|(played, wanted)| played == wanted).count();
        self.timeline.seek(shared as u32);
        self.timeline.set_future(&candidate[shared..]);
        self.timeline.seek(candidate.len() as u32);

        // A panic's message may hold numbers that change, so its place is what tells it.
        let is_same = |crash: &&Crash| {
            crash.place == self.crash.place
                && (crash.place.is_some() || crash.message == self.crash.message)
        };
        let Some(crash) = self.timeline.machine().crash().filter(is_same) else { return false };
        candidate.truncate(crash.frame as usize);
        (self.inputs, self.crash) = (candidate, crash.clone());
        true
    }
}
