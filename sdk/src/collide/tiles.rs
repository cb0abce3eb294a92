/// How a cell of 8x8 pixels treats what moves into it.
///
/// A slope is solid under its surface. Up and down are as you walk to the right:
///
/// ```text
/// SlopeUp  SlopeDown  GentleUpLow, GentleUpHigh  GentleDownHigh, GentleDownLow
///   ...#     #...            .... ..##                     ##.. ....
///   ..##     ##..            .... ####                     #### ....
///   .###     ###.            ..## ####                     #### ##..
///   ####     ####            #### ####                     #### ####
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Stops nothing.
    #[default]
    Empty,
    /// Stops everything.
    Solid,
    /// Stops only what comes down onto its top.
    OneWay,
    /// A floor that rises to the right, at 45 degrees.
    SlopeUp,
    /// A floor that falls to the right, at 45 degrees.
    SlopeDown,
    /// The left half of a floor that rises by one cell in two.
    GentleUpLow,
    /// The right half of a floor that rises by one cell in two.
    GentleUpHigh,
    /// The left half of a floor that falls by one cell in two.
    GentleDownHigh,
    /// The right half of a floor that falls by one cell in two.
    GentleDownLow,
    /// A platformer's hero can climb it. The top cell of a ladder is a one-way floor.
    Ladder,
    /// Stops nothing. A platformer's hero swims in it.
    Water,
}

impl Tile {
    /// Whether it is one of the six slopes.
    #[inline]
    #[must_use]
    pub const fn is_slope(self) -> bool {
        matches!(
            self,
            Self::SlopeUp
                | Self::SlopeDown
                | Self::GentleUpLow
                | Self::GentleUpHigh
                | Self::GentleDownHigh
                | Self::GentleDownLow
        )
    }

    /// Whether it has a part that nothing can enter from any side: it is solid, or a slope.
    #[inline]
    pub(crate) fn is_hard(self) -> bool {
        self == Self::Solid || self.is_slope()
    }

    /// Whether a box of this kind stops what runs into it.
    #[inline]
    pub(super) fn stops(self, falling: bool) -> bool {
        self.is_hard() || (falling && matches!(self, Self::OneWay | Self::Ladder))
    }
}

/// A grid of tiles without end: any `Fn(i32, i32) -> Tile`, or the map as
/// [`MapTiles`](super::MapTiles).
pub trait Tiles {
    /// The tile in column `x` and row `y`, either of which may be negative.
    fn tile(&self, x: i32, y: i32) -> Tile;

    /// Answer `false` if no tile is a slope, and a sweep reads fewer of them.
    fn may_have_slopes(&self) -> bool {
        true
    }
}

impl<F: Fn(i32, i32) -> Tile> Tiles for F {
    #[inline]
    fn tile(&self, x: i32, y: i32) -> Tile {
        self(x, y)
    }
}

/// The tile in a cell as something that moves meets it: a ladder is a floor at its top, and
/// otherwise nothing.
#[inline]
pub(super) fn obstacle_at(tiles: &(impl Tiles + ?Sized), x: i32, y: i32) -> Tile {
    match tiles.tile(x, y) {
        Tile::Ladder if tiles.tile(x, y - 1) == Tile::Ladder => Tile::Empty,
        tile => tile,
    }
}

/// Lends tiles of any size as a `dyn Tiles`.
pub(crate) struct Lent<'a, T: ?Sized>(pub(crate) &'a T);

impl<T: Tiles + ?Sized> Tiles for Lent<'_, T> {
    #[inline]
    fn tile(&self, x: i32, y: i32) -> Tile {
        self.0.tile(x, y)
    }

    #[inline]
    fn may_have_slopes(&self) -> bool {
        self.0.may_have_slopes()
    }
}

/// Open space, without end.
pub(crate) struct NoTiles;

impl Tiles for NoTiles {
    #[inline]
    fn tile(&self, _: i32, _: i32) -> Tile {
        Tile::Empty
    }

    #[inline]
    fn may_have_slopes(&self) -> bool {
        false
    }
}
