//! Perfect bounces: nothing escapes, and nothing gains or loses speed. Velocities are in pixels a
//! tick.
//!
//! A [`Particle`] is a point inside a box. A [`Ball`] has a size, and also bounces off the outside
//! of boxes, and off tiles and slopes.
//!
//! ```
//! use recre8::bounce::*;
//! use recre8::*;
//!
//! let room = Rect::new(0.0, 0.0, 100.0, 150.0);
//! let mote = Particle::new(vec2(10.0, 20.0), vec2(30.0, -40.0)).after_tick(room);
//! assert_eq!((mote.pos, mote.vel), (vec2(25.0, 0.0), vec2(30.0, 40.0)));
//! ```

mod ball;
mod particle;
mod walls;

pub use ball::{Ball, BallHit, Flight};
pub use particle::{Particle, WallHit};

/// The most bounces that are reported for one tick.
pub const MAX_BOUNCES: u32 = 256;
