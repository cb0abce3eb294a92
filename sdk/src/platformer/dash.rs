//! The dash.

use super::controls::Intent;
use super::{Countdown, HeroEvent, HeroMode, Platformer};
use crate::{Buttons, Vec2, vec2};

impl Platformer {
    /// Ends a dash whose time is up, and starts one that was asked for.
    pub(super) fn try_dash(&mut self, intent: Intent) {
        if self.mode == HeroMode::Dash && !self.timers.mode.is_running() {
            self.end_dash();
        }
        let timers = self.timers;
        if timers.dash_buffer.is_running()
            && !timers.dash_cooldown.is_running()
            && self.dashes_left() > 0
        {
            self.enter(HeroMode::Dash);
            self.spent.dashes += 1;
            self.timers.dash_buffer = Countdown::OFF;
            self.timers.mode = Countdown::lasting(self.tuning.dash_time);
            self.timers.dash_aim = Countdown::beyond(self.tuning.dash_aim_time);
            self.timers.dash_cooldown = Countdown::lasting(self.tuning.dash_cooldown);
            self.aim_dash(intent);
            self.report(HeroEvent::Dashed);
        }
    }

    pub(super) fn dash(&mut self, intent: Intent) {
        // Fingers that mean to press together land a few ticks apart.
        if self.timers.dash_aim.is_running() && intent.pressed.intersects(Buttons::DPAD) {
            self.aim_dash(intent);
        }
        self.velocity = self.dash_direction * self.tuning.dash_speed;
    }

    pub(super) fn end_dash(&mut self) {
        self.mode = HeroMode::Free;
        self.velocity = self.dash_direction * self.tuning.dash_exit_speed;
    }

    fn aim_dash(&mut self, intent: Intent) {
        self.face(intent.x);
        let aim = if self.tuning.abilities.aim_dash { self.held.dpad() } else { Vec2::ZERO };
        self.dash_direction = if aim == Vec2::ZERO { vec2(self.facing, 0.0) } else { aim };
        if self.dash_direction.y < 0.0 {
            (self.ground, self.timers.coyote) = (None, Countdown::OFF);
        }
    }
}
