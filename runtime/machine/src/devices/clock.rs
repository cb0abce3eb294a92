//! When ticks are due.

use std::time::Duration;

use recre8::TICKS_PER_SECOND;

/// The most ticks that run back to back. Any more that are owed are dropped.
const MAX_CATCH_UP: u64 = 4;

/// Counts 60 ticks to a second. Each time is counted from the first tick, so lateness never adds up.
///
/// ```
/// use std::time::Duration;
///
/// let mut clock = recre8_machine::devices::Clock::default();
/// assert_eq!([0, 10, 40].map(|ms| clock.take_due(Duration::from_millis(ms))), [1, 0, 2]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// Deadlines that have passed, whether their ticks ran or not.
    passed: u64,
    dropped: u64,
    last_refresh: Duration,
}

impl Clock {
    /// When the next tick is due.
    #[must_use]
    pub fn next_deadline(&self) -> Duration {
        Duration::from_secs(self.passed) / TICKS_PER_SECOND
    }

    /// How many ticks to run `now`, for a front end that sleeps until each deadline.
    pub fn take_due(&mut self, now: Duration) -> u64 {
        // A deadline is rounded down to a nanosecond, and has passed on that nanosecond.
        let deadlines =
            ((now.as_nanos() + 1) * u128::from(TICKS_PER_SECOND) - 1) / 1_000_000_000 + 1;
        self.take((deadlines as u64).saturating_sub(self.passed))
    }

    /// How many ticks to run `now`, for a front end that is woken by its monitor.
    pub fn take_due_at_refresh(&mut self, now: Duration) -> u64 {
        let ticks = |time: Duration| time.as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let since = ticks(now.saturating_sub(std::mem::replace(&mut self.last_refresh, now)));
        let owed = ticks(now) + 1.0 - self.passed as f64;
        // On a 60 Hz monitor, rounding alone would stutter between 0 and 2 whenever half a tick was owed.
        let is_in_step = (since - 1.0).abs() < 0.25 && (owed - 1.0).abs() < 0.9;
        self.take(if is_in_step { 1 } else { (owed + 0.5) as u64 })
    }

    /// How many ticks were given up after stalls.
    #[must_use]
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    fn take(&mut self, owed: u64) -> u64 {
        self.passed += owed;
        self.dropped += owed.saturating_sub(MAX_CATCH_UP);
        owed.min(MAX_CATCH_UP)
    }
}
