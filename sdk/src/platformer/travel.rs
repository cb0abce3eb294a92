//! Moving by the velocity, and what comes of it: corners, ceilings and the ground.

use super::controls::Intent;
use super::{Countdown, HeroEvent, HeroMode, Platformer, Stage, Surface, TOUCH};
use crate::collide::{Obstacle, Side, Sweep, cell_at};
use crate::float::Bounded;
use crate::{DT, Vec2, ceil, floor, vec2};

const MAX_SLIP: u8 = 16;

impl Platformer {
    pub(super) fn travel(&mut self, intent: Intent, stage: &Stage) {
        if !self.velocity.is_finite() {
            self.velocity = Vec2::ZERO;
        }
        let belt = if let Some(Surface::Conveyor(speed)) = self.ground { speed } else { 0.0 };
        let delta = vec2(self.velocity.x + belt, self.velocity.y) * DT;
        let mut moved = match self.on_ground() {
            true => stage.walk(self.hitbox(), delta),
            false => stage.sweep(self.hitbox(), delta),
        };
        if moved.sides.top {
            moved = self.slip::<0>(delta, stage).unwrap_or(moved);
        } else if moved.sides.x() && self.mode == HeroMode::Dash && delta.y == 0.0 {
            moved = self.slip::<1>(delta, stage).unwrap_or(moved);
        }
        moved.move_body(&mut self.body);
        if moved.sides.top && self.rising.take().is_some() {
            self.report(HeroEvent::Bumped);
        }
        let (fall_speed, was_on_ground) = (self.velocity.y, self.on_ground());
        self.velocity = moved.sides.stop(self.velocity);
        // A dash or a swim that heads up along a slope only brushes it.
        let brushes = fall_speed < 0.0 && matches!(self.mode, HeroMode::Dash | HeroMode::Swim);
        self.ground = if moved.sides.bottom && !brushes {
            self.ground_of(&moved, stage)
        } else {
            self.find_ground(stage)
        };
        if let Some(surface) = self.ground {
            let lands = !was_on_ground && self.mode != HeroMode::Swim;
            self.stand(surface, lands.then_some(fall_speed), intent);
        }
        if self.velocity == Vec2::ZERO && self.gradient() == 0.0 {
            self.body.settle();
        }
    }

    /// The same move from the nearest whole pixel along `AXIS` that clears the corner, if any is
    /// close enough. It never slips against the hero's own motion.
    fn slip<const AXIS: usize>(&mut self, delta: Vec2, stage: &Stage) -> Option<Sweep> {
        let hitbox = self.hitbox();
        let start = hitbox.pos()[AXIS];
        let mut onward = delta;
        onward[AXIS] = 0.0;
        for pixels in (1..=MAX_SLIP).map(f32::from) {
            for goal in [ceil(start) - pixels, floor(start) + pixels] {
                let mut aside = Vec2::ZERO;
                aside[AXIS] = goal - start;
                let allowed =
                    aside[AXIS].abs() <= self.tuning.corner_slip && aside.dot(self.velocity) >= 0.0;
                if !allowed {
                    continue;
                }
                let slipped = stage.sweep(hitbox, aside);
                let moved = stage.sweep(hitbox.at(slipped.pos), onward);
                if !slipped.sides.any() && !moved.sides.any() {
                    return Some(moved);
                }
            }
        }
        None
    }

    /// Feels for a floor that the last move didn't press on.
    pub(super) fn find_ground(&mut self, stage: &Stage) -> Option<Surface> {
        if self.velocity.y < 0.0 {
            return None;
        }
        let probe = stage.sweep(self.hitbox(), vec2(0.0, TOUCH));
        if !probe.sides.bottom {
            return None;
        }
        probe.move_body(&mut self.body);
        self.ground_of(&probe, stage)
    }

    /// Of the floors under the hero, a spring counts first, then the one under its middle.
    fn ground_of(&mut self, landing: &Sweep, stage: &Stage) -> Option<Surface> {
        let (middle, _) = cell_at(self.hitbox().center());
        let mut best = (-1, Surface::Plain, Vec2::ZERO);
        for contact in landing.contacts(stage.tiles) {
            let (central, surface, velocity) = match contact.obstacle {
                _ if contact.side != Side::Bottom => continue,
                Obstacle::Tile(x, y) => (x == middle, (stage.surfaces)(x, y), Vec2::ZERO),
                Obstacle::Block(index) => {
                    (true, stage.platforms[index].surface, stage.platforms[index].velocity)
                }
            };
            let rank = if matches!(surface, Surface::Spring(_)) { 2 } else { i32::from(central) };
            if rank > best.0 {
                best = (rank, surface, velocity);
            }
        }
        let (_, surface, velocity) = best;
        (self.lift, self.gradient) = (velocity, landing.gradient());
        if let Surface::Conveyor(speed) = surface {
            self.lift.x += speed;
        }
        Some(surface)
    }

    fn stand(&mut self, surface: Surface, landing_speed: Option<f32>, intent: Intent) {
        self.velocity.y = 0.0;
        if let Surface::Spring(speed) = surface {
            return self.launch(vec2(self.velocity.x, -speed));
        }
        // A dash that runs off a ledge has been spent.
        if self.mode != HeroMode::Dash {
            self.refill();
        }
        if matches!(self.mode, HeroMode::Dive | HeroMode::Glide | HeroMode::WallSlide) {
            self.mode = HeroMode::Free;
        }
        if let Some(speed) = landing_speed {
            (self.landing_speed, self.rising) = (speed.at_least(0.0), None);
            self.report(HeroEvent::Landed);
            if speed >= self.tuning.roll_landing_speed {
                self.start_roll(intent, Countdown::beyond(self.tuning.roll_time));
            }
        }
    }
}
