//! Checkpoints, from which a reload or a test carries on: at the start of each try at a room, and now
//! and then while Wick stands still.

use recre8::timing::Stopwatch;
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::assets::music;
use crate::attempt::{Attempt, Thing};
use crate::rooms::ROOMS;
use crate::scenes::BEACON_FLAME;
use crate::{Scene, Score, Summit};

const REST_SECONDS: f32 = 2.0;

/// What a checkpoint holds of a climb.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    /// An index of [`ROOMS`].
    pub room: usize,
    /// The climb so far.
    pub score: Score,
    room_time: Stopwatch,
    scene_time: Stopwatch,
    /// It is `None` at the start of a try.
    rest: Option<Rest>,
}

/// Where Wick stands still, and what the try has done to the room.
#[derive(Serialize, Deserialize)]
struct Rest {
    pos: Vec2,
    facing: f32,
    attempt_ticks: u32,
    /// Where each prop is that has been used, and the time since.
    used_props: Vec<(Vec2, Stopwatch)>,
    is_ending: bool,
    is_record: bool,
}

impl Summit {
    /// Call it last in a tick, so that resuming has nothing of that tick left to do.
    pub(crate) fn checkpoint_if_due(&self, ctx: &mut Context) {
        if !self.scene_time.every(REST_SECONDS) {
            return;
        }
        let Self { ref attempt, score, room_time, scene_time, .. } = *self;
        let hero = &attempt.hero;
        let is_still = hero.on_ground() && hero.velocity() == Vec2::ZERO;
        let rest = match self.scene {
            Scene::Title => return ctx.checkpoint(&None::<Checkpoint>),
            Scene::Playing if attempt.ticks == 0 => None,
            Scene::Playing if is_still && ctx.buttons_down() == Buttons::NONE => Some(self.rest()),
            Scene::Ending if hero.on_ground() => Some(self.rest()),
            _ => return,
        };
        ctx.checkpoint(&Some(Checkpoint {
            room: attempt.index,
            score,
            room_time,
            scene_time,
            rest,
        }));
    }

    fn rest(&self) -> Rest {
        let Attempt { hero, props, ticks, .. } = &self.attempt;
        let used = props.iter().filter_map(|prop| Some((prop.rect.pos(), prop.used?)));
        Rest {
            pos: hero.hitbox().pos(),
            facing: hero.facing(),
            attempt_ticks: *ticks,
            used_props: used.collect(),
            is_ending: matches!(self.scene, Scene::Ending),
            is_record: self.is_record,
        }
    }

    pub(crate) fn resume(&mut self, ctx: &mut Context) {
        // The title's checkpoint is a `None`.
        let Some(Some(Checkpoint { room, score, room_time, scene_time, rest })) = ctx.resumed()
        else {
            return;
        };
        (self.scene, self.score) = (Scene::Playing, score);
        (self.room_time, self.scene_time) = (room_time, scene_time);
        // The room is built afresh, so it has the new build's tuning.
        self.attempt = Attempt::new(room.min(ROOMS.len() - 1));
        self.attempt.hero.ignore(ctx.buttons_down());

        let Some(rest) = rest else { return };
        self.attempt.hero.set_pos(rest.pos);
        self.attempt.hero.set_facing(rest.facing);
        self.attempt.skip_to(rest.attempt_ticks);
        self.moth = rest.pos;
        for prop in &mut self.attempt.props {
            let found = rest.used_props.iter().find(|(pos, _)| *pos == prop.rect.pos());
            prop.used = found.map(|&(_, since)| since);
            if prop.thing == Thing::Beacon {
                self.spark = prop.rect.center() + BEACON_FLAME;
            }
        }
        if rest.is_ending {
            (self.scene, self.is_record) = (Scene::Ending, rest.is_record);
            ctx.play_music(music::BEACON);
        }
    }
}
