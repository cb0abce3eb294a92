//! What the player has done. A lantern saves it.

use std::collections::BTreeSet;

use recre8::timing::Stopwatch;
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::area::{Area, Place};
use crate::assets::types::Star;

/// How many pieces the moon broke into.
pub const PIECES: usize = 3;
const HEARTS: u32 = 3;
const SAVE_NAME: &str = "progress";

/// One player's adventure so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Where the fox wakes after fainting, or when the game is continued.
    pub lantern: Place,
    /// How many more blows it takes to make the fox faint.
    pub hearts: u32,
    /// The numbers of the pieces that have been found.
    pub pieces: BTreeSet<i32>,
    /// The stars that have been found, each by its map and its id there.
    pub stars: BTreeSet<(Area, u32)>,
    /// Whether the opening has been played.
    pub has_met_owl: bool,
    /// Whether the frog has given its extra heart.
    pub has_gift: bool,
    /// How long it has taken.
    pub time: Stopwatch,
}

impl Progress {
    pub(crate) fn load(ctx: &Context) -> Option<Self> {
        ctx.load(SAVE_NAME)
    }

    /// Fills the hearts, and saves the game to go on from `lantern`.
    pub(crate) fn rest_at(&mut self, ctx: &mut Context, lantern: Place) {
        (self.lantern, self.hearts) = (lantern, self.most_hearts());
        ctx.save(SAVE_NAME, self);
    }

    pub(crate) fn most_hearts(&self) -> u32 {
        HEARTS + u32::from(self.has_gift)
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            lantern: Place::HOME,
            hearts: HEARTS,
            pieces: BTreeSet::new(),
            stars: BTreeSet::new(),
            has_met_owl: false,
            has_gift: false,
            time: Stopwatch::new(),
        }
    }
}

/// How many stars there are to find.
pub fn all_stars() -> usize {
    Area::ALL.iter().map(|area| Star::in_map(area.map()).len()).sum()
}
