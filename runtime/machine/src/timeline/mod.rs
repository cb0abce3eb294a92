//! A run as a line of inputs with snapshots along it. Rewinding, reloading at the same moment, GIFs of
//! the past and crash hunting are all moves along one of these.

mod keyframes;

use keyframes::Keyframes;

use crate::replay::Replay;
use crate::{Input, Machine, PowerOn, Program};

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
    future: Vec<Input>,
    keyframes: Keyframes,
}

impl Timeline {
    /// Powers on.
    #[must_use]
    pub fn new(program: Box<dyn Program>, start: PowerOn) -> Self {
        let machine = Machine::power_on(program, &start);
        Self {
            machine,
            past: Replay::new(start),
            future: Vec::new(),
            keyframes: Keyframes::default(),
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
        self.keyframes.bytes()
            + size_of_val(&self.past.inputs[..])
            + size_of_val(&self.past.marks[..])
    }

    /// The ticks after now.
    pub fn future(&self) -> impl Iterator<Item = Input> + '_ {
        self.future.iter().rev().copied()
    }

    /// Replaces the ticks after now.
    pub fn set_future(&mut self, inputs: &[Input]) {
        self.keyframes.forget_after(self.position());
        self.future = inputs.iter().rev().copied().collect();
    }

    /// Runs one tick with these buttons, and forgets any ticks that were ahead. After a crash it does
    /// nothing.
    pub fn play(&mut self, input: Input) {
        if self.machine.crash().is_none() {
            self.set_future(&[]);
            self.run(input);
        }
    }

    /// Runs the next of the ticks that are ahead. Returns whether there was one to run.
    pub fn step(&mut self) -> bool {
        let next = self.future.pop_if(|_| self.machine.crash().is_none());
        next.map(|input| self.run(input)).is_some()
    }

    fn run(&mut self, input: Input) {
        self.keyframes.offer(&mut self.machine);
        // The machine remembers a crash.
        let _ = self.machine.tick(input);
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
        let is_going_back = position < self.position() && self.can_seek();
        if is_going_back {
            self.go_back_to_snapshot(position);
        }
        let mut finished = true;
        while finished && self.position() < position {
            // Rewinding asks for the tick before next, so leave snapshots ever closer to this one.
            if is_going_back && (position - self.position()).is_power_of_two() {
                self.keyframes.add_nearby(&mut self.machine);
            }
            self.machine.take_log();
            if !self.step() {
                break;
            }
            finished = self.position() == position || has_time();
        }
        if self.machine.crash().is_none() {
            self.machine.take_log();
        }
        self.machine.voices = voices;
        self.machine.restart_voices();
        finished
    }

    fn go_back_to_snapshot(&mut self, position: u32) {
        let restored =
            self.keyframes.latest(position).is_some_and(|snapshot| self.machine.restore(snapshot));
        if !restored {
            self.machine.reset(&self.past.start);
        }
        self.move_past_to_future();
    }

    fn move_past_to_future(&mut self) {
        let now = self.position();
        self.future.extend(self.past.inputs.iter().skip(now as usize).rev());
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
        self.machine.take_log();
    }

    /// Powers on again, with no history.
    pub fn restart(&mut self, start: PowerOn) {
        self.machine.reset(&start);
        self.past = Replay::new(start);
        self.future.clear();
        self.keyframes.clear();
    }

    /// Powers on with another build of the cart. The whole run is then ahead, to seek along.
    pub fn replace_program(&mut self, program: Box<dyn Program>) {
        *self.machine.program_mut() = program;
        self.machine.reset(&self.past.start);
        self.keyframes.clear();
        self.move_past_to_future();
    }

    /// Plays `inputs`, rolls back and plays them again. Returns the first frame that came out
    /// differently, which a deterministic cart never has.
    pub fn play_twice(&mut self, inputs: &[Input]) -> Option<u32> {
        let start = self.position();
        self.set_future(inputs);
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
