//! The Recre8 console as a value. It has no window, clock or file, so a cart, what it starts from (a
//! [`Start`]) and the input of each tick (a [`TickInput`]) decide everything that it does.
//!
//! ```
//! use recre8::*;
//! use recre8_machine::{Input, Machine, Native, PowerOn};
//!
//! struct Lamp(bool);
//!
//! impl Game for Lamp {
//!     fn update(&mut self, ctx: &mut Context) {
//!         self.0 = ctx.is_down(Button::A);
//!     }
//!
//!     fn draw(&self, gfx: &mut Graphics) {
//!         gfx.clear(if self.0 { Color::YELLOW } else { Color::BLACK });
//!     }
//! }
//!
//! let mut machine = Machine::power_on(Native::new(|| Cart::new(Lamp(false))), &PowerOn::default());
//! machine.tick(Input::from(Button::A))?;
//! assert_eq!(machine.hardware().pixels()[0], Color::YELLOW.index());
//! # Ok::<(), recre8_machine::Crash>(())
//! ```
//!
//! Several calls come in pairs. The plain one takes only the buttons ([`Input`]), or only a seed and a save
//! ([`PowerOn`]). The one that ends in `_with` or `_ticks` takes the pointer and typed text too, and the
//! one that is called `starting` or ends in `_from` takes a [`Checkpoint`] too.

mod crash;
#[doc(hidden)]
pub mod devices;
mod draw;
mod font;
mod hardware;
mod host;
mod input;
mod input_mode;
mod log;
mod machine;
mod map;
mod native;
mod native_backtrace;
mod notes;
mod pause_entries;
mod picture;
#[cfg(feature = "png")]
mod png;
mod program;
pub mod replay;
mod rerun;
mod resume;
#[doc(hidden)]
pub mod saves;
mod sheet;
pub mod shell;
mod snapshot;
mod sound;
mod start;
mod text;
mod tick_input;
mod timeline;

pub use crash::{Call, Crash, Place};
pub use hardware::Hardware;
pub use input::Input;
pub use input_mode::InputMode;
pub use machine::Machine;
pub use native::Native;
pub use picture::{Picture, Rgb, SCREEN_PIXELS, SIDE, ScreenHash};
#[cfg(feature = "png")]
pub use png::encode_indexed_png;
pub use program::{Program, ProgramState};
pub use snapshot::Snapshot;
pub use sound::SAMPLE_RATE;
#[cfg(feature = "wav")]
pub use sound::encode_wav;
pub use start::{Checkpoint, PowerOn, Start};
pub use tick_input::{Pointer, PointerButton, TickInput};
pub use timeline::Timeline;
// For Recre8's own player, studio and command. They may change in any release.
#[doc(hidden)]
pub use {
    draw::{Picked, PickedCell},
    hardware::AssetSwap,
    rerun::Rerun,
    sound::Synthesiser,
};
