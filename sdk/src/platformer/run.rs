//! Running, falling and rolling.

use super::controls::Intent;
use super::{Countdown, HeroEvent, HeroMode, Platformer, Stage, Surface, TOUCH};
use crate::float::Bounded;
use crate::{Button, DT, approach};

impl Platformer {
    pub(super) fn run(&mut self, intent: Intent) {
        let tuning = &self.tuning;
        let sprints = intent.sprint && tuning.abilities.sprint;
        let top_speed = if sprints { tuning.sprint_speed } else { tuning.run_speed };
        let too_fast = self.velocity.x * intent.x > top_speed;
        let rate = if too_fast { tuning.excess_drag } else { tuning.acceleration };
        let grip = match self.ground {
            None => tuning.air_control,
            Some(Surface::Ice) => tuning.ice_grip,
            Some(_) => 1.0,
        };
        self.velocity.x = approach(self.velocity.x, intent.x * top_speed, rate * grip * DT);
        self.face(intent.x);
    }

    pub(super) fn fall(&mut self, intent: Intent, stage: &Stage) {
        self.mode = self.way_of_falling(intent, stage);
        let tuning = &self.tuning;
        let at_apex = intent.jump && self.velocity.y.abs() < tuning.apex_speed;
        let pull = tuning.gravity * DT * if at_apex { tuning.apex_gravity } else { 1.0 };
        self.velocity.y = match self.mode {
            HeroMode::WallSlide => (self.velocity.y + pull).at_most(tuning.wall_slide_speed),
            HeroMode::Glide => (self.velocity.y + pull).at_most(tuning.glide_speed),
            _ if intent.y > 0.0 => approach(self.velocity.y, tuning.fast_fall_speed, pull),
            _ => approach(self.velocity.y, tuning.fall_speed, pull),
        };
        self.sustain_jump(intent);
    }

    fn way_of_falling(&self, intent: Intent, stage: &Stage) -> HeroMode {
        let abilities = self.tuning.abilities;
        if self.on_ground() || self.velocity.y < 0.0 || intent.y > 0.0 {
            HeroMode::Free
        } else if abilities.wall_slide && self.wall_within(TOUCH, intent.x, stage) {
            HeroMode::WallSlide
        } else if abilities.glide && intent.jump {
            HeroMode::Glide
        } else {
            HeroMode::Free
        }
    }

    pub(super) fn try_roll(&mut self, intent: Intent) {
        if self.mode == HeroMode::Roll && !(self.timers.mode.is_running() && self.on_ground()) {
            self.mode = HeroMode::Free;
        }
        if intent.pressed.contains(Button::Down) && self.on_ground() {
            self.start_roll(intent, Countdown::lasting(self.tuning.roll_time));
        }
    }

    /// Rolls the way that the player steers, if they do.
    pub(super) fn start_roll(&mut self, intent: Intent, timer: Countdown) {
        if self.tuning.abilities.roll && self.mode == HeroMode::Free && intent.x != 0.0 {
            self.enter(HeroMode::Roll);
            self.face(intent.x);
            self.timers.mode = timer;
            self.report(HeroEvent::Rolled);
        }
    }

    pub(super) fn roll(&mut self) {
        self.velocity.x = self.facing * self.tuning.roll_speed;
    }
}
