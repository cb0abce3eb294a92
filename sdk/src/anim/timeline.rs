//! A clip as it is played.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::{Clip, Name, Playback, TOLERANCE};
use crate::Sprite;

/// An update that passes more whole laps than this reports the markers of only this many.
const MAX_LAPS_REPORTED: u64 = 1024;

/// One lap of a clip, with a ping-pong's way back written out.
#[derive(Clone, Debug)]
pub(super) struct Timeline {
    /// Never empty.
    pub(super) steps: Vec<Step>,
    /// The clip's, by frame.
    pub(super) sprites: Cow<'static, [Sprite]>,
    pub(super) markers: Vec<(usize, Name)>,
    lap: f64,
    repeats: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) frame: usize,
    pub(super) sprite: u8,
    seconds: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Playhead {
    pub(super) step: usize,
    time_in_step: f64,
    pub(super) finished: bool,
}

impl Timeline {
    /// `clip` has at least one frame.
    pub(super) fn new(clip: &Clip) -> Self {
        let count = clip.frames.len();
        let back = if clip.playback == Playback::PingPong { 1..count - 1 } else { 0..0 };
        let mut steps = Vec::new();
        for frame in (0..count).chain(back.rev()) {
            let (sprite, seconds) = clip.frames[frame];
            steps.push(Step { frame, sprite: sprite.0, seconds: seconds.into() });
        }
        let lap = steps.iter().map(|step| step.seconds).sum();
        Self {
            steps,
            sprites: clip.sprites.clone(),
            markers: clip.markers.clone(),
            lap,
            repeats: clip.playback != Playback::Once,
        }
    }

    /// Moves `head` on by `seconds`, and returns how many steps started.
    pub(super) fn advance(&self, head: &mut Playhead, seconds: f64) -> u64 {
        // A lap that takes no time would go round for ever, so it is a still.
        if head.finished || (self.repeats && self.lap <= TOLERANCE) {
            return 0;
        }
        head.time_in_step += seconds;
        let mut started = 0;
        if self.repeats && head.time_in_step > self.lap {
            let laps = (head.time_in_step / self.lap) as u64;
            let rest = head.time_in_step - laps as f64 * self.lap;
            head.time_in_step = if rest.abs() <= self.lap { rest } else { 0.0 };
            started = laps.min(MAX_LAPS_REPORTED) * self.steps.len() as u64;
        }
        while head.time_in_step + TOLERANCE >= self.steps[head.step].seconds {
            let is_last = head.step + 1 == self.steps.len();
            if is_last && !self.repeats {
                head.finished = true;
                break;
            }
            head.time_in_step -= self.steps[head.step].seconds;
            head.step = if is_last { 0 } else { head.step + 1 };
            started += 1;
        }
        started
    }
}
