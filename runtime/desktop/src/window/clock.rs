use std::time::{Duration, Instant};

const TICKS_PER_SECOND: u64 = 60;
/// The most ticks that run back to back. Any more that are owed are dropped.
const MAX_CATCH_UP: u64 = 4;

/// Says when ticks are due. Each deadline is counted from the first, so lateness never adds up.
pub struct Clock {
    start: Instant,
    /// Deadlines that have passed, whether their ticks ran or not.
    passed: u64,
    dropped: u64,
}

impl Clock {
    /// A clock whose first tick is due at `start`.
    pub fn new(start: Instant) -> Self {
        Self { start, passed: 0, dropped: 0 }
    }

    pub fn next_deadline(&self) -> Instant {
        self.start + Duration::from_secs(self.passed) / TICKS_PER_SECOND as u32
    }

    /// How many ticks to run now.
    pub fn take_due(&mut self, now: Instant) -> u64 {
        let mut owed = 0_u64;
        while self.next_deadline() <= now {
            self.passed += 1;
            owed += 1;
        }
        self.dropped += owed.saturating_sub(MAX_CATCH_UP);
        owed.min(MAX_CATCH_UP)
    }

    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    pub fn start(&self) -> Instant {
        self.start
    }
}
