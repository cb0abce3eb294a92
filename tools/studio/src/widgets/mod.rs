//! The parts that every panel is made of.

pub mod buttons;
mod control;
mod dialog;
mod drags;
mod frames;
pub mod icons;
mod keys;
mod labels;
mod paint;
mod pan_zoom;
mod text_field;

pub use control::Control;
pub use dialog::{Answer, Outcome, ask, dialog};
pub use drags::{DragEvent, Drags, Phase};
pub use frames::{bare, empty_state, well};
pub use keys::{arrow, pressed, pressed_delete, pressed_deselect, step, takes_keys};
pub use labels::{heading, named, problem};
pub use paint::{outline, paint_texture};
pub use pan_zoom::{POINTS_A_NOTCH, PanZoom, ViewChange};
pub use text_field::{TextField, select_all, typing_ended};
