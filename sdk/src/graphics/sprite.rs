use super::Graphics;
use crate::{Flip, MapCell, Number, Point, SHEET_SIZE, SpriteId, TILE_SIZE};

const COLUMNS: i32 = SHEET_SIZE / TILE_SIZE;

/// An area of the sheet, and how to draw it. A plain [`SpriteId`] needs none of this.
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
    Cell(SpriteId),
    Area([i32; 4]),
}

impl Source {
    const fn area(self) -> [i32; 4] {
        match self {
            Self::Cell(SpriteId(n)) => {
                let n = n as i32;
                [n % COLUMNS * TILE_SIZE, n / COLUMNS * TILE_SIZE, TILE_SIZE, TILE_SIZE]
            }
            Self::Area(area) => area,
        }
    }
}

impl Sprite {
    /// One cell of the sheet.
    pub const fn new(id: SpriteId) -> Self {
        Self::of(Source::Cell(id))
    }

    /// Any area of the sheet, in pixels. What lies beyond the sheet is clear.
    pub const fn area(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self::of(Source::Area([x, y, w, h]))
    }

    const fn of(source: Source) -> Self {
        Self { source, flip: Flip::NONE, stretch: None, angle: 0.0 }
    }

    /// Spans `w` cells to the right and `h` cells down.
    pub const fn cells(mut self, w: u8, h: u8) -> Self {
        let [x, y, ..] = self.source.area();
        self.source = Source::Area([x, y, w as i32 * TILE_SIZE, h as i32 * TILE_SIZE]);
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

    /// The width and height of its area of the sheet, in pixels.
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

/// Sprites.
impl Graphics<'_> {
    /// Draws a [`SpriteId`], a sprite's number or a [`Sprite`] with its top-left corner at `x`, `y`.
    ///
    /// Transparent colours are skipped, the others pass through `remap`, and the fill pattern does
    /// not apply.
    #[inline]
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, x: impl Number, y: impl Number) {
        let (x, y) = (x.into_f64(), y.into_f64());
        match sprite.into() {
            Sprite { source: Source::Cell(sprite), flip, stretch: None, angle: 0.0 } => {
                self.host.sprite(MapCell { sprite, flip }.bits().into(), x, y);
            }
            Sprite { source, flip, stretch, angle } => {
                let [left, top, width, height] = source.area();
                let (w, h) = stretch.unwrap_or((width.into(), height.into()));
                let flip = flip.bits().into();
                self.host.sheet_area(left, top, width, height, x, y, w, h, flip, angle.into());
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
