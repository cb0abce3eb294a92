//! The rules of one game, from the first serve to its end.

use recre8::bounce::Ball;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::assets::{music, sounds};
use crate::capsule::CapsulePicker;
use crate::effects::{Effects, THEME};
use crate::{Capsule, LEVELS, Paddle, Power, Wall};

mod checkpoint;
mod flight;

pub(crate) use checkpoint::Checkpoint;

const BALL_SIZE: Vec2 = vec2(4.0, 4.0);
const MOST_BALLS: usize = 9;
const LIVES: u32 = 3;
const MOST_LIVES: u32 = 5;
const FIRST_SPEED: f32 = 1.3;
const SPEED_FOR_EACH_LEVEL: f32 = 0.08;
const SLOW_SPEED: f32 = 1.1;
const WIDE_SECONDS: f32 = 15.0;
const FIRE_SECONDS: f32 = 6.0;
const PAUSE_SECONDS: f32 = 1.27;
const FIREWORK_SECONDS: f32 = 0.33;
/// A ball that waits to be served slides to and fro in this time.
const SWAY_SECONDS: f32 = 2.1;
const SPLIT_ANGLE: f32 = 0.5;
const POINTS_FOR_A_CAPSULE: u32 = 50;
const POINTS_FOR_A_LIFE: u32 = 1000;

/// What a game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The ball slides along the paddle until it is launched.
    Serving,
    /// Balls are in the air.
    Rally,
    /// The last ball has just gone.
    Missed,
    /// The last brick has just gone.
    Cleared,
    /// Every level is cleared.
    Won,
    /// No life is left.
    Lost,
}

/// One game.
#[derive(Clone, Debug)]
pub struct Play {
    /// What it is doing.
    pub phase: Phase,
    /// For how long it has done so.
    pub phase_time: Stopwatch,
    /// An index into [`LEVELS`].
    pub level: usize,
    /// Points so far.
    pub score: u32,
    /// Lives left, counting the one in play.
    pub lives: u32,
    /// The bricks.
    pub wall: Wall,
    /// The player.
    pub paddle: Paddle,
    /// The balls in play.
    pub balls: Vec<Ball>,
    /// The capsules that are falling.
    pub capsules: Vec<Capsule>,
    /// What is left of [`Power::Fire`].
    pub fire: Timer,
    wide: Timer,
    speed: f32,
    /// Bricks broken since the paddle last met a ball. Each is worth more than the one before.
    pub(crate) combo: u32,
    /// Bounces since a ball last met the paddle or broke a brick.
    idle_bounces: u32,
    /// Places that a bomb is about to reach, and how soon.
    blasts: Vec<(usize, Timer)>,
    capsule_picker: CapsulePicker,
    pub(crate) effects: Effects,
}

impl Play {
    pub(crate) fn new(ctx: &mut Context) -> Self {
        ctx.play_music(THEME);
        Self::on_level(0, CapsulePicker::new(ctx))
    }

    fn on_level(level: usize, capsule_picker: CapsulePicker) -> Self {
        Self {
            phase: Phase::Serving,
            phase_time: Stopwatch::new(),
            level,
            score: 0,
            lives: LIVES,
            wall: Wall::new(LEVELS[level].1),
            paddle: Paddle::default(),
            balls: Vec::new(),
            capsules: Vec::new(),
            fire: Timer::DONE,
            wide: Timer::DONE,
            speed: FIRST_SPEED,
            combo: 0,
            idle_bounces: 0,
            blasts: Vec::new(),
            capsule_picker,
            effects: Effects::new(),
        }
    }

    /// Whether it has been won or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) {
        let is_firework_due = self.phase_time.every(FIREWORK_SECONDS);
        self.phase_time.tick();
        self.effects.update();
        self.paddle.update(ctx.buttons_down(), self.wide.is_running());
        let pause_is_over = self.phase_time.has_reached(PAUSE_SECONDS);
        match self.phase {
            Phase::Serving => self.serve(ctx),
            Phase::Rally => self.tick_rally(ctx),
            Phase::Missed if pause_is_over && self.lives == 0 => self.enter(ctx, Phase::Lost),
            Phase::Missed if pause_is_over => self.enter(ctx, Phase::Serving),
            Phase::Cleared if pause_is_over => self.next_level(ctx),
            Phase::Cleared | Phase::Won if is_firework_due => self.effects.firework(ctx),
            _ => {}
        }
    }

    fn enter(&mut self, ctx: &mut Context, phase: Phase) {
        (self.phase, self.phase_time) = (phase, Stopwatch::new());
        match phase {
            Phase::Cleared => ctx.play_sound(sounds::CLEARED),
            Phase::Won | Phase::Lost => self.start_music(ctx),
            _ => {}
        }
        (self.fire, self.wide, self.combo) = (Timer::DONE, Timer::DONE, 0);
        self.capsules.clear();
        self.blasts.clear();
        if phase != Phase::Rally {
            self.balls.clear();
        }
    }

    fn start_music(&self, ctx: &mut Context) {
        match self.phase {
            Phase::Won => ctx.play_music(music::VICTORY),
            Phase::Lost => ctx.play_music(music::DEFEAT),
            _ => ctx.play_music(THEME),
        }
    }

    fn serve_speed(&self) -> f32 {
        FIRST_SPEED + self.level as f32 * SPEED_FOR_EACH_LEVEL
    }

    fn next_level(&mut self, ctx: &mut Context) {
        if let Some((_, rows)) = LEVELS.get(self.level + 1) {
            self.level += 1;
            self.wall = Wall::new(rows);
            self.enter(ctx, Phase::Serving);
        } else {
            self.score += self.lives * POINTS_FOR_A_LIFE;
            self.enter(ctx, Phase::Won);
        }
    }

    fn serve(&mut self, ctx: &mut Context) {
        let paddle = self.paddle.rect();
        let x = paddle.center().x + round(self.phase_time.wave(SWAY_SECONDS) * 8.0);
        let hitbox = Rect::around(vec2(x, paddle.y - BALL_SIZE.y / 2.0), BALL_SIZE);
        self.speed = self.serve_speed();
        self.balls.clear();
        self.balls.push(Ball::new(hitbox, self.paddle.aim(x) * self.speed));
        if ctx.just_pressed(Button::A) {
            self.effects.paddle_hit(ctx, hitbox.center());
            self.enter(ctx, Phase::Rally);
        }
    }

    fn tick_rally(&mut self, ctx: &mut Context) {
        self.fire.tick();
        self.wide.tick();
        for index in 0..self.balls.len() {
            self.balls[index] = self.fly(ctx, self.balls[index]);
        }
        self.balls.retain(|ball| ball.hitbox().y < Rect::SCREEN.bottom());
        self.spread_blasts(ctx);
        self.drop_capsules(ctx);

        if self.wall.left() == 0 {
            self.enter(ctx, Phase::Cleared);
        } else if self.balls.is_empty() {
            self.lives -= 1;
            self.effects.life_lost(ctx, self.paddle.rect());
            self.enter(ctx, Phase::Missed);
        }
    }

    fn drop_capsules(&mut self, ctx: &mut Context) {
        self.capsules.iter_mut().for_each(Capsule::fall);
        self.capsules.retain(|capsule| capsule.rect.y < Rect::SCREEN.bottom());
        let paddle = self.paddle.rect();
        let Some(caught) = self.capsules.iter().position(|it| it.rect.overlaps(paddle)) else {
            return;
        };
        let Capsule { power, rect } = self.capsules.remove(caught);
        self.score += POINTS_FOR_A_CAPSULE;
        self.effects.capsule_caught(ctx, power, rect.center());
        match power {
            Power::Multi => self.split_balls(),
            Power::Wide => self.wide = Timer::new(WIDE_SECONDS),
            Power::Fire => self.fire = Timer::new(FIRE_SECONDS),
            Power::Slow => self.speed = SLOW_SPEED,
            Power::Life => self.lives = MOST_LIVES.min(self.lives + 1),
        }
    }

    fn split_balls(&mut self) {
        for index in 0..self.balls.len() {
            for angle in [-SPLIT_ANGLE, SPLIT_ANGLE] {
                let ball = self.balls[index];
                self.balls.push(Ball::new(ball.hitbox(), flight::turned(ball.vel, angle)));
            }
        }
        self.balls.truncate(MOST_BALLS);
    }
}
