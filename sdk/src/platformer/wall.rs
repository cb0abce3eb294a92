//! Jumping off walls, and climbing them.

use super::controls::Intent;
use super::{Countdown, HeroEvent, HeroMode, Platformer, Stage, TOUCH};
use crate::{DT, Rect, Vec2, vec2};

impl Platformer {
    /// Whether there is a wall within `reach` on a `side` of -1 or 1.
    pub(super) fn wall_within(&self, reach: f32, side: f32, stage: &Stage) -> bool {
        side != 0.0 && stage.sweep(self.hitbox(), vec2(side * reach, 0.0)).sides.x()
    }

    pub(super) fn try_wall_jump(&mut self, intent: Intent, stage: &Stage) -> bool {
        let tuning = self.tuning;
        if self.mode == HeroMode::Climb && (intent.x != -self.facing || !tuning.abilities.wall_jump)
        {
            self.spent.stamina += tuning.climb_jump_cost;
            self.jump(tuning.jump_speed, HeroEvent::ClimbJumped);
            return true;
        }
        let is_wall = |&side: &f32| self.wall_within(tuning.wall_reach + TOUCH, side, stage);
        let sides = [self.facing, -self.facing];
        let Some(side) = sides.into_iter().filter(|_| tuning.abilities.wall_jump).find(is_wall)
        else {
            return false;
        };
        if self.mode != HeroMode::Climb {
            self.lift = Vec2::ZERO;
        }
        self.velocity.x = -side * tuning.wall_jump_speed;
        self.jump(tuning.jump_speed, HeroEvent::WallJumped);
        self.force_steering(-side, tuning.wall_jump_lock);
        true
    }

    /// Takes hold of the wall ahead, or lets go of it.
    pub(super) fn try_grab(&mut self, intent: Intent, stage: &Stage) {
        let wants = intent.grab && self.tuning.abilities.climb;
        let is_strong = self.stamina() > 0.0;
        if self.mode == HeroMode::Climb && !(wants && is_strong) {
            self.mode = HeroMode::Free;
            if wants {
                self.report(HeroEvent::Exhausted);
            }
        }
        let is_free = self.has_free_hands();
        // A jump is left to rise for as long as it outruns a climb.
        let is_slow = -self.velocity.y <= self.tuning.climb_up_speed;
        let side = if intent.x == 0.0 { self.facing } else { intent.x };
        if !(wants && is_strong && is_free && is_slow && self.velocity.x * side >= 0.0) {
            return;
        }
        let reach = vec2(side * (self.tuning.wall_reach + TOUCH), 0.0);
        if stage.sweep(self.upper_half(), reach).sides.x() {
            stage.sweep(self.hitbox(), reach).move_body(&mut self.body);
            if stage.sweep(self.upper_half(), vec2(side * TOUCH, 0.0)).sides.x() {
                self.enter(HeroMode::Climb);
                (self.facing, self.lift) = (side, Vec2::ZERO);
                self.report(HeroEvent::Grabbed);
            }
        }
    }

    pub(super) fn climb(&mut self, intent: Intent, stage: &Stage) {
        let tuning = self.tuning;
        if !stage.sweep(self.upper_half(), vec2(self.facing * TOUCH, 0.0)).sides.x() {
            self.mode = HeroMode::Free;
            if self.velocity.y < 0.0 {
                self.velocity.y = -tuning.hop_speed;
                self.force_steering(self.facing, tuning.hop_time);
                self.report(HeroEvent::Hopped);
            }
            return;
        }
        let (speed, cost) = match intent.y {
            ..0.0 => (-tuning.climb_up_speed, tuning.climb_cost),
            0.0 => (0.0, tuning.hang_cost),
            _ => (tuning.climb_down_speed, 0.0),
        };
        self.velocity = vec2(0.0, speed);
        self.spent.stamina += cost * DT;
    }

    /// Whether it is doing nothing that keeps it from taking hold of a wall or a ladder.
    pub(super) fn has_free_hands(&self) -> bool {
        matches!(self.mode, HeroMode::Free | HeroMode::WallSlide | HeroMode::Glide | HeroMode::Swim)
    }

    /// The part of the hero that holds a wall: its upper half.
    fn upper_half(&self) -> Rect {
        let hitbox = self.hitbox();
        Rect { h: hitbox.h / 2.0, ..hitbox }
    }

    fn force_steering(&mut self, x: f32, seconds: f32) {
        (self.facing, self.forced_x) = (x, x);
        self.timers.steering = Countdown::beyond(seconds);
    }
}
