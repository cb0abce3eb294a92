//! Cutting a replay down to what its crash needs.

use std::time::Instant;

use recre8::{Button, MAX_PLAYERS};
use recre8_machine::replay::Replay;
use recre8_machine::{Crash, Pointer, PointerButton, PowerOn, Start, TickInput, Timeline};
use recre8_player::Code;

use super::checkpoints::just_made;

/// How many of the checkpoints before a crash are tried as its start.
const CHECKPOINTS_TO_TRY: usize = 4;

/// A replay with the same crash, from which no run of ticks, button, move or letter can be taken, or as near
/// to that as it has come by `deadline`. It starts from a checkpoint, if the crash still happens from there.
pub fn shrink(code: &Code, found: Replay, crash: Crash, deadline: Instant) -> (Replay, Crash) {
    let mut shrinker = Shrinker {
        timeline: Timeline::starting(code.program(), found.full_start()),
        start: found.full_start(),
        inputs: found.ticks().collect(),
        crash,
        deadline,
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
    deadline: Instant,
}

impl Shrinker {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// The latest may not do: a crash can depend on something that a checkpoint leaves out.
    fn start_from_a_checkpoint(&mut self) {
        let mut latest: Vec<(u32, Start)> = Vec::new();
        self.timeline.set_future_ticks(self.inputs.clone());
        while self.has_time() && self.timeline.step() {
            self.timeline.take_log();
            if let Some(start) = just_made(self.timeline.machine()) {
                latest.insert(0, (self.timeline.position(), start.clone()));
                latest.truncate(CHECKPOINTS_TO_TRY);
            }
        }
        for (position, start) in latest {
            let since = self.inputs[position as usize..].to_vec();
            if self.start_if_it_crashes(start, since) {
                return;
            }
        }
    }

    fn simplify_start(&mut self) {
        let seed = self.start.power_on.seed;
        for power_on in [PowerOn::default(), PowerOn { seed, save: Vec::new() }] {
            let mut start = self.start.clone();
            start.power_on = power_on;
            if self.start_if_it_crashes(start, self.inputs.clone()) {
                return;
            }
        }
        if self.has_time() {
            self.timeline.restart_from(self.start.clone());
        }
    }

    fn start_if_it_crashes(&mut self, start: Start, inputs: Vec<TickInput>) -> bool {
        if !self.has_time() {
            return false;
        }
        self.timeline.restart_from(start.clone());
        // A game may take its checkpoint up in its first tick.
        self.timeline.set_future_ticks(inputs.first().cloned());
        self.timeline.step();
        let crashes = !self.timeline.machine().hardware().has_ignored_checkpoint()
            && self.keep_if_it_crashes(inputs);
        if crashes {
            self.start = start;
        }
        crashes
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
                let Some(input) = self.inputs.get(place).filter(|_| self.has_time()) else {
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
            while end > 0 && self.has_time() {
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
        if !self.seek_in_time(shared) {
            return false;
        }
        self.timeline.set_future_ticks(candidate[shared..].iter().cloned());
        if !self.seek_in_time(candidate.len()) {
            return false;
        }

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

    /// Returns whether it got there before the deadline.
    fn seek_in_time(&mut self, position: usize) -> bool {
        let deadline = self.deadline;
        self.timeline.seek_while(position as u32, || Instant::now() < deadline)
    }
}
