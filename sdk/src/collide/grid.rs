//! Between pixels and cells.

use super::slope::Slope;
use super::{Tile, Tiles};
use crate::{Rect, TILE_SIZE, Vec2};

/// The most tiles that a query reads, or a sweep on each axis. A longer move ends there, short of
/// its goal, so that none takes long or tunnels. A box of one tile gets a million pixels.
pub const MAX_TILES_SEARCHED: i32 = 1 << 18;

/// Beyond this, an `f32` can't tell one pixel from the next.
pub(crate) const WORLD_EDGE: f32 = (1 << 24) as f32;

/// The cell that holds a coordinate. Casts are much cheaper than `floor` in an interpreter.
#[inline]
pub(super) fn cell_of(coordinate: f32) -> i32 {
    let whole = coordinate as i32;
    whole.saturating_sub(i32::from(whole as f32 > coordinate)) >> TILE_SIZE.ilog2()
}

/// The cell that holds what lies just before a coordinate.
#[inline]
pub(super) fn cell_before(coordinate: f32) -> i32 {
    -1 - cell_of(-coordinate)
}

/// Where a cell starts, in pixels.
#[inline]
pub(super) fn cell_start(cell: i32) -> f32 {
    cell as f32 * TILE_SIZE as f32
}

/// The position from which something of `size` reaches `wall` and no further, although its far
/// edge is a rounded sum.
#[inline]
pub(crate) fn flush_before(wall: f32, size: f32) -> f32 {
    let start = wall - size;
    if start + size > wall { start.next_down() } else { start }
}

/// The box with negative sizes made zero, unless it is not finite or lies beyond the world.
#[inline]
pub(super) fn usable(hitbox: Rect) -> Option<Rect> {
    let Rect { x, y, w, h } = hitbox;
    let near = |value: f32| value.abs() <= WORLD_EDGE;
    let size = |value: f32| if value > 0.0 { value } else { 0.0 };
    (near(x) && near(y) && near(w) && near(h)).then(|| Rect::new(x, y, size(w), size(h)))
}

/// The column and row of the cell that holds `point`.
///
/// ```
/// # use recre8::{collide::*, *};
/// assert_eq!(cell_at(vec2(17.0, -0.5)), (2, -1));
/// ```
#[must_use]
pub fn cell_at(point: Vec2) -> (i32, i32) {
    (cell_of(point.x), cell_of(point.y))
}

/// The pixels that a cell covers.
#[must_use]
pub fn cell_rect(x: i32, y: i32) -> Rect {
    Rect::new(cell_start(x), cell_start(y), TILE_SIZE as f32, TILE_SIZE as f32)
}

/// The column and row of every cell that `hitbox` overlaps, row by row: for coins, spikes and doors.
///
/// ```
/// # use recre8::{collide::*, *};
/// let cells: Vec<_> = cells_under(Rect::new(6.0, 0.0, 4.0, 8.0)).collect();
/// assert_eq!(cells, [(0, 0), (1, 0)]);
/// ```
pub fn cells_under(hitbox: Rect) -> impl Iterator<Item = (i32, i32)> {
    let hitbox = usable(hitbox).unwrap_or_default();
    let columns = cell_of(hitbox.x)..cell_before(hitbox.right()) + 1;
    let rows = cell_of(hitbox.y)..cell_before(hitbox.bottom()) + 1;
    let rows = if columns.is_empty() { 0..0 } else { rows };
    rows.flat_map(move |y| columns.clone().map(move |x| (x, y))).take(MAX_TILES_SEARCHED as usize)
}

/// Whether `hitbox` reaches into a solid tile, or under the surface of a slope. Touching one doesn't count.
#[must_use]
pub fn overlaps_solid(hitbox: Rect, tiles: &(impl Tiles + ?Sized)) -> bool {
    cells_under(hitbox).any(|(x, y)| {
        let tile = tiles.tile(x, y);
        match Slope::of(tile, x, y) {
            Some(slope) => hitbox.bottom() > slope.surface(slope.uphill(hitbox.x, hitbox.right())),
            None => tile == Tile::Solid,
        }
    })
}
