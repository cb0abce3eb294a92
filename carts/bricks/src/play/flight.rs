//! A ball's tick, and what it does to the bricks.

use recre8::bounce::{Ball, Flight};
use recre8::timing::Timer;
use recre8::*;

use super::Play;
use crate::{Brick, FIELD, Wall};

const SPEED_FOR_EACH_RETURN: f32 = 0.04;
const TOP_SPEED: f32 = 2.4;
/// The least share of a ball's speed that is up or down. A flatter one would take ages to return.
const LEAST_CLIMB: f32 = 0.35;
/// After so many bounces that break nothing, a ball may be going round in circles.
const MOST_IDLE_BOUNCES: u32 = 12;
const NUDGE_ANGLE: f32 = 0.2;
const FUSE: Timer = Timer::new(0.08);
const POINTS_FOR_A_BRICK: u32 = 10;
const MOST_COMBO: u32 = 8;

#[derive(Clone, Copy)]
enum Obstacle {
    Paddle,
    Brick(usize),
}

impl Play {
    pub(super) fn fly(&mut self, ctx: &mut Context, mut ball: Ball) -> Ball {
        ball.vel = ball.vel.normalize() * self.speed;
        self.effects.ball_flew(ctx, ball.hitbox().center(), self.fire.is_running());
        let mut flight = Flight::inside(FIELD);
        loop {
            let arriving = ball.vel;
            let Some(hit) = flight.next_hit(&mut ball, self.obstacles(arriving)) else {
                return ball;
            };
            let pos = ball.hitbox().center();
            match hit.obstacle {
                Some(Obstacle::Paddle) => ball.vel = self.return_ball(ctx, pos),
                Some(Obstacle::Brick(place)) => {
                    let on_fire = self.fire.is_running();
                    if self.strike(ctx, place, on_fire) && on_fire {
                        ball.vel = arriving;
                    }
                }
                None => self.effects.ball_bounced(ctx, pos),
            }
            self.idle_bounces += 1;
            if self.idle_bounces.is_multiple_of(MOST_IDLE_BOUNCES) {
                ball.vel = turned(ball.vel, NUDGE_ANGLE);
            }
        }
    }

    fn obstacles(&self, velocity: Vec2) -> impl Iterator<Item = (Obstacle, Rect)> {
        let bricks =
            self.wall.bricks().map(|(place, _)| (Obstacle::Brick(place), Wall::rect(place)));
        // A ball that was saved with the paddle's end must be free to rise through it.
        bricks.chain((velocity.y > 0.0).then_some((Obstacle::Paddle, self.paddle.rect())))
    }

    fn return_ball(&mut self, ctx: &mut Context, pos: Vec2) -> Vec2 {
        self.speed =
            approach(self.speed, TOP_SPEED, SPEED_FOR_EACH_RETURN / self.balls.len() as f32);
        (self.combo, self.idle_bounces) = (0, 0);
        self.paddle.recoil();
        self.effects.paddle_hit(ctx, pos);
        self.paddle.aim(pos.x) * self.speed
    }

    /// Returns whether a brick broke.
    fn strike(&mut self, ctx: &mut Context, place: usize, strong: bool) -> bool {
        let rect = Wall::rect(place);
        match self.wall.strike(place, strong) {
            None => return false,
            Some(Brick::Armored | Brick::Steel) => {
                self.effects.ball_bounced(ctx, rect.center());
                return false;
            }
            Some(Brick::Bomb) => {
                self.blasts.extend(self.wall.around(place).map(|near| (near, FUSE)));
                self.effects.bomb_went_off(ctx, rect.center());
            }
            Some(brick) => self.effects.brick_broke(ctx, brick, rect.center(), self.combo),
        }
        self.idle_bounces = 0;
        self.combo = MOST_COMBO.min(self.combo + 1);
        self.score += POINTS_FOR_A_BRICK * self.combo;
        self.capsules.extend(self.capsule_picker.capsule_from(rect));
        true
    }

    pub(super) fn spread_blasts(&mut self, ctx: &mut Context) {
        let due: Vec<_> = self.blasts.extract_if(.., |(_, fuse)| fuse.tick()).collect();
        for (place, _) in due {
            self.strike(ctx, place, true);
        }
    }
}

/// The direction of `velocity` after a turn, but never too flat.
pub(super) fn turned(velocity: Vec2, angle: f32) -> Vec2 {
    let way = vec2(cos(angle), sin(angle)).rotate(velocity.normalize());
    vec2(way.x, way.y.abs().max(LEAST_CLIMB).copysign(way.y)).normalize() * velocity.length()
}
