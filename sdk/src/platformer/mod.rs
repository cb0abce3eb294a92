//! A platformer's hero, with movement that is exact and forgiving. In pixels and seconds.
//!
//! ```
//! use recre8::platformer::*;
//! use recre8::*;
//!
//! let tiles = |_x: i32, y: i32| if y >= 8 { Tile::Solid } else { Tile::Empty };
//! let mut hero = Platformer::new(vec2(20.0, 56.0), Preset::Precise);
//! hero.tick(Button::Right | Button::A, &tiles); // A jumps, B dashes, X grabs, Y sprints
//! assert!(hero.just(HeroEvent::Jumped) && !hero.on_ground());
//! ```
//!
//! Every number is a field of the [`Tuning`], every ability can be switched off, and
//! [`Platformer::tick_with`] adds one of the game's own. A [`Stage`] adds ice, conveyors, springs
//! and moving platforms. The controller knows nothing of animation: [`HeroClips`] and
//! [`HeroDriver`] join it to [`anim`](crate::anim).

mod carry;
mod controls;
mod countdown;
mod dash;
mod driver;
mod event;
mod graph;
mod hero;
mod jump;
mod ladder;
mod preset;
mod run;
mod stage;
mod swim;
mod tick;
mod travel;
mod tuning;
mod wall;

#[doc(no_inline)]
pub use crate::collide::{Tile, Tiles};

pub use controls::Controls;
use countdown::Countdown;
pub use driver::HeroDriver;
pub use event::HeroEvent;
pub use graph::{HeroClips, Pose};
pub use hero::{HeroMode, Platformer};
pub use preset::Preset;
pub use stage::{Platform, Stage, Surface};
pub use tick::Steering;
pub use tuning::{Abilities, Tuning};

/// A gap this small is a touch. It is far above the rounding error of a position on any map.
const TOUCH: f32 = 1.0 / 128.0;
