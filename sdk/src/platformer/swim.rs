//! Swimming.

use super::controls::Intent;
use super::{Countdown, HeroEvent, HeroMode, Platformer, Stage, Tile};
use crate::collide::cell_at;
use crate::float::Bounded;
use crate::{DT, Vec2, approach, vec2};

/// How far under the surface a swimmer's middle stays.
const DRAUGHT: f32 = 1.0;

impl Platformer {
    pub(super) fn feel_for_water(&mut self, stage: &Stage) {
        let in_water = self.tuning.abilities.swim && is_wet(self.hitbox().center(), stage);
        if in_water == core::mem::replace(&mut self.in_water, in_water) {
            return;
        }
        self.report(if in_water { HeroEvent::EnteredWater } else { HeroEvent::LeftWater });
        if in_water && self.velocity.y > 0.0 {
            self.velocity.y *= 1.0 - self.tuning.splash_drag;
        }
    }

    /// Starts or stops swimming. It wades where it can stand with its head out.
    pub(super) fn try_swim(&mut self, stage: &Stage) {
        let swims = self.in_water && !(self.on_ground() && self.has_head_out(stage));
        let is_busy = matches!(self.mode, HeroMode::Dash | HeroMode::Climb | HeroMode::Ladder);
        if !swims && self.mode == HeroMode::Swim {
            self.mode = HeroMode::Free;
        } else if swims && !is_busy && !(self.velocity.y < 0.0 && self.is_leaping(stage)) {
            self.enter(HeroMode::Swim);
            self.timers.coyote = Countdown::OFF;
            self.refill();
        }
    }

    pub(super) fn swim(&mut self, intent: Intent, stage: &Stage) {
        let tuning = &self.tuning;
        let mut goal = vec2(intent.x, intent.y).normalize_or_zero() * tuning.swim_speed;
        if intent.y == 0.0 {
            goal.y = tuning.sink_speed;
        }
        let step = tuning.swim_acceleration * DT;
        let Vec2 { x, y } = self.velocity;
        self.velocity = vec2(approach(x, goal.x, step), approach(y, goal.y, step));
        // It stops at the surface, where it would otherwise bob in and out.
        let next = self.hitbox().center() + vec2(0.0, self.velocity.y * DT - DRAUGHT);
        if self.velocity.y < 0.0 && !is_wet(next, stage) {
            self.velocity.y = 0.0;
        }
        self.face(intent.x);
    }

    /// Jumps out at the surface, and under it swims a stroke.
    pub(super) fn try_stroke(&mut self, stage: &Stage) -> bool {
        if self.has_head_out(stage) && self.tuning.abilities.jump {
            self.jump(self.tuning.jump_speed, HeroEvent::Jumped);
        } else {
            self.velocity.y = self.velocity.y.at_most(-self.tuning.stroke_speed);
            self.ground = None;
            self.report(HeroEvent::Stroked);
        }
        true
    }

    /// Whether it is on its way out of the water, which then doesn't hold it back.
    fn is_leaping(&self, stage: &Stage) -> bool {
        self.mode != HeroMode::Swim && self.has_head_out(stage)
    }

    fn has_head_out(&self, stage: &Stage) -> bool {
        let hitbox = self.hitbox();
        !is_wet(vec2(hitbox.center().x, hitbox.y), stage)
    }
}

/// A cell holds one tile, so a ladder, a plank or a slope is under water when water is next to it.
fn is_wet(point: Vec2, stage: &Stage) -> bool {
    let (x, y) = cell_at(point);
    match stage.tiles.tile(x, y) {
        Tile::Water => true,
        Tile::Empty | Tile::Solid => false,
        _ => [(x, y - 1), (x - 1, y), (x + 1, y)]
            .into_iter()
            .any(|(x, y)| stage.tiles.tile(x, y) == Tile::Water),
    }
}
