//! From a platform's keys, pads, mouse and clock to the controls of each tick, the same way in a window and in
//! a page. A front end only passes events in.
//!
//! This module is for Recre8's own front ends, and may change in any release.

mod bindings;
mod clock;
mod hub;
mod key;
mod keyboard;
mod latch;
mod layout;
mod mouse;
mod pads;

pub use bindings::{Action, Bindings};
pub use clock::Clock;
pub use hub::Devices;
pub use key::{Key, same_name};
pub use layout::Layout;
pub use mouse::Mouse;
pub use pads::{Pad, PadAxis, PadEvent};
