//! What the ground is like: the map, and the doors that are still shut.

use recre8::collide::{Tile, Tiles, cell_at, cell_rect, cells_under};
use recre8::*;

use crate::assets::flags;

/// The layers of actors, which decide who meets whom.
pub mod layers {
    pub const HERO: u32 = 1 << 0;
    pub const SWORD: u32 = 1 << 1;
    pub const MONSTERS: u32 = 1 << 2;
    pub const ITEMS: u32 = 1 << 3;
}

/// Something falls in only when all of this much ground around it is gone, which forgives a late hop.
const FOOTHOLD: Vec2 = vec2(3.0, 3.0);

pub struct Terrain<'a> {
    map: MapView<'a>,
    doors: &'a [Rect],
}

impl<'a> Terrain<'a> {
    pub fn new(ctx: &'a Context, doors: &'a [Rect]) -> Self {
        Self { map: ctx.map_layer(0), doors }
    }

    pub fn is_pit(&self, pos: Vec2) -> bool {
        let is_open = |(x, y)| self.map.flags(x, y) & flags::PIT != 0;
        // One look settles it, nearly always.
        is_open(cell_at(pos)) && cells_under(Rect::around(pos, FOOTHOLD)).all(is_open)
    }

    pub fn is_firm(&self, area: Rect) -> bool {
        cells_under(area).all(|(x, y)| self.map.flags(x, y) & flags::PIT == 0)
    }
}

impl Tiles for Terrain<'_> {
    fn tile(&self, x: i32, y: i32) -> Tile {
        let is_door = || self.doors.iter().any(|door| door.overlaps(cell_rect(x, y)));
        if self.map.flags(x, y) & flags::WALL != 0 || is_door() { Tile::Solid } else { Tile::Empty }
    }

    fn may_have_slopes(&self) -> bool {
        false
    }
}
