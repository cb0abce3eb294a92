use super::{Stopwatch, seconds, share, ticks};

/// A countdown, for a reload, a shield or a fuse. The default one has already run out.
///
/// ```
/// use recre8::timing::Timer;
///
/// let mut fuse = Timer::new(0.5);
/// let bangs = (0..100).filter(|_| fuse.tick()).count();
/// assert_eq!(bangs, 1);
/// assert!(!fuse.is_running());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timer {
    pub(crate) left: u32,
    pub(crate) length: u32,
}

impl Timer {
    /// A timer that is not running.
    pub const DONE: Self = Self { left: 0, length: 0 };

    /// A timer that runs for `seconds` from now. To start one again, assign a new one.
    ///
    /// One of no time is not running, but its first [`tick`](Self::tick) is still true.
    #[must_use]
    pub const fn new(seconds: f32) -> Self {
        let length = ticks(seconds);
        Self { left: if length == 0 { 1 } else { length }, length }
    }

    /// Counts one tick. Returns true once, on the tick when it runs out.
    pub const fn tick(&mut self) -> bool {
        let runs_out = self.left == 1;
        self.left = self.left.saturating_sub(1);
        runs_out
    }

    /// Whether it has time left.
    #[must_use]
    pub const fn is_running(self) -> bool {
        self.left > 0 && self.length > 0
    }

    /// The time that is left.
    #[must_use]
    pub const fn seconds_left(self) -> f32 {
        if self.is_running() { seconds(self.left) } else { 0.0 }
    }

    /// How much of it has passed, from 0 to 1.
    #[must_use]
    pub const fn progress(self) -> f32 {
        share(self.elapsed().ticks(), self.length)
    }

    /// The time since it started, to blink or cycle by. It stops when the timer does.
    #[must_use]
    pub const fn elapsed(self) -> Stopwatch {
        Stopwatch::from_ticks(self.length.saturating_sub(self.left))
    }
}
