//! What is kept when the game is closed: the best time, and a climb that is under way.

use recre8::*;
use serde::{Deserialize, Serialize};

use crate::rooms::ROOMS;

const BEST_TIME: &str = "best_ticks";
const CLIMB: &str = "climb";

/// How a climb has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The time taken.
    pub ticks: u32,
    /// How often Wick fell.
    pub falls: u32,
    /// The moths that were led to a lamp.
    pub moths: u32,
}

/// A climb to go on with, from the start of a room.
#[derive(Clone, Copy, Debug)]
pub struct Climb {
    pub room: usize,
    pub score: Score,
}

impl Climb {
    pub fn load(ctx: &Context) -> Option<Self> {
        let (room, ticks, falls, moths) = ctx.load(CLIMB)?;
        (room < ROOMS.len()).then_some(Self { room, score: Score { ticks, falls, moths } })
    }

    /// The first room is not worth keeping, so starting over by mistake loses nothing at once.
    pub fn save(self, ctx: &mut Context) {
        let Score { ticks, falls, moths } = self.score;
        if self.room > 0 {
            ctx.save(CLIMB, &(self.room, ticks, falls, moths));
        }
    }

    pub fn forget(ctx: &mut Context) {
        ctx.forget(CLIMB);
    }
}

pub fn load_best_time(ctx: &Context) -> Option<u32> {
    ctx.load(BEST_TIME)
}

pub fn save_best_time(ctx: &mut Context, ticks: u32) {
    ctx.save(BEST_TIME, &ticks);
}
