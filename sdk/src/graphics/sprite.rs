use super::Graphics;
use crate::host::CELL_PICTURES;
use crate::map::Cell;
use crate::{Flip, MapCell, Number, Point, SHEET_SIZE, SpriteId, TILE_SIZE};

const COLUMNS: i32 = SHEET_SIZE / TILE_SIZE;

/// An area of the sheet or a picture from `assets/`, and how to draw it. A plain [`SpriteId`] needs none of this.
///
/// ```
/// # use recre8::*;
/// # fn draw(gfx: &mut Graphics, facing_left: bool) {
/// const BOSS: Sprite = Sprite::new(SpriteId(32)).cells(2, 2);
/// gfx.sprite(BOSS.flip_x(facing_left), 40, 40);
/// gfx.sprite(BOSS.stretch(48, 32).rotate(PI / 8.0), 60, 70);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Sprite {
    source: Source,
    flip: Flip,
    stretch: Option<(f64, f64)>,
    angle: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    /// It has no flips.
    Cell(Cell),
    Area([i32; 4]),
    /// The number of a picture, and an area of it.
    Picture(u32, [i32; 4]),
}

impl Source {
    #[inline]
    const fn area(self) -> [i32; 4] {
        match self {
            Self::Cell(cell) => match cell.sprite_id() {
                Some(SpriteId(n)) => {
                    let n = n as i32;
                    [n % COLUMNS * TILE_SIZE, n / COLUMNS * TILE_SIZE, TILE_SIZE, TILE_SIZE]
                }
                None => [0, 0, TILE_SIZE, TILE_SIZE],
            },
            Self::Area(area) | Self::Picture(_, area) => area,
        }
    }

    /// The number of the picture that its area is in, unless that is the first sheet.
    #[inline]
    const fn picture(self) -> Option<u32> {
        match self {
            Self::Cell(cell) if cell.sprite_id().is_none() => {
                Some(CELL_PICTURES + cell.number() as u32)
            }
            Self::Picture(number, _) => Some(number),
            Self::Cell(_) | Self::Area(_) => None,
        }
    }

    const fn with_area(self, area: [i32; 4]) -> Self {
        match self.picture() {
            Some(number) => Self::Picture(number, area),
            None => Self::Area(area),
        }
    }
}

impl Sprite {
    /// One cell of the sheet.
    #[inline]
    pub const fn new(id: SpriteId) -> Self {
        Self::of(Source::Cell(Cell::new(id.0 as u16)))
    }

    /// Any area of the sheet, in pixels. What lies beyond the sheet is clear.
    pub const fn area(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self::of(Source::Area([x, y, w, h]))
    }

    /// A picture of the cart's pack, for generated code.
    #[doc(hidden)]
    pub const fn picture(number: u16, w: i32, h: i32) -> Self {
        Self::of(Source::Picture(number as u32, [0, 0, w, h]))
    }

    const fn of(source: Source) -> Self {
        Self { source, flip: Flip::NONE, stretch: None, angle: 0.0 }
    }

    /// Spans `w` cells to the right and `h` cells down.
    pub const fn cells(mut self, w: u8, h: u8) -> Self {
        let [x, y, ..] = self.source.area();
        self.source = self.source.with_area([x, y, w as i32 * TILE_SIZE, h as i32 * TILE_SIZE]);
        self
    }

    /// A part of it, in pixels from its own corner: one figure of an atlas, for example.
    ///
    /// ```
    /// # use recre8::*;
    /// const ATLAS: Sprite = Sprite::area(64, 0, 64, 64);
    /// assert_eq!(ATLAS.part(16, 8, 12, 20), Sprite::area(80, 8, 12, 20));
    /// ```
    pub const fn part(mut self, x: i32, y: i32, w: i32, h: i32) -> Self {
        let [left, top, ..] = self.source.area();
        self.source = self.source.with_area([left.saturating_add(x), top.saturating_add(y), w, h]);
        self
    }

    /// With these flips in place of its own.
    pub const fn flipped(mut self, flip: Flip) -> Self {
        self.flip = flip;
        self
    }

    /// Mirrors left and right, if `flipped`.
    pub const fn flip_x(self, flipped: bool) -> Self {
        self.with_flip(Flip::X, flipped)
    }

    /// Mirrors top and bottom, if `flipped`.
    pub const fn flip_y(self, flipped: bool) -> Self {
        self.with_flip(Flip::Y, flipped)
    }

    const fn with_flip(mut self, flip: Flip, on: bool) -> Self {
        let others = self.flip.bits() & !flip.bits();
        self.flip = Flip::from_bits(if on { others | flip.bits() } else { others });
        self
    }

    /// Draws it `w` wide and `h` high. A negative size mirrors it to the other side of its position.
    pub fn stretch(mut self, w: impl Number, h: impl Number) -> Self {
        self.stretch = Some((w.into_f64(), h.into_f64()));
        self
    }

    /// Turns it clockwise about its middle. Its position is still that of the unturned corner.
    pub const fn rotate(mut self, radians: f32) -> Self {
        self.angle = radians;
        self
    }

    /// The sprite at its top-left corner, or sprite 0 if that is not on the first sheet.
    pub(crate) fn first_cell(self) -> SpriteId {
        let [x, y, ..] = self.source.area();
        let is_on_sheet =
            self.source.picture().is_none() && [x, y].iter().all(|at| (0..SHEET_SIZE).contains(at));
        SpriteId(if is_on_sheet { (y / TILE_SIZE * COLUMNS + x / TILE_SIZE) as u8 } else { 0 })
    }

    /// The width and height of its area or its picture, in pixels.
    #[must_use]
    pub const fn size(self) -> (i32, i32) {
        let [_, _, w, h] = self.source.area();
        (w, h)
    }
}

impl From<SpriteId> for Sprite {
    #[inline]
    fn from(id: SpriteId) -> Self {
        Self::new(id)
    }
}

impl From<u8> for Sprite {
    #[inline]
    fn from(number: u8) -> Self {
        Self::new(SpriteId(number))
    }
}

impl From<MapCell> for Sprite {
    #[inline]
    fn from(cell: MapCell) -> Self {
        Self { flip: cell.flip, ..Self::new(cell.sprite) }
    }
}

impl From<Cell> for Sprite {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::of(Source::Cell(cell.flipped(Flip::NONE))).flipped(cell.flip())
    }
}

/// Sprites.
impl Graphics<'_> {
    /// Draws a [`SpriteId`], a sprite's number or a [`Sprite`] with its top-left corner at `x`, `y`.
    ///
    /// Transparent colours are skipped, the others pass through `remap`, and the fill pattern does
    /// not apply.
    #[inline]
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, x: impl Number, y: impl Number) {
        match sprite.into() {
            Sprite { source: Source::Cell(cell), flip, stretch: None, angle: 0.0 } => {
                let cell = cell.flipped(flip).bits().into();
                match (x.into_host_int(), y.into_host_int()) {
                    (Some(x), Some(y)) => self.host.sprite_int(cell, x, y),
                    _ => self.host.sprite(cell, x.into_f64(), y.into_f64()),
                }
            }
            Sprite { source, flip, stretch, angle } => {
                let (x, y) = (x.into_f64(), y.into_f64());
                let [left, top, width, height] = source.area();
                let (w, h) = stretch.unwrap_or((width.into(), height.into()));
                let (flip, angle) = (flip.bits().into(), angle.into());
                if let Some(picture) = source.picture() {
                    self.host
                        .picture_area(picture, left, top, width, height, x, y, w, h, flip, angle);
                } else {
                    self.host.sheet_area(left, top, width, height, x, y, w, h, flip, angle);
                }
            }
        }
    }

    /// Draws a sprite with its middle at `center`, which is a `Vec2` or a pair of numbers.
    #[inline]
    pub fn sprite_centered(&mut self, sprite: impl Into<Sprite>, center: impl Point) {
        let (sprite, (x, y)) = (sprite.into(), center.into_f64_pair());
        let (w, h) = sprite.stretch.unwrap_or(sprite.size().into_f64_pair());
        // Whole halves, so that an odd size has its middle pixel on the center's.
        self.sprite(sprite, x - libm::trunc(w / 2.0), y - libm::trunc(h / 2.0));
    }
}
