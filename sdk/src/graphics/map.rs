use super::Graphics;
use crate::map::MAX_SIZE;
use crate::{MAX_MAP_SIZE, Number, Point, TILE_SIZE};

const WHOLE_MAP: [i32; 4] = [0, 0, MAX_SIZE as i32, MAX_SIZE as i32];
const SMALL_MAP: [i32; 4] = [0, 0, MAX_MAP_SIZE as i32, MAX_MAP_SIZE as i32];

/// Which cells [`Graphics::map_part`] draws.
///
/// ```
/// # use recre8::*;
/// # fn draw(gfx: &mut Graphics, room: i32) {
/// const FOREGROUND: u8 = 1 << 2;
/// gfx.map_part(MapPart::new().cells(room * 16, 0, 16, 16).flags(FOREGROUND), 0, 0);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct MapPart {
    cells: [i32; 4],
    layer: Option<u8>,
    flags: u8,
}

impl MapPart {
    /// Every cell of every layer.
    pub const fn new() -> Self {
        Self { cells: WHOLE_MAP, layer: None, flags: 0 }
    }

    /// Only a block of `w` by `h` cells, from cell `x`, `y`.
    pub const fn cells(mut self, x: i32, y: i32, w: i32, h: i32) -> Self {
        self.cells = [x, y, w, h];
        self
    }

    /// Only one layer, counted from 0 at the back. It is drawn even if its editor hides it.
    pub const fn layer(mut self, layer: u8) -> Self {
        self.layer = Some(layer);
        self
    }

    /// Only sprites that have any of the flags in `mask`.
    pub const fn flags(mut self, mask: u8) -> Self {
        self.flags = mask;
        self
    }
}

impl Default for MapPart {
    fn default() -> Self {
        Self::new()
    }
}

/// Where [`Graphics::textured_line`] takes its pixels from: a walk over the map, measured in cells.
///
/// ```
/// # use recre8::*;
/// # fn draw(gfx: &mut Graphics) {
/// // A floor in perspective: rows near the horizon take longer steps.
/// for y in 64..128 {
///     let depth = 32.0 / (y - 60) as f32;
///     let floor = Texture::new(-4.0 * depth, 4.0 * depth).step(depth / 16.0, 0).repeat(0, 0, 2, 2);
///     gfx.textured_line((0, y), (127, y), floor);
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Texture {
    start: (f64, f64),
    step: (f64, f64),
    layer: u8,
    repeat: [i32; 4],
}

impl Texture {
    /// Starts at `x`, `y` in layer 0, and moves one pixel of the map to the right at each step.
    /// It wraps round after 256 cells, unless [`repeat`](Self::repeat) gives a larger block.
    pub fn new(x: impl Number, y: impl Number) -> Self {
        let step = (1.0 / f64::from(TILE_SIZE), 0.0);
        Self { start: (x, y).into_f64_pair(), step, layer: 0, repeat: SMALL_MAP }
    }

    /// Moves by `dx`, `dy` cells for each pixel of the line.
    pub fn step(mut self, dx: impl Number, dy: impl Number) -> Self {
        self.step = (dx, dy).into_f64_pair();
        self
    }

    /// Samples another layer.
    pub const fn layer(mut self, layer: u8) -> Self {
        self.layer = layer;
        self
    }

    /// Repeats a block of `w` by `h` cells without end. Positions then count from its corner.
    pub const fn repeat(mut self, x: i32, y: i32, w: i32, h: i32) -> Self {
        self.repeat = [x, y, w, h];
        self
    }
}

/// The map. Its cells are drawn as sprites are, and those that hold sprite 0 are skipped.
impl Graphics<'_> {
    /// Draws the current map as its editor shows it, back layer first, with its corner at `x`, `y`.
    pub fn map(&mut self, x: impl Number, y: impl Number) {
        self.map_part(MapPart::new(), x, y);
    }

    /// Draws some of the map, with the corner of its first cell at `x`, `y`.
    pub fn map_part(&mut self, part: MapPart, x: impl Number, y: impl Number) {
        let [left, top, w, h] = part.cells;
        let layers = part.layer.map_or(u32::MAX, |n| 1_u32.unbounded_shl(n.into()));
        self.host.map(left, top, w, h, x.into_f64(), y.into_f64(), layers, part.flags.into());
    }

    /// Draws the pixels of a line, from `from` to `to`, in colours read from the map.
    pub fn textured_line(&mut self, from: impl Point, to: impl Point, texture: Texture) {
        let ((x0, y0), (x1, y1)) = (from.into_f64_pair(), to.into_f64_pair());
        let Texture { start: (u, v), step: (du, dv), layer, repeat: [left, top, w, h] } = texture;
        self.host.textured_line(x0, y0, x1, y1, u, v, du, dv, layer.into(), left, top, w, h);
    }
}
