//! What a replay looked and sounded like, so that two runs of it can be compared.

use recre8_machine::replay::{Check, Mark, Replay};
use recre8_machine::{Crash, Machine, Program, ScreenHash};

use crate::sound::Heard;

/// One run of a replay.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub(crate) frames: Vec<ScreenHash>,
    /// The lines that the replay's sound goldens would have, one golden after another.
    pub(crate) sound: Vec<String>,
    crash: Option<Crash>,
}

/// Where two runs of a replay part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Difference {
    /// On this frame.
    #[error("frame {0} is the first that differs")]
    Frame(usize),
    /// In the sound, after about so many seconds.
    #[error("after {0} s, the sound differs")]
    Sound(usize),
}

impl Trace {
    /// Plays `replay` to its end or to a crash, and checks nothing.
    pub fn play(program: impl Program, replay: &Replay) -> Self {
        let (mut machine, mut tracer) = (start(program, replay), Tracer::new(replay));
        for input in replay.ticks() {
            if machine.tick_with(input).is_err() {
                break;
            }
            tracer.watch(&machine);
        }
        Self { crash: machine.crash().cloned(), ..tracer.trace }
    }

    /// How many frames were drawn.
    #[must_use]
    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    /// Why the run ended early, if it did.
    #[must_use]
    pub fn crash(&self) -> Option<&Crash> {
        self.crash.as_ref()
    }

    /// Where this run and `other` part, if they do.
    #[must_use]
    pub fn difference(&self, other: &Self) -> Option<Difference> {
        let frame = first_unequal(&self.frames, &other.frames).map(|at| Difference::Frame(at + 1));
        frame.or(first_unequal(&self.sound, &other.sound).map(Difference::Sound))
    }

    pub(crate) fn from_parts(frames: Vec<ScreenHash>, sound: Vec<String>) -> Self {
        Self { frames, sound, crash: None }
    }
}

fn first_unequal<T: PartialEq>(one: &[T], other: &[T]) -> Option<usize> {
    (0..one.len().max(other.len())).find(|&at| one.get(at) != other.get(at))
}

/// Makes a [`Trace`] of a run that something else plays.
pub(crate) struct Tracer<'a> {
    replay: &'a Replay,
    heard: Heard,
    pub trace: Trace,
}

impl<'a> Tracer<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        Self { replay, heard: Heard::default(), trace: Trace::default() }
    }

    /// Call it after each tick.
    pub fn watch(&mut self, machine: &Machine<impl Program>) {
        self.trace.frames.push(machine.picture().hash());
        self.heard.add_tick(machine.samples());
        if self.replay.marks_at(machine.frame()).iter().any(is_sound) {
            self.trace.sound.extend(std::mem::take(&mut self.heard).into_lines());
        }
    }
}

/// A machine at the start of `replay`, which makes sound only if the replay checks it.
pub(crate) fn start<P: Program>(program: P, replay: &Replay) -> Machine<P> {
    let mut machine = Machine::starting(program, &replay.full_start());
    if replay.marks.iter().any(is_sound) {
        machine.enable_sound();
    }
    machine
}

pub(crate) fn is_sound(mark: &Mark) -> bool {
    matches!(mark.check, Check::Sound(_))
}
