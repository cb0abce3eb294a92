//! Paths and sight on the map's grid. The answers come from whole numbers, so they are the same everywhere.
//!
//! A cell is a column and a row. [`cell_at`](crate::collide::cell_at) gives the one under a point in
//! pixels, and [`cell_rect`](crate::collide::cell_rect) goes back.
//!
//! ```
//! use recre8::grid::*;
//!
//! let rows = ["..#.", ".~#.", "...."];
//! let grid = Grid::from_fn(4, 3, |x, y| match rows[y as usize].as_bytes()[x as usize] {
//!     b'#' => WALL,
//!     b'~' => 5, // a bog, which costs as much as five plain steps
//!     _ => 1,
//! });
//! let path = grid.path((1, 0), (1, 2)).unwrap();
//! assert_eq!(path, [(0, 0), (0, 1), (0, 2), (1, 2)]);
//! ```
//!
//! For a crowd that all go to one place, [`Grid::distances`] searches once for everyone. [`Sight`]
//! says which cells can be seen from one.

mod costs;
mod distances;
mod layout;
mod paths;
mod queue;
mod search;
mod sight;

pub use costs::{Grid, WALL};
pub use distances::Distances;
pub use sight::{MAX_SIGHT, Sight};
