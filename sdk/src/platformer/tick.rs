//! The order of a tick.

use super::controls::Intent;
use super::{Countdown, HeroMode, Platformer, Stage, Tiles};
use crate::Buttons;
use crate::collide::Lent;

/// Who sets the velocity on this tick: the answer of a game's own ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Steering {
    /// The stock abilities and gravity act, on whatever the game's ability did.
    Stock,
    /// They don't. The hero moves at its velocity, and still collides, rides and lands.
    Custom,
}

impl Platformer {
    /// Moves by one tick among `tiles`, with these buttons held.
    pub fn tick(&mut self, buttons: Buttons, tiles: &(impl Tiles + ?Sized)) {
        self.tick_on(buttons, Stage::new(&Lent(tiles)));
    }

    /// A [`tick`](Self::tick) on a stage, which can have surfaces and moving platforms.
    pub fn tick_on(&mut self, buttons: Buttons, stage: Stage) {
        self.tick_with(buttons, stage, |_| Steering::Stock);
    }

    /// A tick with an ability of the game's own. It runs after platforms have moved the hero, and
    /// before the stock abilities.
    ///
    /// ```
    /// # use recre8::{platformer::*, *};
    /// fn fly(hero: &mut Platformer, fuel: &mut f32, buttons: Buttons, stage: Stage) {
    ///     hero.tick_with(buttons, stage, |hero| {
    ///         if !buttons.contains(Button::Y) || *fuel <= 0.0 {
    ///             return Steering::Stock;
    ///         }
    ///         *fuel -= DT;
    ///         hero.set_velocity(buttons.dpad() * 80.0);
    ///         Steering::Custom
    ///     });
    /// }
    /// ```
    pub fn tick_with(
        &mut self,
        buttons: Buttons,
        stage: Stage,
        ability: impl FnOnce(&mut Self) -> Steering,
    ) {
        let intent = self.begin(buttons, &stage);
        let steering = ability(self);
        self.finish(intent, steering, &stage);
    }

    fn begin(&mut self, buttons: Buttons, stage: &Stage) -> Intent {
        self.events = 0;
        let intent = self.controls.read(buttons, self.held);
        self.held = buttons;
        self.meet_platforms(stage);
        if !core::mem::replace(&mut self.oriented, true) {
            self.ground = self.find_ground(stage);
        }
        self.feel_for_water(stage);
        self.count_down();
        if self.on_ground() {
            self.timers.coyote = Countdown::beyond(self.tuning.coyote_time);
        }
        // Even with no buffer, a press lasts for its own tick.
        let buffer = || Countdown::lasting(self.tuning.buffer_time).at_least_one_tick();
        if intent.pressed.intersects(self.controls.jump) {
            self.timers.jump_buffer = buffer();
        }
        if intent.pressed.intersects(self.controls.dash) {
            self.timers.dash_buffer = buffer();
        }
        intent
    }

    fn count_down(&mut self) {
        let timers = &mut self.timers;
        timers.coyote.tick();
        timers.jump_buffer.tick();
        timers.dash_buffer.tick();
        timers.sustain.tick();
        timers.steering.tick();
        timers.mode.tick();
        timers.dash_aim.tick();
        timers.dash_cooldown.tick();
    }

    fn finish(&mut self, intent: Intent, steering: Steering, stage: &Stage) {
        match steering {
            Steering::Stock => self.steer(intent, stage),
            Steering::Custom => {
                self.enter(HeroMode::Custom);
                self.face(self.velocity.x);
            }
        }
        match self.mode {
            HeroMode::Ladder => self.travel_on_ladder(stage),
            _ => self.travel(intent, stage),
        }
    }

    /// Chooses the mode, lets it set the velocity, and then lets a jump overrule it.
    fn steer(&mut self, mut intent: Intent, stage: &Stage) {
        if self.mode == HeroMode::Custom {
            self.mode = HeroMode::Free;
        }
        self.try_dash(intent);
        if self.timers.steering.is_running() {
            intent.x = self.forced_x;
        }
        self.try_grab(intent, stage);
        self.try_ladder(intent, stage);
        self.try_swim(stage);
        self.try_roll(intent);
        match self.mode {
            HeroMode::Dash => self.dash(intent),
            HeroMode::Climb => self.climb(intent, stage),
            HeroMode::Roll => self.roll(),
            HeroMode::Ladder => self.climb_ladder(intent, stage),
            HeroMode::Swim => self.swim(intent, stage),
            HeroMode::Dive => {}
            _ => {
                self.run(intent);
                self.fall(intent, stage);
            }
        }
        if self.timers.jump_buffer.is_running() && self.try_jump(intent, stage) {
            self.timers.jump_buffer = Countdown::OFF;
        }
    }

    pub(super) fn face(&mut self, x: f32) {
        if x.abs() > 0.0 {
            self.facing = x.signum();
        }
    }
}
