//! What a checkpoint holds of a game: all that has happened, and none of the tuning.

use recre8::bounce::Ball;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

use super::{BALL_SIZE, Phase, Play};
use crate::capsule::CapsulePicker;
use crate::{Capsule, LEVELS, Paddle, Wall};

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    phase: Phase,
    phase_time: Stopwatch,
    level: usize,
    score: u32,
    lives: u32,
    /// The place of each brick that has been hit, and whether it broke.
    damage: Vec<(usize, bool)>,
    paddle: Paddle,
    /// Each ball's corner and velocity.
    balls: Vec<(Vec2, Vec2)>,
    /// How much faster the balls are than at the serve.
    speed_gained: f32,
    capsules: Vec<Capsule>,
    capsule_picker: CapsulePicker,
    fire: Timer,
    wide: Timer,
    combo: u32,
    idle_bounces: u32,
    blasts: Vec<(usize, Timer)>,
}

impl Play {
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            phase: self.phase,
            phase_time: self.phase_time,
            level: self.level,
            score: self.score,
            lives: self.lives,
            damage: self.wall.damage(&Wall::new(LEVELS[self.level].1)),
            paddle: self.paddle.clone(),
            balls: self.balls.iter().map(|ball| (ball.hitbox().pos(), ball.vel)).collect(),
            speed_gained: self.speed - self.serve_speed(),
            capsules: self.capsules.clone(),
            capsule_picker: self.capsule_picker.clone(),
            fire: self.fire,
            wide: self.wide,
            combo: self.combo,
            idle_bounces: self.idle_bounces,
            blasts: self.blasts.clone(),
        }
    }

    pub(crate) fn resume(ctx: &mut Context, checkpoint: Checkpoint) -> Self {
        let level = checkpoint.level.min(LEVELS.len() - 1);
        let fresh = Self::on_level(level, checkpoint.capsule_picker);
        let ball =
            |(pos, velocity)| Ball::new(Rect::around(Vec2::ZERO, BALL_SIZE).at(pos), velocity);
        let mut play = Self {
            phase: checkpoint.phase,
            phase_time: checkpoint.phase_time,
            score: checkpoint.score,
            lives: checkpoint.lives,
            paddle: checkpoint.paddle,
            balls: checkpoint.balls.into_iter().map(ball).collect(),
            speed: fresh.serve_speed() + checkpoint.speed_gained,
            capsules: checkpoint.capsules,
            fire: checkpoint.fire,
            wide: checkpoint.wide,
            combo: checkpoint.combo,
            idle_bounces: checkpoint.idle_bounces,
            blasts: checkpoint.blasts,
            ..fresh
        };
        for (place, is_broken) in checkpoint.damage {
            play.wall.strike(place, is_broken);
        }
        play.start_music(ctx);
        play
    }
}
