//! The Recre8 window: keyboard, mouse, pads, sound and the 60 Hz clock.
//!
//! [`run`] opens a window and drives an [`App`] in it until either one ends.
//!
//! ```no_run
//! use std::ops::ControlFlow;
//!
//! use recre8_desktop::{App, WindowOptions};
//! use recre8_machine::Picture;
//! use recre8_machine::shell::{Controls, Hotkey};
//!
//! struct Blank;
//!
//! impl App for Blank {
//!     fn tick(&mut self, controls: Controls) -> ControlFlow<()> {
//!         match controls.hotkeys.contains(Hotkey::Pause) {
//!             true => ControlFlow::Break(()),
//!             false => ControlFlow::Continue(()),
//!         }
//!     }
//!
//!     fn picture(&self) -> Picture {
//!         Picture::default()
//!     }
//!
//!     fn title(&self) -> String {
//!         "Recre8".to_owned()
//!     }
//! }
//!
//! let stats = recre8_desktop::run(&mut Blank, WindowOptions::default())?;
//! println!("{} ticks on {}", stats.ticks, stats.backend);
//! # Ok::<(), recre8_desktop::WindowError>(())
//! ```

mod app;
mod audio;
mod folders;
mod input;
mod saves;
mod window;

pub use app::App;
pub use audio::Speaker;
pub use folders::{cache_dir, config_dir, data_dir};
pub use input::{ConfigError, KeyMap};
// For the studio, which has a window of its own. They may change in any release.
#[doc(hidden)]
pub use input::{Keys, Pads};
pub use saves::SaveFile;
pub use window::{Backend, WindowError, WindowOptions, WindowStats, run};
