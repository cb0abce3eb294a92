use crate::{Sound, Sprite};

/// Who is talking in a [`Dialogue`](super::Dialogue).
///
/// ```
/// # use recre8::{ui::Speaker, *};
/// const FACE: Sprite = Sprite::new(SpriteId(64)).cells(3, 3);
/// const OWL: Speaker = Speaker::new("Owl").portrait(FACE).voice(Sound::new(SoundId(3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Speaker {
    pub(super) name: &'static str,
    pub(super) portrait: Option<Sprite>,
    pub(super) talking: Option<Sprite>,
    pub(super) voice: Option<Sound>,
}

impl Speaker {
    /// No name and no face, for a sign or a narrator.
    pub const NOBODY: Self = Self::new("");

    /// Someone whose name stands on a tab above the box.
    pub const fn new(name: &'static str) -> Self {
        Self { name, portrait: None, talking: None, voice: None }
    }

    /// A face, to the left of the words.
    pub const fn portrait(mut self, face: Sprite) -> Self {
        self.portrait = Some(face);
        self
    }

    /// The same face with its mouth open. The two take turns while words appear.
    pub const fn talking(mut self, face: Sprite) -> Self {
        self.talking = Some(face);
        self
    }

    /// A short sound, which repeats while words appear.
    pub const fn voice(mut self, sound: Sound) -> Self {
        self.voice = Some(sound);
        self
    }
}
