//! The questions that come before a map is made or resized.

mod new_map;
mod resize;
mod size_fields;

pub use new_map::NewMap;
pub use resize::Resize;
