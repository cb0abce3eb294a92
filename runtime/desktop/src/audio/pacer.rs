use std::time::{Duration, Instant};

/// No real device takes this much sound ahead of twice the time that has passed.
const IMPOSSIBLE_LEAD: Duration = Duration::from_millis(500);

/// Lends a clock to a device that has none. ALSA's `null` and `file` devices take sound as fast as
/// it comes, which would use a whole core and fill a disk with silence.
pub struct Pacer {
    start: Instant,
    taken: Duration,
    has_no_clock: bool,
}

impl Pacer {
    pub fn new(start: Instant) -> Self {
        Self { start, taken: Duration::ZERO, has_no_clock: false }
    }

    /// How long to wait before giving the device `sound` more. For a real one, never.
    pub fn wait(&mut self, now: Instant, sound: Duration) -> Duration {
        if !self.has_no_clock && self.taken > 2 * (now - self.start) + IMPOSSIBLE_LEAD + 4 * sound {
            *self = Self { has_no_clock: true, ..Self::new(now) };
        }
        let due = self.start + self.taken;
        self.taken += sound;
        if self.has_no_clock { due - now } else { Duration::ZERO }
    }
}
