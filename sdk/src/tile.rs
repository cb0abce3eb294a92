//! What the map is made of, and how a cart reads it.

use core::ops::BitOr;

use crate::host::Backend;
use crate::{Color, Number, TILE_SIZE, Vec2};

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

/// One cell of one map layer, on whichever of the cart's sheets its art is.
///
/// A [`MapCell`] reaches only the first sheet, where sprites have the numbers that you gave them.
/// The cells of other art are numbered when the cart is built, so compare and copy them, but don't
/// write their numbers down. [`Graphics::sprite`](crate::Graphics::sprite) draws one.
///
/// ```
/// # use recre8::{map::Cell, *};
/// let arrow = Cell::from(SpriteId(7)).flipped(Flip::X);
/// assert_eq!((arrow.sprite_id(), arrow.flip()), (Some(SpriteId(7)), Flip::X));
/// assert!(!arrow.is_empty());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(u16);

impl Cell {
    /// A cell with nothing in it.
    pub const EMPTY: Self = Self(0);
    const FLIPS: u16 = 0x0700;

    /// The cell of art with this number, counted through all the sheets, with no flips.
    #[inline]
    #[must_use]
    pub const fn new(number: u16) -> Self {
        Self(number & 0xff | (number >> 8) << 11)
    }

    /// The number of its art, counted through all the sheets. Below 256, it is the number of a sprite.
    #[inline]
    #[must_use]
    pub const fn number(self) -> u16 {
        self.0 & 0xff | (self.0 >> 11) << 8
    }

    /// Whether it holds no tile.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 & !Self::FLIPS == 0
    }

    /// Its sprite, if its art is on the first sheet.
    #[inline]
    #[must_use]
    pub const fn sprite_id(self) -> Option<SpriteId> {
        if self.0 >> 11 == 0 { Some(SpriteId(self.0 as u8)) } else { None }
    }

    /// How it is mirrored.
    #[inline]
    #[must_use]
    pub const fn flip(self) -> Flip {
        Flip::from_bits((self.0 >> 8) as u8)
    }

    /// The same art, with these flips in place of its own.
    #[inline]
    #[must_use]
    pub const fn flipped(self, flip: Flip) -> Self {
        Self(self.0 & !Self::FLIPS | (flip.0 as u16) << 8)
    }

    /// The cell as it is stored: [`MapCell::bits`], with the sheet in the top five.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The inverse of [`bits`](Self::bits).
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// As a [`MapCell`], in which all art beyond the first sheet is sprite 255.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn narrow(self) -> MapCell {
        let sprite = if let Some(sprite) = self.sprite_id() { sprite } else { SpriteId(u8::MAX) };
        MapCell { sprite, flip: self.flip() }
    }
}

impl From<MapCell> for Cell {
    #[inline]
    fn from(cell: MapCell) -> Self {
        Self(cell.bits())
    }
}

impl From<SpriteId> for Cell {
    #[inline]
    fn from(sprite: SpriteId) -> Self {
        Self(sprite.0.into())
    }
}

/// A read-only view of one map layer, from [`Context::map_layer`](crate::Context::map_layer) or
/// [`Graphics::map_layer`](crate::Graphics::map_layer). An `x` and a `y` count cells; the methods
/// that end in `_at` take a point in pixels. Everything outside the map is empty.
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

    /// A cell, on whichever sheet its art is.
    #[must_use]
    pub fn get(self, x: impl Number, y: impl Number) -> Cell {
        Cell(self.host.map_cell(self.layer, x.into_f64(), y.into_f64()) as u16)
    }

    /// The sprite and flips of a cell. Art beyond the first sheet reads as sprite 255.
    #[must_use]
    pub fn cell(self, x: impl Number, y: impl Number) -> MapCell {
        self.get(x, y).narrow()
    }

    /// The sprite of a cell.
    #[must_use]
    pub fn tile(self, x: impl Number, y: impl Number) -> SpriteId {
        self.cell(x, y).sprite
    }

    /// The flags of a cell's sprite. Flag 0 is the lowest bit.
    #[must_use]
    pub fn flags(self, x: impl Number, y: impl Number) -> u8 {
        self.flags_of(self.get(x, y))
    }

    /// The cell under a point in the map's pixels, such as a hero's middle.
    #[must_use]
    pub fn get_at(self, point: Vec2) -> Cell {
        let cells = point / TILE_SIZE as f32;
        self.get(cells.x, cells.y)
    }

    /// The flags of the cell under a point that is in pixels.
    #[must_use]
    pub fn flags_at(self, point: Vec2) -> u8 {
        self.flags_of(self.get_at(point))
    }

    pub(crate) fn flags_of(self, cell: Cell) -> u8 {
        self.host.sprite_flags(cell.number().into()) as u8
    }

    /// The x, y and sprite of every cell that is not empty, row by row. Art beyond the first sheet reads as
    /// sprite 255; [`iter`](Self::iter) tells it apart.
    pub fn tiles(self) -> impl Iterator<Item = (i32, i32, SpriteId)> + 'a {
        self.iter().map(|(x, y, cell)| (x, y, cell.narrow().sprite))
    }

    /// The x and y of every cell that is not empty, with what [`get`](Self::get) gives there, row by row.
    pub fn iter(self) -> impl Iterator<Item = (i32, i32, Cell)> + 'a {
        let (width, height) = self.size();
        (0..height)
            .flat_map(move |y| (0..width).map(move |x| (x, y, self.get(x, y))))
            .filter(|(_, _, cell)| cell.number() != 0)
    }
}

/// Unpacks a colour that the host may not have: anything above 15 is none.
pub(crate) fn optional_color(raw: u32) -> Option<Color> {
    (raw < 16).then(|| Color::new(raw as u8))
}
