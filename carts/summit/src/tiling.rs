//! Paints the rooms onto the console's map, choosing each tile by its neighbours.

use recre8::*;

use crate::assets::sprites;
use crate::hour::Hour;
use crate::room::{Room, SIDE};
use crate::rooms::ROOMS;

/// The map is cut into pages of one screen. The rooms come first, and then these.
pub const TITLE_PAGE: usize = ROOMS.len();
pub const STARS_PAGE: usize = TITLE_PAGE + 1;
const PAGES_ACROSS: i32 = 8;

/// The ground of the title screen.
pub const MEADOW: Room = {
    let mut cells = [b"................"; SIDE as usize];
    cells[10] = b"t...........t.t.";
    let mut row = 11;
    while row < cells.len() {
        cells[row] = b"################";
        row += 1;
    }
    Room { name: "", sign: "", lifts: &[], cells }
};

/// Draws a page with its top at `y`.
pub fn draw_page(gfx: &mut Graphics, page: usize, y: f32) {
    let (left, top) = corner(page);
    gfx.map_part(MapPart::new().cells(left, top, SIDE, SIDE), 0, y);
}

pub fn paint(ctx: &mut Context) {
    for (page, room) in ROOMS.iter().chain([&MEADOW]).enumerate() {
        paint_room(ctx, page, room);
    }
    let (left, top) = corner(STARS_PAGE);
    for star in 0..36 {
        let (x, y) = (scatter(star, 1) % SIDE, 2 + scatter(star, 2) % 9);
        ctx.set_tile(left + x, top + y, sprites::STARS[star as usize % sprites::STARS.len()]);
    }
}

/// A number that looks random, and is the same in every game whatever the seed.
pub fn scatter(a: i32, b: i32) -> i32 {
    let mixed = (a * 374_761 + b * 668_265) as u32;
    ((mixed ^ mixed >> 7).wrapping_mul(2_654_435_761) >> 16) as i32
}

fn corner(page: usize) -> (i32, i32) {
    (page as i32 % PAGES_ACROSS * SIDE, page as i32 / PAGES_ACROSS * SIDE)
}

fn paint_room(ctx: &mut Context, page: usize, room: &Room) {
    let has_grass = page == TITLE_PAGE || Hour::of_room(page) < Hour::Night;
    let (left, top) = corner(page);
    for (x, y, _) in room.each_cell() {
        ctx.set_map_cell(0, left + x, top + y, tile(room, x, y, has_grass));
    }
    for (x, y, _) in room.each_cell().filter(|&(_, _, letter)| letter == b't') {
        for (sprite, (dx, dy)) in sprites::PINE.into_iter().zip([(0, -1), (1, -1), (0, 0), (1, 0)])
        {
            ctx.set_tile(left + x + dx, top + y + dy, sprite);
        }
    }
}

fn tile(room: &Room, x: i32, y: i32, has_grass: bool) -> MapCell {
    let letter = room.cell(x, y);
    // Nothing grows or settles under spikes, which makes them stand out.
    let is_covered = |by, dy| by == letter || (by == b'^' && dy < 0);
    let edged = |SpriteId(first)| {
        let sides = [(0, -1, 1), (1, 0, 2), (0, 1, 4), (-1, 0, 8)].into_iter();
        let open = sides.filter(|(dx, dy, _)| !is_covered(room.cell(x + dx, y + dy), *dy));
        SpriteId(first + open.map(|(_, _, bit)| bit).sum::<u8>())
    };
    let tuft = sprites::TUFTS.get(scatter(x, y) as usize % 5).filter(|_| has_grass);
    let (sprite, flip) = match (letter, tuft) {
        // The rock's pattern is two cells each way.
        (b'#', _) => (edged(sprites::ROCK[(x % 2 + y % 2 * 2) as usize]), Flip::NONE),
        (b'I', _) => (edged(sprites::ICE), Flip::NONE),
        (b'=', _) if room.cell(x - 1, y) == b'#' || x == 0 => (sprites::PLANK_END, Flip::NONE),
        (b'=', _) if room.cell(x + 1, y) == b'#' => (sprites::PLANK_END, Flip::X),
        (b'=', _) => (sprites::PLANK, Flip::NONE),
        (b'^', _) => (sprites::SPIKES, Flip::NONE),
        (b'v', _) => (sprites::SPIKES, Flip::Y),
        (b'<', _) => (sprites::SPIKES, Flip::DIAGONAL),
        (b'>', _) => (sprites::SPIKES, Flip::DIAGONAL | Flip::X),
        (b'?', _) => (sprites::SIGN, Flip::NONE),
        (b'.', Some(&tuft)) if room.cell(x, y + 1) == b'#' => (tuft, Flip::NONE),
        _ => return MapCell::default(),
    };
    MapCell { sprite, flip }
}
