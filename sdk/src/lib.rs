//! The SDK of Recre8, a fantasy console: 128x128 pixels, 16 colours, a d-pad, 60 ticks a second.
//!
//! A cart is a type that implements [`Game`], named once in [`game!`]:
//!
//! ```
//! use recre8::*;
//!
//! pub struct Drift {
//!     ship: Body,
//! }
//!
//! impl Game for Drift {
//!     fn update(&mut self, ctx: &mut Context) {
//!         let push = ctx.dpad() * 0.6;
//!         self.ship.move_by(push.x, push.y);
//!     }
//!
//!     fn draw(&self, gfx: &mut Graphics) {
//!         gfx.clear(Color::DARK_BLUE);
//!         gfx.circle_fill(self.ship.draw_x(), self.ship.draw_y(), 3, Color::WHITE);
//!     }
//! }
//!
//! game!(Drift { ship: Body::new(64.0, 64.0) });
//! ```
//!
//! A cart, a seed, a starting save and the buttons of each tick decide every pixel. To keep that
//! true, take random numbers from [`Context`] and use this crate's [`sin`], [`cos`] and kin: the
//! methods of `f32` give different bits on different platforms.

#![no_std]

extern crate alloc;

pub mod anim;
pub mod arcade;
mod body;
pub mod bounce;
mod buttons;
mod camera;
mod checkpoint;
pub mod collide;
mod color;
mod context;
pub mod debug;
mod float;
mod game;
mod graphics;
pub mod grid;
#[doc(hidden)]
pub mod host;
mod limits;
pub mod map;
mod math;
mod number;
mod pad;
pub mod particles;
mod pause;
pub mod platformer;
pub mod pointer;
pub mod prompt;
mod random;
mod rect;
pub mod rng;
mod save;
pub mod scene;
pub mod scope;
pub mod sequence;
mod sound;
pub mod tank;
pub mod text;
mod tile;
pub mod timing;
pub mod typing;
pub mod ui;

pub use body::Body;
pub use buttons::{Button, Buttons};
pub use camera::Camera;
pub use color::{Color, DisplayColor};
pub use context::Context;
pub use game::{Assets, Cart, Game};
pub use graphics::{Graphics, MapPart, Sprite, TextStyle, Texture, glyph};
pub use limits::*;
pub use math::*;
pub use number::{Number, Point};
pub use pad::Pad;
pub use random::RandomRange;
pub use rect::Rect;
pub use sound::{Music, MusicId, Playing, Sound, SoundId, Tone, Wave};
pub use tile::{Flip, MapCell, MapView, SpriteId};
