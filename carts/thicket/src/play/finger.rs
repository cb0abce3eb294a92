//! One way to point, whether the player has a mouse, a touch screen or only a pad.

use recre8::pointer::Click;
use recre8::*;
use serde::{Deserialize, Serialize};

/// In pixels a second.
const PAD_SPEED: f32 = 75.0;
const LAST_PIXEL: Vec2 = Vec2::splat(SCREEN_SIZE as f32 - 1.0);

/// The pointer, or a cursor that the d-pad steers and A presses: whichever moved last.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Finger {
    /// Where the pointer was on the last tick.
    pointer: Option<Vec2>,
    /// Where the d-pad has steered to, until the pointer moves again.
    pub steered: Option<Vec2>,
}

impl Finger {
    pub fn tick(&mut self, ctx: &Context) {
        if ctx.dpad() != Vec2::ZERO {
            let pos = self.pos().unwrap_or(Rect::SCREEN.center()) + ctx.dpad() * PAD_SPEED * DT;
            self.steered = Some(pos.clamp(Vec2::ZERO, LAST_PIXEL));
        } else if ctx.pointer().pos() != self.pointer {
            self.steered = None;
        }
        self.pointer = ctx.pointer().pos();
    }

    pub fn pos(self) -> Option<Vec2> {
        self.steered.or(self.pointer)
    }
}

pub fn just_pressed(ctx: &Context) -> bool {
    ctx.pointer().just_pressed(Click::Left) || ctx.just_pressed(Button::A)
}

pub fn just_released(ctx: &Context) -> bool {
    ctx.pointer().just_released(Click::Left) || ctx.just_released(Button::A)
}

pub fn is_down(ctx: &Context) -> bool {
    ctx.pointer().is_down(Click::Left) || ctx.is_down(Button::A)
}
