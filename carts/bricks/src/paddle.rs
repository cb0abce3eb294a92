//! The paddle, and how it aims the ball.

use recre8::timing::Tween;
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::FIELD;

const TOP: f32 = 118.0;
const HEIGHT: f32 = 5.0;
const WIDTH: f32 = 24.0;
const WIDE_WIDTH: f32 = 36.0;
const SPEED: f32 = 2.0;
const DASH_SPEED: f32 = 3.5;
const ACCELERATION: f32 = 0.5;
const DIP: f32 = 1.5;
const DIP_SECONDS: f32 = 0.08;
/// How far from straight up the very end of the paddle sends a ball.
const WIDEST_ANGLE: f32 = PI / 3.0;

/// The player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Paddle {
    x: f32,
    speed: f32,
    width: f32,
    /// How far a ball has knocked it down.
    dip: Tween<f32>,
}

impl Default for Paddle {
    fn default() -> Self {
        Self { x: FIELD.center().x, speed: 0.0, width: WIDTH, dip: Tween::resting(0.0) }
    }
}

impl Paddle {
    pub(crate) fn update(&mut self, held: Buttons, wide: bool) {
        let top_speed = if held.contains(Button::B) { DASH_SPEED } else { SPEED };
        self.speed = approach(self.speed, held.horizontal() as f32 * top_speed, ACCELERATION);
        self.width = approach(self.width, if wide { WIDE_WIDTH } else { WIDTH }, 2.0);
        let reach = self.width / 2.0;
        self.x = (self.x + self.speed).clamp(FIELD.x + reach, FIELD.right() - reach);
        self.dip.tick();
    }

    pub(crate) fn recoil(&mut self) {
        self.dip = Tween::new(DIP, 0.0, DIP_SECONDS);
    }

    /// How many pixels lower to draw it.
    pub(crate) fn dip(&self) -> f32 {
        ceil(self.dip.value())
    }

    /// The box that it covers.
    pub fn rect(&self) -> Rect {
        Rect::new(self.x - self.width / 2.0, TOP, self.width, HEIGHT)
    }

    /// The way that a ball leaves from `x`: the further from the middle, the wider the angle.
    pub fn aim(&self, x: f32) -> Vec2 {
        let angle = ((x - self.x) / (self.width / 2.0)).clamp(-1.0, 1.0) * WIDEST_ANGLE;
        vec2(sin(angle), -cos(angle))
    }
}
