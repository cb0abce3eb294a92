//! Everything that the jump button does.

use super::controls::Intent;
use super::{Countdown, HeroEvent, HeroMode, Platformer, Stage};
use crate::float::Bounded;
use crate::{Vec2, vec2};

impl Platformer {
    /// Does the first thing that a press can do here, and returns whether there was one.
    pub(super) fn try_jump(&mut self, intent: Intent, stage: &Stage) -> bool {
        let abilities = self.tuning.abilities;
        let (down, grounded) = (intent.y > 0.0, self.on_ground());
        match self.mode {
            HeroMode::Ladder => return self.try_leave_ladder(intent),
            HeroMode::Swim => return self.try_stroke(stage),
            _ => {}
        }
        if down && grounded && abilities.drop_through && self.try_drop(stage) {
            return true;
        }
        if abilities.jump && (grounded || self.timers.coyote.is_running()) {
            self.jump(self.tuning.jump_speed, HeroEvent::Jumped);
            return true;
        }
        // A dash or a dive keeps the press waiting for its end.
        if grounded || matches!(self.mode, HeroMode::Dash | HeroMode::Dive) {
            return false;
        }
        if self.try_wall_jump(intent, stage) {
            return true;
        }
        if down && abilities.dive {
            self.enter(HeroMode::Dive);
            self.velocity = vec2(0.0, self.tuning.dive_speed);
            self.report(HeroEvent::Dived);
            return true;
        }
        let can_air_jump = abilities.air_jump && self.spent.air_jumps < self.tuning.air_jumps;
        if can_air_jump {
            self.spent.air_jumps += 1;
            self.lift = Vec2::ZERO;
            self.jump(self.tuning.air_jump_speed, HeroEvent::AirJumped);
        }
        can_air_jump
    }

    pub(super) fn jump(&mut self, speed: f32, event: HeroEvent) {
        if self.mode == HeroMode::Dash {
            self.end_dash();
        }
        self.enter(HeroMode::Free);
        // A platform on its way down takes nothing from a jump.
        let lift = core::mem::take(&mut self.lift);
        self.velocity = vec2(self.velocity.x + lift.x, lift.y.at_most(0.0) - speed);
        self.rising = Some(-self.velocity.y);
        // A run uphill lends its rise, or the hill would catch up with the jump at once.
        let climb = self.gradient() * self.velocity.x;
        if climb < 0.0 {
            self.velocity.y += climb;
        }
        self.timers.sustain = Countdown::lasting(self.tuning.jump_sustain);
        (self.ground, self.timers.coyote) = (None, Countdown::OFF);
        self.report(event);
    }

    /// Holding the button keeps a jump's speed up, and letting go can cut it.
    pub(super) fn sustain_jump(&mut self, intent: Intent) {
        let Some(speed) = self.rising else { return };
        if intent.jump && self.timers.sustain.is_running() {
            self.velocity.y = self.velocity.y.at_most(-speed);
        } else if self.velocity.y >= 0.0 {
            self.rising = None;
        } else if !intent.jump {
            self.velocity.y *= 1.0 - self.tuning.jump_cut;
            self.rising = None;
        }
    }

    /// Sinks a pixel into a floor that is one-way all along, which then lets the hero out.
    fn try_drop(&mut self, stage: &Stage) -> bool {
        let sunk = stage.sweep_through_floors(self.hitbox(), Vec2::Y);
        if !sunk.sides.bottom {
            sunk.move_body(&mut self.body);
            self.enter(HeroMode::Free);
            // It keeps ahead of a platform that is itself going down.
            self.velocity.y = self.lift.y.at_least(0.0);
            (self.ground, self.timers.coyote) = (None, Countdown::OFF);
            self.report(HeroEvent::Dropped);
        }
        !sunk.sides.bottom
    }
}
