//! Seeing what a game is doing, from anywhere in it: `update`, `draw`, or a helper with no [`Context`].
//!
//! ```
//! use recre8::*;
//!
//! fn fall(hero: Rect, speed: f32) -> f32 {
//!     debug::watch("speed", speed);
//!     debug::outline(hero, Color::RED);
//!     if speed > 200.0 {
//!         debug::log(format_args!("falling at {speed}"));
//!     }
//!     speed + 9.8
//! }
//! ```
//!
//! Watches and shapes belong to the tick that made them. The overlay shows them for the frame on screen,
//! when time is frozen or rewound, or after F3. They never touch the cart's own pixels, and
//! `recre8 build` leaves their calls out of the cart.
//!
//! Shapes are placed in the game's world: they move with the last camera of the tick that was not at 0, 0.
//!
//! [`Context`]: crate::Context

#![allow(unexpected_cfgs, reason = "`recre8 run` sets `recre8_debug`")]

pub(crate) mod notes;

use alloc::format;
use alloc::string::ToString;
use core::fmt::{Debug, Display};

use crate::host::debug_shape;
use crate::{Color, Point, Rect, Vec2};
use notes::{Note, send};

/// Whether watches and shapes are in this build.
const IS_ON: bool = cfg!(any(recre8_debug, not(target_arch = "wasm32")));

/// Writes a line to the terminal, or to the output of a test, after the number of the frame.
pub fn log(message: impl Display) {
    send(Note::Log(message.to_string()));
}

/// Shows `value` beside `name`. A later value of the same name in one tick replaces it.
#[inline]
pub fn watch(name: &str, value: impl Debug) {
    if IS_ON {
        send(Note::Watch(format!("{name}\t{value:.2?}")));
    }
}

/// Shows the edge of `rect`, such as a hit box.
#[inline]
pub fn outline(rect: Rect, color: Color) {
    shape(
        debug_shape::BOX,
        Vec2::new(rect.x, rect.y),
        Vec2::new(rect.x + rect.w, rect.y + rect.h),
        color,
    );
}

/// Shows a line, such as a ray.
#[inline]
pub fn line(from: impl Point, to: impl Point, color: Color) {
    shape(debug_shape::LINE, to_vec2(from), to_vec2(to), color);
}

/// Shows a small cross.
#[inline]
pub fn point(at: impl Point, color: Color) {
    shape(debug_shape::POINT, to_vec2(at), to_vec2(at), color);
}

#[inline]
fn to_vec2(point: impl Point) -> Vec2 {
    let (x, y) = point.into_f64_pair();
    Vec2::new(x as f32, y as f32)
}

#[inline]
fn shape(kind: u32, from: Vec2, to: Vec2, color: Color) {
    if IS_ON {
        send(Note::Shape(kind, from, to, color));
    }
}
