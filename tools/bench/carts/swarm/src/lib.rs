//! The art and the rules of the game that both consoles run, so that only their calls differ.

#![no_std]

pub mod effects;

/// The rows of the screen that the text covers. The two fonts differ.
pub const TEXT_ROWS: usize = 16;
/// The map's width and height, in cells.
pub const MAP_SIZE: (i32, i32) = (128, 64);

const BUGS: usize = 200;
/// Sprites from here on are figures with clear pixels. Those before are solid ground.
const FIRST_FIGURE: u32 = 64;

/// The colour of a pixel of the sheet, where 0 is transparent.
pub fn sheet_pixel(x: i32, y: i32) -> u8 {
    let sprite = (y / 8 * 16 + x / 8) as u32;
    let (dx, dy) = (x % 8 * 2 - 7, y % 8 * 2 - 7);
    let noise = scramble((y * 128 + x) as u32);
    let inside = sprite < FIRST_FIGURE || dx * dx + dy * dy < 36 + (noise % 32) as i32;
    if inside { 1 + ((sprite + noise % 3) % 15) as u8 } else { 0 }
}

/// The sprite in a cell of the map. None is empty, and one in eight is a figure.
pub fn tile(x: i32, y: i32) -> u8 {
    let noise = scramble((y * MAP_SIZE.0 + x) as u32);
    if noise.is_multiple_of(8) { figure(noise / 8) } else { (1 + noise % (FIRST_FIGURE - 1)) as u8 }
}

/// One of the sprites that have clear pixels.
pub fn figure(number: u32) -> u8 {
    (FIRST_FIGURE + number % (256 - FIRST_FIGURE)) as u8
}

fn scramble(number: u32) -> u32 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8
}

/// A sprite that bounces around the screen, and a little beyond it.
pub struct Bug {
    /// What it looks like.
    pub sprite: u8,
    /// Its left edge.
    pub x: i16,
    /// Its top edge.
    pub y: i16,
    dx: i16,
    dy: i16,
}

/// Bugs over a map that scrolls.
pub struct Swarm {
    /// Everything that moves.
    pub bugs: [Bug; BUGS],
    /// How many ticks have run.
    pub ticks: u32,
}

impl Default for Swarm {
    fn default() -> Self {
        let bug = |n: usize| {
            let [look, x, y, dx, dy] = [0, 1, 2, 3, 4].map(|part| scramble(n as u32 * 5 + part));
            let [x, y] = [x, y].map(|place| (place % 120) as i16);
            let [dx, dy] = [dx, dy].map(|speed| [-2, -1, 1, 2][speed as usize % 4]);
            Bug { sprite: figure(look), x, y, dx, dy }
        };
        Self { bugs: core::array::from_fn(bug), ticks: 0 }
    }
}

impl Swarm {
    /// Moves everything.
    pub fn update(&mut self) {
        self.ticks += 1;
        for bug in &mut self.bugs {
            bounce(&mut bug.x, &mut bug.dx);
            bounce(&mut bug.y, &mut bug.dy);
        }
    }

    /// The pixel of the map that is in the screen's corner.
    pub fn scroll(&self) -> (i16, i16) {
        ((self.ticks % 800) as i16, (self.ticks / 3 % 300) as i16)
    }
}

fn bounce(place: &mut i16, speed: &mut i16) {
    *place += *speed;
    if !(-4..124).contains(place) {
        *speed = -*speed;
    }
}
