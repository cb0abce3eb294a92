use super::Tile;
use crate::Rect;

/// A box that stops a [`sweep_among`](super::sweep_among) as a tile would. A plain [`Rect`] is a solid one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub(super) rect: Rect,
    pub(super) kind: Tile,
}

impl Block {
    /// A block that covers `rect`, and acts as a tile of `kind`. It is always a box: a slope
    /// counts as solid, and a ladder as one-way.
    #[must_use]
    pub const fn new(rect: Rect, kind: Tile) -> Self {
        Self { rect, kind }
    }
}

impl From<Rect> for Block {
    fn from(rect: Rect) -> Self {
        Self::new(rect, Tile::Solid)
    }
}

impl<B: Copy + Into<Block>> From<&B> for Block {
    fn from(block: &B) -> Self {
        (*block).into()
    }
}
