//! Golden-framebuffer tests for Recre8 carts. Add it as a dev-dependency.
//!
//! ```
//! use recre8::*;
//! use recre8_test::Console;
//!
//! #[derive(Default)]
//! struct Walker(Body);
//!
//! impl Game for Walker {
//!     fn update(&mut self, ctx: &mut Context) {
//!         self.0.move_by(ctx.dpad().x, 0.0);
//!     }
//!
//!     fn draw(&self, gfx: &mut Graphics) {
//!         gfx.clear(Color::BLACK);
//!         gfx.set_pixel(self.0.draw_x(), 0, Color::WHITE);
//!     }
//! }
//!
//! let mut console = Console::boot(Walker::default());
//! console.hold(Button::Right, 30).wait(5);
//! assert_eq!(console.game().0.x(), 30.0);
//! assert_eq!(console.pixel(30, 0), Color::WHITE);
//! ```
//!
//! [`Console::assert_screen`] compares the screen with a PNG in the cart's `tests/golden/`, and
//! `recre8 test --bless` or `BLESS=1 cargo test` accepts what it sees. Every `tests/*.replay` is
//! played as a test too.

mod accepted;
mod console;
mod determinism;
mod diff;
#[doc(hidden)]
pub mod exchange;
mod goldens;
mod image;
mod pointing;
mod recorder;
mod replay_test;
mod replays;
mod sound;
mod trace;

pub use console::Console;
pub use goldens::{Failure, Goldens, Mode};
pub use recorder::Recorder;
pub use recre8_machine::{Input, PowerOn};
// For `game!` and the `recre8` command.
#[doc(hidden)]
pub use {
    determinism::{DIFFERS_AS_WASM, Unrepeatable, check_rollback},
    replay_test::{assert_own_replays, assert_replays},
    replays::{check_replay, read_replay, replay_files, unused_goldens},
    trace::{Difference, Trace},
};
