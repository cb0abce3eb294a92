//! Boxes against tiles, slopes among them, and against each other. Nothing here can tunnel, at any speed.
//!
//! ```
//! use recre8::collide::*;
//! use recre8::*;
//!
//! let tiles = |_x: i32, y: i32| if y >= 4 { Tile::Solid } else { Tile::Empty };
//! let moved = sweep(Rect::new(10.0, 0.0, 6.0, 7.5), vec2(3.0, 500.0), &tiles);
//! assert_eq!(moved.pos, vec2(13.0, 24.5)); // flush with the floor
//! assert!(moved.sides.bottom);
//! ```
//!
//! Touching is not overlapping: a box slides along a floor's seams, and through a gap of exactly
//! its size.

mod block;
mod cast;
mod grid;
mod leg;
mod line;
mod map_tiles;
mod mover;
mod ray;
mod sides;
mod slope;
mod slope_offset;
mod sweep;
mod terrain;
mod tile_cast;
mod tiles;

pub use block::Block;
pub use cast::{BoxHit, cast_box};
pub use grid::{MAX_TILES_SEARCHED, cell_at, cell_rect, cells_under, overlaps_solid};
pub(crate) use grid::{WORLD_EDGE, flush_before};
pub use map_tiles::MapTiles;
pub use ray::{RayHit, cast_ray};
pub use sides::{Side, Sides};
pub use slope_offset::slope_offset;
pub(crate) use sweep::walk_among;
pub use sweep::{Contact, Obstacle, Sweep, sweep, sweep_among, walk};
pub use terrain::Terrain;
pub(crate) use tile_cast::{TileHit, cast_at_tiles};
pub(crate) use tiles::{Lent, NoTiles};
pub use tiles::{Tile, Tiles};
