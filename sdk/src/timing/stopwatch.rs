use super::{seconds, share, ticks};
use crate::{Context, Graphics, TAU, sin};

/// The time since something began, and the rhythms that follow from it.
///
/// [`Context::time`] and [`Graphics::time`] give the one that has run since power-on.
///
/// ```
/// # use recre8::*;
/// # fn draw(gfx: &mut Graphics) {
/// const FLAME: [SpriteId; 3] = [SpriteId(4), SpriteId(5), SpriteId(6)];
/// let time = gfx.time();
/// gfx.sprite(time.cycle(&FLAME, 0.1), 60, 60.0 + 2.0 * time.wave(1.5));
/// if time.blink(0.75, 0.25) {
///     gfx.print("Press Ⓐ", 50, 100, Color::WHITE);
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stopwatch(u32);

impl Stopwatch {
    /// A stopwatch at zero.
    #[must_use]
    pub const fn new() -> Self {
        Self(0)
    }

    /// A stopwatch that has run for so many ticks.
    #[must_use]
    pub const fn from_ticks(ticks: u32) -> Self {
        Self(ticks)
    }

    /// Adds one tick.
    pub const fn tick(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// How long it has run, in ticks.
    #[must_use]
    pub const fn ticks(self) -> u32 {
        self.0
    }

    /// How long it has run, in seconds.
    #[must_use]
    pub const fn seconds(self) -> f32 {
        seconds(self.0)
    }

    /// A copy that is `seconds` further on, to keep two things from moving in step.
    #[must_use]
    pub const fn ahead(self, seconds: f32) -> Self {
        Self(self.0.saturating_add(ticks(seconds)))
    }

    /// The time since it reached `seconds`, which is zero until then.
    #[must_use]
    pub const fn after(self, seconds: f32) -> Self {
        Self(self.0.saturating_sub(ticks(seconds)))
    }

    /// Whether it has run for at least `seconds`.
    #[must_use]
    pub const fn has_reached(self, seconds: f32) -> bool {
        self.0 >= ticks(seconds)
    }

    /// Whether it reached `seconds` on this very tick.
    #[must_use]
    pub const fn just_reached(self, seconds: f32) -> bool {
        self.0 == ticks(seconds)
    }

    /// Goes from 0 to 1 over its first `seconds`, and stays there.
    #[must_use]
    pub const fn progress(self, seconds: f32) -> f32 {
        share(self.0, ticks(seconds))
    }

    /// True for one tick in each `seconds`, starting at zero.
    #[must_use]
    pub const fn every(self, seconds: f32) -> bool {
        self.0.is_multiple_of(period(seconds))
    }

    /// True for `on` seconds, then false for `off`, over and over.
    #[must_use]
    pub const fn blink(self, on: f32, off: f32) -> bool {
        match self.0.checked_rem(ticks(on).saturating_add(ticks(off))) {
            Some(phase) => phase < ticks(on),
            None => true,
        }
    }

    /// Each of `frames` in turn, for `seconds` each, over and over. They can be sprites, colours or numbers.
    ///
    /// # Panics
    ///
    /// If there are no frames.
    #[must_use]
    #[track_caller]
    pub const fn cycle<T: Copy>(self, frames: &[T], seconds: f32) -> T {
        assert!(!frames.is_empty(), "`cycle` needs at least one frame");
        frames[(self.0 / period(seconds)) as usize % frames.len()]
    }

    /// Swings smoothly between -1 and 1, once in each `seconds`. It starts at 0, rising.
    #[must_use]
    pub fn wave(self, seconds: f32) -> f32 {
        let period = period(seconds);
        sin(TAU * share(self.0 % period, period))
    }
}

/// Nothing repeats faster than the ticks do.
const fn period(seconds: f32) -> u32 {
    match ticks(seconds) {
        0 => 1,
        ticks => ticks,
    }
}

impl Context<'_> {
    /// The time since power-on.
    #[must_use]
    pub fn time(&self) -> Stopwatch {
        Stopwatch(self.frame())
    }
}

impl Graphics<'_> {
    /// The time since power-on, for things that blink, sway or cycle through frames.
    #[must_use]
    pub fn time(&self) -> Stopwatch {
        Stopwatch(self.frame())
    }
}
