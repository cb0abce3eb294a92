use crate::TICKS_PER_SECOND;

/// Counts down in whole ticks, so that a window is as long on every attempt.
///
/// A [`Timer`](crate::timing::Timer) gives any time above zero a whole tick. Here a time under half a
/// tick is none, and games' replays depend on that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Countdown(u16);

impl Countdown {
    pub(super) const OFF: Self = Self(0);

    /// Runs for this tick and the next ones, `seconds` in all.
    pub(super) fn lasting(seconds: f32) -> Self {
        Self((seconds * TICKS_PER_SECOND as f32 + 0.5) as u16)
    }

    /// Runs for `seconds` beyond this tick.
    pub(super) fn beyond(seconds: f32) -> Self {
        Self(Self::lasting(seconds).0.saturating_add(1))
    }

    pub(super) fn at_least_one_tick(self) -> Self {
        Self(self.0.max(1))
    }

    pub(super) fn is_running(self) -> bool {
        self.0 > 0
    }

    pub(super) fn tick(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }
}
