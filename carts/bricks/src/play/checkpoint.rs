//! What a checkpoint holds of a game: all that has happened, and none of the tuning.

use recre8::bounce::Ball;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;

use super::{BALL_SIZE, Phase, Play};
use crate::capsule::{CapsulePicker, Deal};
use crate::paddle::Stance;
use crate::{Capsule, LEVELS, Power, Wall};

const PHASES: [Phase; 6] =
    [Phase::Serving, Phase::Rally, Phase::Missed, Phase::Cleared, Phase::Won, Phase::Lost];

/// The level, the score and the lives; the phase and its time; the damage to the wall; and the rest.
pub type Place = ((usize, u32, u32), (usize, Stopwatch), Vec<(usize, bool)>, Stance, Deal, Rally);
/// Each ball's corner and velocity; the speed gained since the serve; the capsules; the blasts; and more.
type Rally = (Vec<(Vec2, Vec2)>, f32, Vec<(usize, Rect)>, Vec<(usize, Timer)>, Counters);
/// The powers that run out, the combo, and the idle bounces.
type Counters = (Timer, Timer, u32, u32);

impl Play {
    pub(crate) fn place(&self) -> Place {
        let rally = (
            self.balls.iter().map(|ball| (ball.hitbox().pos(), ball.vel)).collect(),
            self.speed - self.serve_speed(),
            self.capsules.iter().map(|capsule| (capsule.power as usize, capsule.rect)).collect(),
            self.blasts.clone(),
            (self.fire, self.wide, self.combo, self.idle_bounces),
        );
        (
            (self.level, self.score, self.lives),
            (self.phase as usize, self.phase_time),
            self.wall.damage(&Wall::new(LEVELS[self.level].1)),
            self.paddle.stance(),
            self.capsule_picker.deal(),
            rally,
        )
    }

    pub(crate) fn resume(ctx: &mut Context, place: Place) -> Self {
        let ((level, score, lives), (phase, phase_time), damage, stance, deal, rally) = place;
        let mut play = Self::on_level(level.min(LEVELS.len() - 1), CapsulePicker::resume(deal));
        (play.score, play.lives) = (score, lives);
        (play.phase, play.phase_time) = (PHASES[phase % PHASES.len()], phase_time);
        for (place, is_broken) in damage {
            play.wall.strike(place, is_broken);
        }
        play.paddle.set_stance(stance);

        let (balls, speed_gained, capsules, blasts, counters) = rally;
        let ball =
            |(pos, velocity)| Ball::new(Rect::around(Vec2::ZERO, BALL_SIZE).at(pos), velocity);
        let capsule = |(power, rect)| Capsule { power: Power::numbered(power), rect };
        play.balls = balls.into_iter().map(ball).collect();
        play.capsules = capsules.into_iter().map(capsule).collect();
        (play.speed, play.blasts) = (play.serve_speed() + speed_gained, blasts);
        (play.fire, play.wide, play.combo, play.idle_bounces) = counters;
        play.start_music(ctx);
        play
    }
}
