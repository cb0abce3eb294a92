//! What the keys for time ask of each tick.

use super::Hotkey;
use super::menu_keys::MenuKeys;

const FAST_FORWARD_TICKS: u32 = 4;
/// Rewinding speeds up by one for each second that its key is held, to this many times.
const FASTEST_REWIND: u32 = 4;
const SLOWEST: u32 = 4;
const TICKS_BEFORE_STEPS_REPEAT: u32 = 18;

#[derive(Clone, Copy)]
pub(super) enum Motion {
    Still,
    /// One tick at true speed.
    Play,
    /// So many ticks, out of step with the clock.
    Forward(u32),
    Back(u32),
    PreviousCheckpoint,
    NextCheckpoint,
}

#[derive(Default)]
pub(super) struct TimeKeys {
    pub is_frozen: bool,
    pub is_bar_at_top: bool,
    shows_overlay: bool,
    /// The bar that comes up by itself when time is bent has been sent away, to see what is under it.
    is_bar_dismissed: bool,
    /// Each tick of the cart takes 2 to this power of the console's.
    slowness: u32,
    ticks: u32,
    ticks_held: u32,
    label: &'static str,
}

impl TimeKeys {
    pub fn update(&mut self, keys: &MenuKeys) -> Motion {
        self.is_frozen ^= keys.hotkey(Hotkey::Freeze);
        if self.label.is_empty() {
            self.is_bar_dismissed = false;
            self.shows_overlay ^= keys.hotkey(Hotkey::Overlay);
        } else {
            self.is_bar_dismissed ^= keys.hotkey(Hotkey::Overlay);
        }
        self.is_bar_at_top ^= keys.hotkey(Hotkey::MoveOverlay);
        if keys.hotkey(Hotkey::Slow) {
            self.slowness = (self.slowness + 1) % (SLOWEST.ilog2() + 1);
        }
        self.ticks = self.ticks.wrapping_add(1);

        let moving = [Hotkey::Rewind, Hotkey::StepBack, Hotkey::StepForward, Hotkey::FastForward];
        let held = moving.into_iter().find(|&key| keys.is_held(key));
        self.ticks_held =
            if held.is_some_and(|key| !keys.hotkey(key)) { self.ticks_held + 1 } else { 0 };
        let steps = self.ticks_held == 0
            || (self.ticks_held > TICKS_BEFORE_STEPS_REPEAT && self.ticks.is_multiple_of(3));
        self.is_frozen |= matches!(held, Some(Hotkey::StepBack | Hotkey::StepForward));
        let [previous, next] =
            [Hotkey::PreviousCheckpoint, Hotkey::NextCheckpoint].map(|key| keys.hotkey(key));
        self.is_frozen |= previous || next;

        let motion;
        (motion, self.label) = match held {
            _ if previous => (Motion::PreviousCheckpoint, "frozen"),
            _ if next => (Motion::NextCheckpoint, "frozen"),
            Some(Hotkey::Rewind) => (
                Motion::Back((1 + self.ticks_held / recre8::TICKS_PER_SECOND).min(FASTEST_REWIND)),
                "rewind",
            ),
            Some(Hotkey::FastForward) => (Motion::Forward(FAST_FORWARD_TICKS), "fast"),
            Some(Hotkey::StepBack) if steps => (Motion::Back(1), "frozen"),
            Some(Hotkey::StepForward) if steps => (Motion::Forward(1), "frozen"),
            _ if self.is_frozen => (Motion::Still, "frozen"),
            _ if self.slowness == 0 => (Motion::Play, ""),
            _ => {
                let is_due = self.ticks.is_multiple_of(self.slowdown());
                (
                    if is_due { Motion::Forward(1) } else { Motion::Still },
                    if self.slowness == 1 { "1/2" } else { "1/4" },
                )
            }
        };
        motion
    }

    pub fn slowdown(&self) -> u32 {
        1 << self.slowness
    }

    pub fn shows_bar(&self) -> bool {
        if self.label.is_empty() { self.shows_overlay } else { !self.is_bar_dismissed }
    }

    /// A word for what time is doing, which is empty at true speed.
    pub fn label(&self) -> &'static str {
        self.label
    }
}
