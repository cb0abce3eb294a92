//! The grid that a garden is divided into.

use recre8::*;
use serde::{Deserialize, Serialize};

/// How many plots there are across.
pub const COLUMNS: i32 = 10;
/// How many there are down.
pub const ROWS: i32 = 8;
/// The side of a plot, in pixels: about the least that a finger can hit on a phone.
pub const SIDE: f32 = 12.0;
/// Where the plots are on the screen.
pub const FIELD: Rect = Rect::new(4.0, 12.0, COLUMNS as f32 * SIDE, ROWS as f32 * SIDE);

/// A square with room for one plant, by its column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot(pub i32, pub i32);

impl Plot {
    /// Every plot, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Self(column, row)))
    }

    /// The plot at a point of the screen, if there is one.
    pub fn at(point: Vec2) -> Option<Self> {
        let place = (point - FIELD.pos()) / SIDE;
        FIELD.contains(point).then_some(Self(place.x as i32, place.y as i32))
    }

    /// Its column and row, as `recre8::grid` takes them.
    pub const fn cell(self) -> (i32, i32) {
        (self.0, self.1)
    }

    /// The plots to its left and right, above it and below it, even if they lie beyond the garden.
    pub fn neighbours(self) -> [Self; 4] {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| Self(self.0 + x, self.1 + y))
    }

    /// Its square on the screen.
    pub const fn rect(self) -> Rect {
        Rect::new(FIELD.x + self.0 as f32 * SIDE, FIELD.y + self.1 as f32 * SIDE, SIDE, SIDE)
    }

    /// The middle of that square.
    pub const fn center(self) -> Vec2 {
        self.rect().center()
    }
}
