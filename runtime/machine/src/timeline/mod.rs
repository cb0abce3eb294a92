//! A run as a line of inputs with snapshots along it. Rewinding, reloading at the same moment, GIFs of
//! the past and crash hunting are all moves along one of these.

mod checkpoints;
mod frame_hashes;
mod keyframes;

pub(crate) use checkpoints::Checkpoints;
use frame_hashes::FrameHashes;
use keyframes::Keyframes;

use crate::replay::Replay;
use crate::sound::Voices;
use crate::{Input, Machine, PowerOn, Program, Rerun, Start, TickInput};

/// A machine that can go to any moment of its own run.
///
/// ```
/// # use recre8::*;
/// # use recre8_machine::*;
/// # #[derive(Clone)]
/// # struct Dice(u8);
/// # impl Game for Dice {
/// #     fn update(&mut self, ctx: &mut Context) { self.0 = ctx.random(0..16); }
/// #     fn draw(&self, gfx: &mut Graphics) { gfx.clear(Color::new(self.0)); }
/// # }
/// # game!(Dice(0));
/// let mut timeline = Timeline::new(Box::new(Native::new(cart)), PowerOn::default());
/// (0..500).for_each(|_| timeline.play(Input::NONE));
/// let last = timeline.machine().picture();
/// timeline.seek(10);
/// timeline.seek(500);
/// assert_eq!(timeline.machine().picture(), last);
/// ```
pub struct Timeline {
    machine: Machine,
    /// The ticks up to now.
    past: Replay,
    /// The ticks after now, the next one last.
    future: Vec<TickInput>,
    keyframes: Keyframes,
    /// Those that this build has made in its ticks.
    checkpoints: Checkpoints,
    frame_hashes: FrameHashes,
    /// Where the last seek that went back was going, which it may take several calls to reach.
    rewind_target: Option<u32>,
}

impl Timeline {
    /// Powers on.
    #[must_use]
    pub fn new(program: Box<dyn Program>, start: PowerOn) -> Self {
        Self::starting(program, start.into())
    }

    /// Like [`new`](Self::new), for a run that may start from a checkpoint.
    #[must_use]
    pub fn starting(program: Box<dyn Program>, start: Start) -> Self {
        Self {
            machine: Machine::starting(program, &start),
            past: Replay::starting(start),
            rewind_target: None,
            future: Vec::new(),
            keyframes: Keyframes::default(),
            checkpoints: Checkpoints::default(),
            frame_hashes: FrameHashes::default(),
        }
    }

    /// Takes no more snapshots, for a run that is not expected to go back. It still can, from power-on.
    pub fn stop_taking_snapshots(&mut self) {
        self.keyframes.disable();
    }

    /// The machine, as it is now.
    #[must_use]
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// See [`Machine::enable_sound`].
    pub fn enable_sound(&mut self) {
        self.machine.enable_sound();
    }

    pub(crate) fn voices(&mut self) -> &mut Option<Voices> {
        &mut self.machine.voices
    }

    /// See [`Machine::take_log`]. Ticks that a seek runs log nothing.
    pub fn take_log(&mut self) -> Vec<String> {
        self.machine.take_log()
    }

    /// The run from power-on until now, a tick that crashed included.
    #[must_use]
    pub fn past(&self) -> &Replay {
        &self.past
    }

    /// How many ticks are behind, one that crashed included.
    #[must_use]
    pub fn position(&self) -> u32 {
        self.machine.crash().map_or(self.machine.frame(), |crash| crash.frame)
    }

    /// The position of the last tick that is known.
    #[must_use]
    pub fn end(&self) -> u32 {
        self.position() + self.future.len() as u32
    }

    /// Whether it can go back. A run of over 24 hours has outgrown its recording, and can't.
    #[must_use]
    pub fn can_seek(&self) -> bool {
        self.past.inputs.len() == self.position() as usize
    }

    /// About how much memory the inputs and the snapshots take.
    #[must_use]
    pub fn history_bytes(&self) -> usize {
        self.keyframes.bytes() + self.frame_hashes.bytes() + self.past.bytes()
    }

    /// The buttons of the ticks after now.
    pub fn future(&self) -> impl Iterator<Item = Input> + '_ {
        self.future_ticks().map(|input| input.pads)
    }

    /// All of the input of the ticks after now.
    pub fn future_ticks(&self) -> impl Iterator<Item = &TickInput> {
        self.future.iter().rev()
    }

    /// Replaces the ticks after now with ticks of these buttons.
    pub fn set_future(&mut self, inputs: &[Input]) {
        self.set_future_ticks(inputs.iter().copied().map(TickInput::from));
    }

    /// Replaces the ticks after now.
    pub fn set_future_ticks(&mut self, ticks: impl IntoIterator<Item = TickInput>) {
        self.keyframes.forget_after(self.position());
        self.checkpoints.forget_after(self.position());
        self.frame_hashes.forget_after(self.position());
        self.future = ticks.into_iter().collect();
        self.future.reverse();
        self.rewind_target = None;
    }

    /// Runs one tick with these buttons, and forgets any ticks that were ahead. After a crash it does
    /// nothing.
    pub fn play(&mut self, input: Input) {
        self.play_with(input.into());
    }

    /// Like [`play`](Self::play), with the pointer and typed text too.
    pub fn play_with(&mut self, input: TickInput) {
        if self.machine.crash().is_none() {
            self.set_future(&[]);
            self.run(input);
        }
    }

    /// Runs the next of the ticks that are ahead. Returns whether there was one to run.
    pub fn step(&mut self) -> bool {
        let Some(input) = self.future.pop_if(|_| self.machine.crash().is_none()) else {
            return false;
        };
        self.run(input);
        true
    }

    fn run(&mut self, input: TickInput) {
        self.keyframes.offer(&mut self.machine);
        // The machine remembers a crash.
        if self.machine.tick_with(input).is_ok() && self.keyframes.is_enabled() {
            let (frame, hardware) = (self.machine.frame(), self.machine.hardware());
            self.frame_hashes.set(frame, hardware.quick_hash());
            if let Some((_, start)) =
                hardware.resumption.made.as_ref().filter(|made| made.0 == frame)
            {
                self.checkpoints.add(frame, start.clone());
            }
        }
        self.past.record(&self.machine);
    }

    /// Goes to `position`, or as near as the end or a crash allows.
    pub fn seek(&mut self, position: u32) {
        self.seek_while(position, || true);
    }

    /// Like [`seek`](Self::seek), but stops early once `has_time` says no. Returns whether it finished;
    /// calling it again carries on.
    pub fn seek_while(&mut self, position: u32, mut has_time: impl FnMut() -> bool) -> bool {
        let voices = self.machine.voices.take();
        if position < self.position() && self.can_seek() {
            self.rewind_target = Some(position);
            self.go_back_to_snapshot(position);
        }
        let is_going_back = self.rewind_target == Some(position);
        let mut finished = true;
        while finished && self.position() < position {
            // A rewind will ask for the ticks just before this target next.
            if is_going_back && self.machine.crash().is_none() {
                self.keyframes.offer_nearby(&mut self.machine, position);
            }
            self.machine.discard_log();
            if !self.step() {
                break;
            }
            finished = self.position() == position || self.machine.crash().is_some() || has_time();
        }
        if self.machine.crash().is_none() {
            self.machine.discard_log();
        }
        self.machine.voices = voices;
        self.machine.restart_voices();
        finished
    }

    /// After a seek has gone back, uses spare time to take the snapshots that the next steps back will
    /// need. The machine is left as it was.
    pub(crate) fn prepare_to_go_back(&mut self, mut has_time: impl FnMut() -> bool) {
        let now = self.position();
        if self.rewind_target != Some(now) || !self.keyframes.has_room_nearby() {
            return;
        }
        let Some(goal) = self.keyframes.last_missing_before(now) else { return };
        let Some(from) = self.keyframes.latest(goal).filter(|_| has_time()).cloned() else {
            return;
        };
        let Some(here) = self.machine.snapshot() else { return };
        let voices = self.machine.voices.take();
        let mut is_going = self.machine.restore(&from);
        while is_going {
            self.keyframes.offer_nearby(&mut self.machine, goal);
            let input = self.past.tick(self.machine.frame() as usize);
            is_going =
                self.machine.tick_with(input).is_ok() && self.machine.frame() < goal && has_time();
        }
        self.keyframes.add_nearby(&mut self.machine);
        self.machine.restore(&here);
        self.machine.voices = voices;
    }

    fn go_back_to_snapshot(&mut self, position: u32) {
        self.keyframes.keep_nearby(position);
        let restored =
            self.keyframes.latest(position).is_some_and(|snapshot| self.machine.restore(snapshot));
        if !restored {
            self.machine.reset_from(&self.past.full_start());
        }
        self.move_past_to_future();
    }

    fn move_past_to_future(&mut self) {
        let now = self.position();
        let undone = self.past.inputs.len().saturating_sub(now as usize);
        self.future.extend(self.past.ticks().rev().take(undone));
        self.past.truncate(now);
    }

    /// Runs the ticks from `position` until now again, with sound if it is enabled, and shows `watch`
    /// the machine after each.
    pub fn review(&mut self, position: u32, mut watch: impl FnMut(&Machine)) {
        let now = self.position();
        self.seek(position.min(now));
        while self.position() < now && self.step() && self.machine.crash().is_none() {
            watch(&self.machine);
        }
        self.machine.discard_log();
    }

    /// Powers on again, with no history.
    pub fn restart(&mut self, start: PowerOn) {
        self.restart_from(start.into());
    }

    /// Like [`restart`](Self::restart), for a run that may start from a checkpoint.
    pub fn restart_from(&mut self, start: Start) {
        self.frame_hashes = FrameHashes::default();
        self.restart_with(None, start, Vec::new());
    }

    /// Powers on from `start`, with `program` if there is a new one, and with `ticks` ahead.
    pub(crate) fn restart_with(
        &mut self,
        program: Option<Box<dyn Program>>,
        start: Start,
        mut ticks: Vec<TickInput>,
    ) {
        if let Some(program) = program {
            *self.machine.program_mut() = program;
        }
        if start != self.past.full_start() {
            self.frame_hashes = FrameHashes::default();
        }
        self.machine.reset_from(&start);
        ticks.reverse();
        (self.past, self.future) = (Replay::starting(start), ticks);
        (self.rewind_target, self.frame_hashes.first_difference) = (None, None);
        self.checkpoints = Checkpoints::default();
        self.keyframes.clear();
    }

    /// The input of every tick, behind and ahead.
    pub(crate) fn all_ticks(&self) -> impl Iterator<Item = TickInput> {
        self.past.ticks().chain(self.future_ticks().cloned())
    }

    pub(crate) fn checkpoints(&self) -> &Checkpoints {
        &self.checkpoints
    }

    /// The first frame that has looked different since the program was replaced.
    pub(crate) fn first_difference(&self) -> Option<u32> {
        self.frame_hashes.first_difference
    }

    /// A second machine, running another instance of the same `program`, that has yet to run the ticks
    /// from `from` or earlier, until `to`.
    pub(crate) fn rerun(&self, program: Box<dyn Program>, from: u32, to: u32) -> Rerun {
        let start = self.past.full_start();
        let mut machine = Machine::starting(program, &start);
        if self.keyframes.latest(from).is_some_and(|snapshot| !machine.restore(snapshot)) {
            machine.reset_from(&start);
        }
        let ticks = self.all_ticks().take(to as usize).skip(machine.frame() as usize).collect();
        Rerun::new(machine, ticks)
    }

    /// Powers on with another build of the cart. The whole run is then ahead, to seek along.
    pub fn replace_program(&mut self, program: Box<dyn Program>) {
        self.restart_with(Some(program), self.past.full_start(), self.all_ticks().collect());
    }

    /// Plays `inputs`, rolls back and plays them again. Returns the first frame that came out
    /// differently, which a deterministic cart never has.
    pub fn play_twice(&mut self, inputs: &[Input]) -> Option<u32> {
        self.play_twice_with(inputs.iter().copied().map(TickInput::from))
    }

    /// Like [`play_twice`](Self::play_twice), with the pointer and typed text too.
    pub fn play_twice_with(&mut self, ticks: impl IntoIterator<Item = TickInput>) -> Option<u32> {
        let start = self.position();
        self.set_future_ticks(ticks);
        let once = |timeline: &mut Self| {
            timeline.seek(start);
            let outcome = |machine: &Machine| (machine.picture().hash(), machine.crash().is_some());
            std::iter::from_fn(|| timeline.step().then(|| outcome(&timeline.machine)))
                .collect::<Vec<_>>()
        };
        let (first, second) = (once(self), once(self));
        let same = first.iter().zip(&second).take_while(|(first, second)| first == second).count();
        (first != second).then_some(start + same as u32 + 1)
    }
}
