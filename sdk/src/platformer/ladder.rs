//! Climbing ladders.

use super::controls::Intent;
use super::{Countdown, HeroEvent, HeroMode, Platformer, Stage, TOUCH, Tile};
use crate::collide::{cell_rect, cells_under};
use crate::{DT, Rect, Vec2, vec2};

/// How far to either side of the hero's middle a ladder can be.
const REACH: f32 = 2.0;
/// The most cells across a ladder that draws the hero to its middle. A wider one is a net.
const WIDEST: i32 = 3;
/// How many pixels a tick it is drawn by.
const CENTRING: f32 = 1.0;

impl Platformer {
    /// Takes hold of a ladder, or loses it.
    pub(super) fn try_ladder(&mut self, intent: Intent, stage: &Stage) {
        let can_climb = self.tuning.abilities.ladder;
        if self.mode == HeroMode::Ladder {
            if !(can_climb && self.ladder_held(intent, stage).is_some()) {
                self.mode = HeroMode::Free;
            }
            return;
        }
        if !(intent.y != 0.0 && can_climb && self.has_free_hands()) {
            return;
        }
        // A jump is left to rise for as long as it outruns a climb.
        let is_slow = self.mode == HeroMode::Swim || -self.velocity.y <= self.tuning.ladder_speed;
        let grabs = match intent.y < 0.0 {
            true => is_slow && self.ladder_behind(stage).is_some(),
            false => self.on_ground() && self.ladder_below(TOUCH, stage).is_some(),
        };
        if grabs {
            self.enter(HeroMode::Ladder);
            (self.ground, self.timers.coyote, self.lift) = (None, Countdown::OFF, Vec2::ZERO);
            self.refill();
            self.report(HeroEvent::GrabbedLadder);
        }
    }

    pub(super) fn climb_ladder(&mut self, intent: Intent, stage: &Stage) {
        self.velocity = vec2(intent.x, intent.y) * self.tuning.ladder_speed;
        let cell = self.ladder_held(intent, stage).filter(|_| intent.y != 0.0);
        if let Some(middle) = cell.and_then(|cell| middle_of_ladder(cell, stage)) {
            let hitbox = self.hitbox();
            let aside = (middle - hitbox.w / 2.0 - hitbox.x).clamp(-CENTRING, CENTRING);
            stage.sweep(hitbox, vec2(aside, 0.0)).move_body(&mut self.body);
            self.velocity.x = 0.0;
        }
        self.face(intent.x);
    }

    /// Moves by the velocity, and steps off at either end of the ladder.
    pub(super) fn travel_on_ladder(&mut self, stage: &Stage) {
        let delta = self.velocity * DT;
        let goes_on_below = self.ladder_below(delta.y + TOUCH, stage).is_some();
        let moved = match goes_on_below {
            true => stage.sweep_through_floors(self.hitbox(), delta),
            false => stage.sweep(self.hitbox(), delta),
        };
        moved.move_body(&mut self.body);
        self.velocity = moved.sides.stop(self.velocity);
        let is_at_top = delta.y < 0.0 && self.ladder_behind(stage).is_none();
        if is_at_top {
            stage.sweep(self.hitbox(), vec2(0.0, -delta.y)).move_body(&mut self.body);
        }
        if is_at_top || (moved.sides.bottom && !goes_on_below) {
            (self.mode, self.velocity.y) = (HeroMode::Free, 0.0);
            self.ground = self.find_ground(stage);
        }
        if self.velocity.x == 0.0 && self.gradient() == 0.0 {
            self.body.settle();
        }
    }

    /// Jumps off, or with down held lets go.
    pub(super) fn try_leave_ladder(&mut self, intent: Intent) -> bool {
        if intent.y > 0.0 {
            self.mode = HeroMode::Free;
            self.report(HeroEvent::Dropped);
        } else if self.tuning.abilities.jump {
            self.velocity.x = intent.x * self.tuning.run_speed;
            self.jump(self.tuning.jump_speed, HeroEvent::Jumped);
        }
        self.mode != HeroMode::Ladder
    }

    fn ladder_held(&self, intent: Intent, stage: &Stage) -> Option<(i32, i32)> {
        let below = if intent.y > 0.0 { self.ladder_below(TOUCH, stage) } else { None };
        below.or_else(|| self.ladder_behind(stage))
    }

    fn ladder_behind(&self, stage: &Stage) -> Option<(i32, i32)> {
        let hitbox = self.hitbox();
        self.ladder_between(hitbox.y, hitbox.h, stage)
    }

    /// The ladder's cell at `depth` under its feet.
    fn ladder_below(&self, depth: f32, stage: &Stage) -> Option<(i32, i32)> {
        self.ladder_between(self.hitbox().bottom() + depth, TOUCH, stage)
    }

    fn ladder_between(&self, top: f32, height: f32, stage: &Stage) -> Option<(i32, i32)> {
        let middle = self.hitbox().center().x;
        let mut cells = cells_under(Rect::new(middle - REACH, top, 2.0 * REACH, height));
        cells.find(|&(x, y)| stage.tiles.tile(x, y) == Tile::Ladder)
    }
}

/// The x of the middle of the ladder that has this cell, unless it is a net.
fn middle_of_ladder((x, y): (i32, i32), stage: &Stage) -> Option<f32> {
    let run = |step: i32| {
        (1..=WIDEST).take_while(|n| stage.tiles.tile(x + n * step, y) == Tile::Ladder).count()
            as i32
    };
    let (first, last) = (x - run(-1), x + run(1));
    (last - first < WIDEST).then(|| (cell_rect(first, y).x + cell_rect(last, y).right()) / 2.0)
}
