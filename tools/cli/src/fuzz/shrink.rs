//! Cutting a replay down to what its crash needs.

use std::time::{Duration, Instant};

use recre8::{Button, MAX_PLAYERS};
use recre8_machine::replay::Replay;
use recre8_machine::{Crash, Pointer, PointerButton, PowerOn, Start, TickInput, Timeline};
use recre8_player::Code;

use super::checkpoints::{last_made, resume};

pub const TIME_LIMIT: Duration = Duration::from_secs(30);
/// How many of the checkpoints before a crash are tried as its start.
const CHECKPOINTS_TO_TRY: usize = 4;

/// A replay with the same crash, from which no run of ticks, button, move or letter can be taken, time allowing.
/// It starts from a checkpoint, if the crash still happens from there.
pub fn shrink(code: &Code, found: Replay, crash: Crash) -> (Replay, Crash) {
    let mut shrinker = Shrinker {
        timeline: Timeline::starting(code.program(), found.full_start()),
        start: found.full_start(),
        inputs: found.ticks().collect(),
        crash,
        started: Instant::now(),
    };
    shrinker.start_from_a_checkpoint();
    shrinker.simplify_start();
    loop {
        let before = shrinker.inputs.clone();
        shrinker.edit_runs(|inputs, run| drop(inputs.drain(run)));
        for player in (0..MAX_PLAYERS).rev() {
            for button in Button::ALL {
                shrinker.edit_runs(|inputs, run| {
                    inputs[run].iter_mut().for_each(|input| input.pads.0[player].set(button, false))
                });
            }
        }
        shrinker.simplify_pointer();
        shrinker.simplify_words();
        if shrinker.inputs == before {
            break;
        }
    }
    let mut replay = Replay::starting(shrinker.start);
    for input in &shrinker.inputs {
        replay.push(input);
    }
    (replay, shrinker.crash)
}

struct Shrinker {
    timeline: Timeline,
    start: Start,
    inputs: Vec<TickInput>,
    crash: Crash,
    started: Instant,
}

impl Shrinker {
    /// The latest may not do: a crash can depend on something that a checkpoint leaves out.
    fn start_from_a_checkpoint(&mut self) {
        let mut latest: Vec<(u32, Start)> = Vec::new();
        self.timeline.set_future_ticks(self.inputs.clone());
        while self.timeline.step() {
            self.timeline.take_log();
            if let Some((position, start)) = last_made(&self.timeline)
                && position == self.timeline.position()
            {
                latest.insert(0, (position, start.clone()));
                latest.truncate(CHECKPOINTS_TO_TRY);
            }
        }
        for (position, start) in latest {
            let since = self.inputs[position as usize..].to_vec();
            if resume(&mut self.timeline, start.clone()) && self.keep_if_it_crashes(since) {
                self.start = start;
                return;
            }
        }
    }

    fn simplify_start(&mut self) {
        let seed = self.start.power_on.seed;
        for power_on in [PowerOn::default(), PowerOn { seed, save: Vec::new() }] {
            let mut start = self.start.clone();
            start.power_on = power_on;
            self.timeline.restart_from(start.clone());
            if self.keep_if_it_crashes(self.inputs.clone()) {
                self.start = start;
                return;
            }
        }
        self.timeline.restart_from(self.start.clone());
    }

    fn simplify_pointer(&mut self) {
        for &button in PointerButton::ALL {
            self.edit_runs(|inputs, run| {
                inputs[run]
                    .iter_mut()
                    .for_each(|input| input.pointer = input.pointer.without(button))
            });
        }
        self.edit_runs(|inputs, run| {
            let before =
                inputs[..run.start].last().map_or(Pointer::default(), |input| input.pointer);
            // No player can hold a button while the pointer is away.
            for input in &mut inputs[run] {
                if before.pos().is_some() || input.pointer == input.pointer.released() {
                    input.pointer = input.pointer.moved_to(before);
                }
            }
        });
    }

    fn simplify_words(&mut self) {
        self.edit_runs(|inputs, run| {
            inputs[run].iter_mut().for_each(|input| *input = input.without_words())
        });
        for place in (0..self.inputs.len()).rev() {
            let text = self.inputs.get(place).map_or("", TickInput::text);
            for (at, _) in text.to_owned().char_indices().rev() {
                let Some(input) =
                    self.inputs.get(place).filter(|_| self.started.elapsed() < TIME_LIMIT)
                else {
                    break;
                };
                let (mut shorter, mut text) = (input.without_words(), input.text().to_owned());
                text.remove(at);
                shorter.add_text(&text);
                shorter.choose(input.choice().unwrap_or_default());
                let mut candidate = self.inputs.clone();
                candidate[place] = shorter;
                self.keep_if_it_crashes(candidate);
            }
        }
    }

    /// Tries `edit` on runs of ticks, from the whole replay down to single ones. It goes from the end,
    /// because a change there leaves the least to play again.
    fn edit_runs(&mut self, edit: impl Fn(&mut Vec<TickInput>, std::ops::Range<usize>)) {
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

    fn keep_if_it_crashes(&mut self, mut candidate: Vec<TickInput>) -> bool {
        let played = self.timeline.past().ticks();
        let shared =
            played.zip(&candidate).take_while(|(played, wanted)| played == *wanted).count();
        self.timeline.seek(shared as u32);
        self.timeline.set_future_ticks(candidate[shared..].iter().cloned());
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
