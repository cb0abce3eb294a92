//! The ground of a round. The fields stand side by side in the map.

use recre8::grid::{Grid, WALL};
use recre8::tank::Arena;
use recre8::*;

use crate::assets::flags;

pub const FIELD_NAMES: [&str; 4] = ["The meadow", "Dust bowl", "Night shift", "Thin ice"];
pub const COLUMNS: i32 = 16;
pub const ROWS: i32 = 15;
/// A field in pixels. It is drawn below the status bar.
pub const FIELD: Rect =
    Rect::new(0.0, 0.0, (COLUMNS * TILE_SIZE) as f32, (ROWS * TILE_SIZE) as f32);

#[derive(Clone, Debug)]
pub struct Field {
    pub number: usize,
    /// Everything that stops a tank, crates included.
    pub arena: Arena,
    /// Where bots can go: over the edges, and through crates, which can be shot.
    pub ways: Grid,
    /// The cells of the crates that have been broken. The map itself never changes.
    pub broken: Vec<(i32, i32)>,
}

impl Field {
    pub fn new(ctx: &Context, number: usize) -> Self {
        let (map, left) = (ctx.map_layer(0), number as i32 * COLUMNS);
        let cost = |x, y| if map.flags(left + x, y) == flags::WALL { WALL } else { 1 };
        Self {
            number,
            arena: Arena::from_map(&map.solid(flags::WALL), left, 0, COLUMNS, ROWS),
            ways: Grid::from_fn(COLUMNS, ROWS, cost).wrapping(),
            broken: Vec::new(),
        }
    }

    pub fn is_crate(&self, x: i32, y: i32) -> bool {
        self.arena.is_wall(x, y) && self.ways.cost((x, y)) != WALL
    }

    pub fn break_crate(&mut self, x: i32, y: i32) {
        self.arena.set_wall(x, y, false);
        self.broken.push((x.rem_euclid(COLUMNS), y.rem_euclid(ROWS)));
    }

    pub fn cells(&self) -> MapPart {
        MapPart::new().cells(self.number as i32 * COLUMNS, 0, COLUMNS, ROWS)
    }
}
