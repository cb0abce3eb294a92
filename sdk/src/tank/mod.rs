//! A tank that steers itself off walls: a player who only holds a throttle never gets stuck, unless
//! sealed in. Speeds and turns count in ticks.
//!
//! ```
//! use recre8::tank::*;
//! use recre8::*;
//!
//! let arena = Arena::from_fn(16, 16, |x, _| x == 4);
//! let mut tank = Tank::new(vec2(20.0, 20.0), Heading::EAST);
//! for _ in 0..60 {
//!     tank.drive(Button::Up.into(), &arena);
//! }
//! assert_eq!(tank.heading(), Heading::SOUTH); // it met the wall, and now follows it
//! ```

mod arena;
mod drive;
mod heading;
mod text;

pub use arena::Arena;
pub use drive::Tank;
pub use heading::Heading;
pub use text::ParseArenaError;
