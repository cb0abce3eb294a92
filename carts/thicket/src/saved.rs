//! What is kept when the game is closed: the settings, the best scores, and a run that is under way.

use recre8::*;
use serde::{Deserialize, Serialize};

use crate::levels::LEVELS;
use crate::words::{LANGUAGES, Words};

const SETTINGS: &str = "settings";
const SCORES: &str = "scores";
const RUN: &str = "run";
/// How many scores the table holds.
pub const PLACES: usize = 5;

/// What the options set.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// A place in [`LANGUAGES`].
    pub language: usize,
    /// The music's volume, from 0 to 1.
    pub music: f32,
    /// That of the effects.
    pub effects: f32,
}

impl Settings {
    /// The text in the player's language.
    pub fn words(self) -> &'static Words {
        &LANGUAGES[self.language]
    }

    pub(crate) fn load(ctx: &mut Context) -> Self {
        let (language, music, effects): (usize, _, _) = ctx.load(SETTINGS).unwrap_or((0, 0.8, 1.0));
        let settings = Self { language: language % LANGUAGES.len(), music, effects };
        settings.set_volumes(ctx);
        settings
    }

    pub(crate) fn save(self, ctx: &mut Context) {
        ctx.save(SETTINGS, &(self.language, self.music, self.effects));
        self.set_volumes(ctx);
    }

    fn set_volumes(self, ctx: &mut Context) {
        ctx.set_music_volume(self.music);
        ctx.set_effects_volume(self.effects);
    }
}

/// A game through the gardens, as it stands at the start of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// A place in [`LEVELS`].
    pub level: usize,
    /// The points from the gardens before it.
    pub score: u32,
}

impl Run {
    pub(crate) fn load(ctx: &Context) -> Option<Self> {
        let (level, score) = ctx.load(RUN)?;
        (level < LEVELS.len()).then_some(Self { level, score })
    }

    pub(crate) fn save(self, ctx: &mut Context) {
        ctx.save(RUN, &(self.level, self.score));
    }

    pub(crate) fn forget(ctx: &mut Context) {
        ctx.forget(RUN);
    }
}

/// Names and their scores, the best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table(pub Vec<(String, u32)>);

impl Table {
    pub(crate) fn load(ctx: &Context) -> Self {
        Self(ctx.load(SCORES).unwrap_or_default())
    }

    /// The place that `score` would take, if it is good enough. A tie goes to whoever was first.
    pub fn place_for(&self, score: u32) -> Option<usize> {
        let place = self.0.iter().take_while(|(_, other)| *other >= score).count();
        (place < PLACES && score > 0).then_some(place)
    }

    /// Adds a score to the saved table, and returns its place.
    pub(crate) fn add(name: &str, score: u32, ctx: &mut Context) -> Option<usize> {
        let mut table = Self::load(ctx);
        let place = table.place_for(score)?;
        table.0.insert(place, (name.into(), score));
        table.0.truncate(PLACES);
        ctx.save(SCORES, &table.0);
        Some(place)
    }

    /// Changes the name on the saved score at `place`.
    pub(crate) fn rename(place: usize, name: &str, ctx: &mut Context) {
        let mut table = Self::load(ctx);
        if let Some(entry) = table.0.get_mut(place) {
            entry.0 = name.into();
            ctx.save(SCORES, &table.0);
        }
    }
}
