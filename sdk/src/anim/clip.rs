use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::Name;
use crate::{Sprite, SpriteId};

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
    /// What each frame shows, if that is more than its one sprite. Otherwise it is empty.
    pub(super) sprites: Cow<'static, [Sprite]>,
    pub(super) markers: Vec<(usize, Name)>,
}

impl Clip {
    /// A clip whose frames each have a duration of their own.
    pub fn new(playback: Playback, frames: impl IntoIterator<Item = (SpriteId, f32)>) -> Self {
        let (frames, sprites) = (frames.into_iter().collect(), Cow::Borrowed(&[][..]));
        Self { playback, frames, sprites, markers: Vec::new() }
    }

    /// A clip whose frames are of any size, and lie anywhere in the cart's art.
    ///
    /// ```
    /// # use recre8::{anim::*, *};
    /// let frames = [32, 34].map(|first| (Sprite::new(SpriteId(first)).cells(2, 2), 0.1));
    /// let flap = Clip::from_sprites(Playback::Loop, frames);
    /// let bat = GraphSpec::new().state(StateSpec::new("flap", flap)).animator();
    /// assert_eq!(bat.current_sprite().size(), (16, 16));
    /// ```
    pub fn from_sprites(
        playback: Playback,
        frames: impl IntoIterator<Item = (Sprite, f32)>,
    ) -> Self {
        let (sprites, seconds): (Vec<Sprite>, Vec<f32>) = frames.into_iter().unzip();
        let clip =
            Self::new(playback, sprites.iter().map(|sprite| sprite.first_cell()).zip(seconds));
        let is_plain = sprites.iter().all(|&sprite| sprite == sprite.first_cell().into());
        if is_plain { clip } else { Self { sprites: sprites.into(), ..clip } }
    }

    /// [`new`](Self::new) for a `const`.
    pub const fn from_static(playback: Playback, frames: &'static [(SpriteId, f32)]) -> Self {
        Self::from_static_sprites(playback, frames, &[])
    }

    /// [`from_sprites`](Self::from_sprites) for generated code.
    #[doc(hidden)]
    pub const fn from_static_sprites(
        playback: Playback,
        frames: &'static [(SpriteId, f32)],
        sprites: &'static [Sprite],
    ) -> Self {
        Self {
            playback,
            frames: Cow::Borrowed(frames),
            sprites: Cow::Borrowed(sprites),
            markers: Vec::new(),
        }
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

    /// All that `frame` shows, counted from 0, unless there is no such frame.
    #[must_use]
    pub fn sprite(&self, frame: usize) -> Option<Sprite> {
        self.sprites.get(frame).copied().or_else(|| Some(self.frames.get(frame)?.0.into()))
    }

    /// Each frame's top-left sprite and seconds. A frame that is not on the first sheet has sprite 0.
    #[must_use]
    pub fn frames(&self) -> &[(SpriteId, f32)] {
        &self.frames
    }
}
