//! What the map is made of, and how a cart reads it.

use core::ops::BitOr;

use crate::host::Backend;
use crate::{Color, Number};

/// One 8x8 cell of the sheet, counted along its 16 rows of 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpriteId(pub u8);

/// How a sprite is mirrored. Join several with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flip(u8);

impl Flip {
    /// As drawn on the sheet.
    pub const NONE: Self = Self(0);
    /// Left and right change places.
    pub const X: Self = Self(1);
    /// Top and bottom change places.
    pub const Y: Self = Self(2);
    /// Rows and columns change places, before the other two. With [`X`](Self::X) it makes a
    /// quarter turn clockwise.
    pub const DIAGONAL: Self = Self(4);

    /// The flips in the low three bits: x, y, diagonal.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether every flip of `other` is among these.
    #[inline]
    #[must_use]
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Flip {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// One cell of one map layer. Sprite 0 stands for an empty cell and is never drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MapCell {
    /// What the cell shows.
    pub sprite: SpriteId,
    /// How it is mirrored.
    pub flip: Flip,
}

impl MapCell {
    /// The cell as it is stored: the sprite in the low byte and the flips above it.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u16 {
        u16::from_le_bytes([self.sprite.0, self.flip.0])
    }

    /// The inverse of [`bits`](Self::bits).
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u16) -> Self {
        let [sprite, flip] = bits.to_le_bytes();
        Self { sprite: SpriteId(sprite), flip: Flip::from_bits(flip) }
    }
}

impl From<SpriteId> for MapCell {
    fn from(sprite: SpriteId) -> Self {
        Self { sprite, flip: Flip::NONE }
    }
}

/// A read-only view of one map layer, from [`Context::map_layer`](crate::Context::map_layer) or
/// [`Graphics::map_layer`](crate::Graphics::map_layer). Coordinates count cells, and everything
/// outside the map is empty.
///
/// ```
/// # use recre8::*;
/// # fn boot(ctx: &mut Context) {
/// const COIN: SpriteId = SpriteId(5);
/// let coins = ctx.map_layer(0).tiles().filter(|&(_, _, sprite)| sprite == COIN).count();
/// # }
/// ```
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub(crate) host: &'a Backend<'a>,
    pub(crate) layer: u32,
}

impl<'a> MapView<'a> {
    /// The map's width and height, in cells. Every layer has the same.
    #[must_use]
    pub fn size(self) -> (i32, i32) {
        let size = self.host.map_size();
        ((size & 0xffff) as i32, (size >> 16) as i32)
    }

    /// The sprite and flips of a cell.
    #[must_use]
    pub fn cell(self, x: impl Number, y: impl Number) -> MapCell {
        MapCell::from_bits(self.host.map_cell(self.layer, x.into_f64(), y.into_f64()) as u16)
    }

    /// The sprite of a cell.
    #[must_use]
    pub fn tile(self, x: impl Number, y: impl Number) -> SpriteId {
        self.cell(x, y).sprite
    }

    /// The flags of a cell's sprite. Flag 0 is the lowest bit.
    #[must_use]
    pub fn flags(self, x: impl Number, y: impl Number) -> u8 {
        self.host.sprite_flags(self.tile(x, y).0.into()) as u8
    }

    /// The x, y and sprite of every cell that is not empty, row by row.
    pub fn tiles(self) -> impl Iterator<Item = (i32, i32, SpriteId)> + 'a {
        let (width, height) = self.size();
        (0..height)
            .flat_map(move |y| (0..width).map(move |x| (x, y, self.tile(x, y))))
            .filter(|&(_, _, sprite)| sprite != SpriteId(0))
    }
}

/// Unpacks a colour that the host may not have: anything above 15 is none.
pub(crate) fn optional_color(raw: u32) -> Option<Color> {
    (raw < 16).then(|| Color::new(raw as u8))
}
