//! What is beside the canvas: the layers, and the tiles to paint with or the object that is chosen.

mod inspector;
mod layers;
mod palette;

pub use inspector::Inspector;
pub use layers::LayerList;
pub use palette::Palette;
