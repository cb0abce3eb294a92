//! What a replay holds.

use super::{HASH_INTERVAL, MAX_TICKS};
use crate::{Checkpoint, Input, Machine, Pointer, PowerOn, Program, ScreenHash, Start, TickInput};

/// Everything but the cart that it takes to make a run again. It parses from text and displays as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The seed and the starting save.
    pub start: PowerOn,
    /// The checkpoint that the run starts from, if any.
    pub checkpoint: Option<Checkpoint>,
    /// The cart that it was recorded in, if it says.
    pub cart: Option<CartName>,
    /// The buttons of each tick. [`ticks`](Self::ticks) has the pointer and the text too.
    pub inputs: Vec<Input>,
    /// What to check along the way, in order of frame.
    pub marks: Vec<Mark>,
    /// The ticks that change the pointer, type or choose something, by their places in `inputs`.
    rich_ticks: Vec<(usize, TickInput)>,
}

/// Which cart a replay was recorded in.
///
/// ```
/// use recre8_machine::replay::{CartName, Replay};
///
/// let mut replay = Replay::default();
/// replay.cart = Some(CartName::new("drift-1", "Drift"));
/// assert!(replay.to_string().starts_with(r#"version 1 # cart "drift-1" "Drift""#));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CartName {
    /// The id that the cart's save is kept under.
    pub id: String,
    /// Its title, for people.
    pub title: String,
}

impl CartName {
    /// A name from its parts.
    #[must_use]
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self { id: id.into(), title: title.into() }
    }
}

/// A comment in the text of a replay, so that it can be carried over to a new text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comment {
    /// How many ticks come before its line.
    pub frame: u32,
    /// Its line, from 1.
    pub line: usize,
    /// What follows the `#`.
    pub text: String,
}

/// Something to check once `frame` ticks have finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// How many ticks come before it.
    pub frame: u32,
    /// Its line in the text, from 1; 0 if it was not read from text.
    pub line: usize,
    /// What to check.
    pub check: Check,
}

/// What a [`Mark`] checks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// The screen had this hash when it was recorded.
    Hash(ScreenHash),
    /// In a test, the screen matches the golden of this name.
    Screen(String),
    /// In a test, the sound since the last such check matches the golden of this name.
    Sound(String),
}

impl Replay {
    /// A replay of no ticks.
    #[must_use]
    pub fn new(start: PowerOn) -> Self {
        Self { start, ..Self::default() }
    }

    /// Like [`new`](Self::new), for a run that may start from a checkpoint.
    #[must_use]
    pub fn starting(start: Start) -> Self {
        Self { checkpoint: start.checkpoint, ..Self::new(start.power_on) }
    }

    /// [`start`](Self::start) and [`checkpoint`](Self::checkpoint) together, for [`Machine::starting`].
    #[must_use]
    pub fn full_start(&self) -> Start {
        Start { power_on: self.start.clone(), checkpoint: self.checkpoint.clone() }
    }

    /// Adds a tick.
    pub fn push(&mut self, input: &TickInput) {
        let place = self.inputs.len();
        // Whoever shortens `inputs` by hand leaves these behind.
        while self.rich_ticks.pop_if(|(at, _)| *at >= place).is_some() {}
        if input.pointer != self.last_pointer() || input.has_words() {
            self.rich_ticks.push((place, input.clone()));
        }
        self.inputs.push(input.pads);
    }

    pub(super) fn last_pointer(&self) -> Pointer {
        self.rich_ticks.last().map(|(_, input)| input.pointer).unwrap_or_default()
    }

    pub(super) fn has_only_pads(&self) -> bool {
        self.rich_ticks.first().is_none_or(|(at, _)| *at >= self.inputs.len())
    }

    /// All of each tick's input.
    pub fn ticks(&self) -> impl DoubleEndedIterator<Item = TickInput> + ExactSizeIterator + '_ {
        (0..self.inputs.len()).map(|place| self.tick(place))
    }

    /// The input at `place` in [`inputs`](Self::inputs).
    pub(crate) fn tick(&self, place: usize) -> TickInput {
        let so_far = &self.rich_ticks[..self.rich_ticks.partition_point(|(at, _)| *at <= place)];
        let mut input = match so_far.last() {
            Some((at, rich)) if *at == place => rich.clone(),
            Some((_, rich)) => rich.without_words(),
            None => TickInput::default(),
        };
        input.pads = self.inputs[place];
        input
    }

    /// About how much memory its ticks and checks take.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.inputs[..])
            + size_of_val(&self.rich_ticks[..])
            + size_of_val(&self.marks[..])
    }

    /// The cart that it was recorded in, if it names one whose id is not `id`.
    #[doc(hidden)]
    #[must_use]
    pub fn other_cart(&self, id: &str) -> Option<&CartName> {
        self.cart.as_ref().filter(|cart| cart.id != id)
    }

    /// Adds the tick that `machine` has just run, or crashed on, with a hash now and then. Ticks
    /// beyond [`MAX_TICKS`] are left out, so that the recording always opens.
    pub fn record(&mut self, machine: &Machine<impl Program>) {
        if self.inputs.len() < MAX_TICKS {
            self.push(machine.hardware().tick_input());
            if machine.crash().is_none() && machine.frame().is_multiple_of(HASH_INTERVAL) {
                self.mark(Check::Hash(machine.picture().hash()));
            }
        }
    }

    /// Adds a check after the last tick.
    pub fn mark(&mut self, check: Check) {
        self.marks.push(Mark { frame: self.inputs.len() as u32, line: 0, check });
    }

    /// The checks that are due once `frame` ticks have finished.
    #[must_use]
    pub fn marks_at(&self, frame: u32) -> &[Mark] {
        let from = self.marks.partition_point(|mark| mark.frame < frame);
        &self.marks[from..self.marks.partition_point(|mark| mark.frame <= frame)]
    }

    /// Forgets everything after the first `frame` ticks.
    pub fn truncate(&mut self, frame: u32) {
        self.inputs.truncate(frame as usize);
        self.rich_ticks.retain(|(at, _)| *at < frame as usize);
        self.marks.retain(|mark| mark.frame <= frame);
    }
}
