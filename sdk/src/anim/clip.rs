use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::Name;
use crate::SpriteId;

/// What a [`Clip`] does after its last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Playback {
    /// Starts again.
    #[default]
    Loop,
    /// Holds the last frame. It is the only kind that finishes.
    Once,
    /// Runs back and forth, showing each end once: 0 1 2 1 0 1.
    PingPong,
}

/// Frames, each a sprite and the seconds for which it shows.
///
/// ```
/// # use recre8::{anim::*, *};
/// let run = Clip::uniform(Playback::Loop, &[2, 3, 4, 5], 0.1).marker(0, "step").marker(2, "step");
/// let blink = Clip::new(Playback::Loop, [(SpriteId(1), 2.0), (SpriteId(6), 0.1)]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Clip {
    pub(super) playback: Playback,
    pub(super) frames: Cow<'static, [(SpriteId, f32)]>,
    pub(super) markers: Vec<(usize, Name)>,
}

impl Clip {
    /// A clip whose frames each have a duration of their own.
    pub fn new(playback: Playback, frames: impl IntoIterator<Item = (SpriteId, f32)>) -> Self {
        Self { playback, frames: frames.into_iter().collect(), markers: Vec::new() }
    }

    /// [`new`](Self::new) for a `const`.
    pub const fn from_static(playback: Playback, frames: &'static [(SpriteId, f32)]) -> Self {
        Self { playback, frames: Cow::Borrowed(frames), markers: Vec::new() }
    }

    /// A clip that shows each of the numbered `sprites` for the same time.
    pub fn uniform(playback: Playback, sprites: &[u8], seconds: f32) -> Self {
        Self::new(playback, sprites.iter().map(|&number| (SpriteId(number), seconds)))
    }

    /// Has `name` reported whenever `frame`, counted from 0, starts.
    pub fn marker(mut self, frame: usize, name: impl Into<Name>) -> Self {
        self.markers.push((frame, name.into()));
        self
    }

    /// The same frames and markers, played another way.
    pub fn playback(mut self, playback: Playback) -> Self {
        self.playback = playback;
        self
    }

    /// Each frame's sprite and seconds.
    #[must_use]
    pub fn frames(&self) -> &[(SpriteId, f32)] {
        &self.frames
    }
}
