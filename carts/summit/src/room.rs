//! What a room is made of.

use recre8::platformer::*;
use recre8::timing::{Blend, Ease};
use recre8::*;

/// A room is one screen: this many cells each way.
pub const SIDE: i32 = SCREEN_SIZE / TILE_SIZE;

/// One screen of the mountain.
pub struct Room {
    /// Shown on arrival.
    pub name: &'static str,
    /// What its sign says, in one line or two.
    pub sign: &'static str,
    /// Its moving platforms.
    pub lifts: &'static [Lift],
    /// Its cells, row by row:
    ///
    /// | | |
    /// |---|---|
    /// | `#` `I` `=` | rock, ice, a plank |
    /// | `^` `v` `<` `>` | spikes, by where they point |
    /// | `P` `L` `B` | the start, the lamp that ends the room, the beacon that ends the game |
    /// | `S` `o` `m` | a spring, an ember, the moth |
    /// | `?` `t` | the sign, a pine |
    pub cells: [&'static [u8; SIDE as usize]; SIDE as usize],
}

impl Room {
    /// Beyond its edges, a room carries on as it is at the edge.
    pub fn cell(&self, x: i32, y: i32) -> u8 {
        self.cells[y.clamp(0, SIDE - 1) as usize][x.clamp(0, SIDE - 1) as usize]
    }

    /// The column, row and letter of every cell.
    pub fn each_cell(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        (0..SIDE).flat_map(move |y| (0..SIDE).map(move |x| (x, y, self.cell(x, y))))
    }

    /// Where the hero's hitbox starts.
    pub fn start(&self) -> Vec2 {
        let start = self.each_cell().find(|&(_, _, letter)| letter == b'P');
        start.map_or(Vec2::ZERO, |(x, y, _)| collide::cell_rect(x, y).pos() + Vec2::X)
    }

    /// What standing on a cell is like.
    pub fn surface(&self, x: i32, y: i32) -> Surface {
        if self.cell(x, y) == b'I' { Surface::Ice } else { Surface::Plain }
    }

    /// Whether `hitbox` is on spikes. They hurt less far than they are drawn.
    pub fn hurts(&self, hitbox: Rect) -> bool {
        collide::cells_under(hitbox).any(|(x, y)| {
            let points = match self.cell(x, y) {
                b'^' => Rect::new(1.0, 6.0, 6.0, 2.0),
                b'v' => Rect::new(1.0, 0.0, 6.0, 2.0),
                b'<' => Rect::new(6.0, 1.0, 2.0, 6.0),
                b'>' => Rect::new(0.0, 1.0, 2.0, 6.0),
                _ => return false,
            };
            hitbox.overlaps(points.offset(collide::cell_rect(x, y).pos()))
        })
    }
}

impl Tiles for Room {
    fn tile(&self, x: i32, y: i32) -> Tile {
        match self.cell(x, y) {
            b'#' | b'I' => Tile::Solid,
            b'=' => Tile::OneWay,
            _ => Tile::Empty,
        }
    }

    fn may_have_slopes(&self) -> bool {
        false
    }
}

/// A platform that goes to and fro between two cells.
pub struct Lift {
    /// The cell of its left end as the room starts.
    pub from: (i32, i32),
    /// The cell at which it turns back.
    pub to: (i32, i32),
}

impl Lift {
    /// The ticks that a lift takes to go there and back.
    pub const PERIOD: u32 = 240;
    /// Its width and height.
    pub const SIZE: Vec2 = vec2(24.0, 4.0);

    /// Its top-left corner at a tick. It eases in and out, and waits at each end.
    pub fn pos(&self, tick: u32) -> Vec2 {
        let phase = (tick % Self::PERIOD) as f32 / Self::PERIOD as f32;
        let out = 1.0 - (2.0 * phase - 1.0).abs();
        let corner = |(x, y)| collide::cell_rect(x, y).pos();
        corner(self.from).blend(corner(self.to), Ease::InOut.at(out * 1.2 - 0.1))
    }
}
