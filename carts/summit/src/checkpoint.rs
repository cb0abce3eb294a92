//! Checkpoints, from which a reload or a test carries on: at the start of each try at a room, and now
//! and then while Wick stands still.

use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets::music;
use crate::attempt::{Attempt, Thing};
use crate::rooms::ROOMS;
use crate::scenes::BEACON_FLAME;
use crate::{Scene, Score, Summit};

const REST_SECONDS: f32 = 2.0;

/// The room; the score; the time in the room and in the scene; and where Wick rests, unless the try
/// has only just begun. The title's checkpoint is `None`.
type Place = (usize, (u32, u32, u32), (Stopwatch, Stopwatch), Option<Rest>);
/// Wick's position and facing; the ticks of the try; and where each used prop is, with the time since
/// its use. At the ending, also whether the climb was a record.
type Rest = (Vec2, f32, u32, Vec<(Vec2, Stopwatch)>, Option<bool>);

impl Summit {
    /// Call it last in a tick, so that resuming has nothing of that tick left to do.
    pub(crate) fn checkpoint_if_due(&self, ctx: &mut Context) {
        if !self.scene_time.every(REST_SECONDS) {
            return;
        }
        let Self { attempt, score, .. } = self;
        let hero = &attempt.hero;
        let used = attempt.props.iter().filter_map(|prop| Some((prop.rect.pos(), prop.used?)));
        let rest = |is_record| {
            Some((hero.hitbox().pos(), hero.facing(), attempt.ticks, used.collect(), is_record))
        };
        let is_still = hero.on_ground() && hero.velocity() == Vec2::ZERO;
        let rest: Option<Rest> = match self.scene {
            Scene::Title => return ctx.checkpoint(&None::<Place>),
            Scene::Playing if attempt.ticks == 0 => None,
            Scene::Playing if is_still && ctx.buttons_down() == Buttons::NONE => rest(None),
            Scene::Ending if hero.on_ground() => rest(Some(self.is_record)),
            _ => return,
        };
        let score = (score.ticks, score.falls, score.moths);
        ctx.checkpoint(&(attempt.index, score, (self.room_time, self.scene_time), rest));
    }

    pub(crate) fn resume(&mut self, ctx: &mut Context) {
        let Some(Some((room, (ticks, falls, moths), times, rest))) = ctx.resumed::<Option<Place>>()
        else {
            return;
        };
        (self.scene, self.score) = (Scene::Playing, Score { ticks, falls, moths });
        (self.room_time, self.scene_time) = times;
        // The room is built afresh, so it has the new build's tuning.
        self.attempt = Attempt::new(room.min(ROOMS.len() - 1));
        self.attempt.hero.ignore(ctx.buttons_down());

        let Some((pos, facing, ticks, used, is_record)) = rest else { return };
        self.attempt.hero.set_pos(pos);
        self.attempt.hero.set_facing(facing);
        self.attempt.skip_to(ticks);
        self.moth = pos;
        for prop in &mut self.attempt.props {
            let found = used.iter().find(|(pos, _)| *pos == prop.rect.pos());
            prop.used = found.map(|&(_, since)| since);
            if prop.thing == Thing::Beacon {
                self.spark = prop.rect.center() + BEACON_FLAME;
            }
        }
        if let Some(is_record) = is_record {
            (self.scene, self.is_record) = (Scene::Ending, is_record);
            ctx.play_music(music::BEACON);
        }
    }
}
