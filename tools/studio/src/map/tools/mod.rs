//! What the pointer and the keys do on a layer.

mod object_drag;
mod objects;
mod selection;
mod tiles;

pub use objects::ObjectTools;
pub use tiles::TileTools;
