//! The Recre8 console as a value. It has no window, clock or file, so a cart, a seed, a starting save
//! and the buttons of each tick decide everything that it does.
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

mod crash;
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
pub use draw::{Picked, PickedCell};
pub use hardware::{AssetSwap, Hardware};
pub use input::Input;
pub use input_mode::InputMode;
pub use machine::Machine;
pub use native::Native;
pub use picture::{Picture, Rgb, SCREEN_PIXELS, SIDE, ScreenHash};
#[cfg(feature = "png")]
pub use png::encode_indexed_png;
pub use program::{Program, ProgramState};
pub use rerun::Rerun;
pub use snapshot::Snapshot;
#[cfg(feature = "wav")]
pub use sound::encode_wav;
pub use sound::{SAMPLE_RATE, Synthesiser};
pub use start::{Checkpoint, PowerOn, Start};
pub use tick_input::{Pointer, PointerButton, TickInput};
pub use timeline::Timeline;
