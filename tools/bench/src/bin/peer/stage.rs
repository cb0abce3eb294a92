//! Both consoles with the same art, each drawn on through its public API.

use std::hint::black_box;

use anyhow::Result;
use pixel8_runtime::assets::Assets;
use pixel8_runtime::fb::Framebuffer;
use recre8::host::pack::{CellArt, CellPicture};
use recre8::map::{Cell, MAX_CELLS};
use recre8::{Context, Graphics, SHEET_SIZE};
use recre8_bench::race;
use recre8_machine::Hardware;
use swarm::MAP_SIZE;

use crate::table::{Scene, Table};

pub const SHEETS: usize = MAX_CELLS / 256;

pub struct Stage {
    pub hardware: Hardware,
    pub screen: Framebuffer,
    pub assets: Assets,
}

impl Stage {
    /// Black screens, and the game's art. Odd sprites have flag 0.
    pub fn new() -> Self {
        let (mut hardware, mut assets) = (Hardware::default(), Assets::default());
        let mut ctx = Context::new(&mut hardware);
        swarm_ours::load_art(&mut ctx);
        for y in 0..SHEET_SIZE {
            (0..SHEET_SIZE).for_each(|x| assets.sprites.set(x, y, swarm::sheet_pixel(x, y)));
        }
        for y in 0..MAP_SIZE.1 {
            (0..MAP_SIZE.0).for_each(|x| assets.map.set(x, y, swarm::tile(x, y)));
        }
        for sprite in (1..=u8::MAX).step_by(2) {
            ctx.set_sprite_flags(recre8::SpriteId(sprite), 1);
            assets.sprites.set_flag(sprite.into(), 0, true);
        }
        Self { hardware, screen: Framebuffer::new(), assets }
    }
}

/// The cell of `sheet` that has the art of `sprite`. It is in another place on each.
pub fn copy_of(sprite: u8, sheet: usize) -> Cell {
    Cell::new(256 * sheet as u16 + u16::from(sprite.wrapping_add(sheet as u8)))
}

/// Fills the other sheets with copies of the first, since the peer has only that one. Each cell also
/// becomes the picture of its number.
fn add_sheets(hardware: &mut Hardware) {
    let art = |number: usize| {
        let sprite = i32::from((number as u8).wrapping_sub((number / 256) as u8));
        let (left, top) = (sprite % 16 * 8, sprite / 16 * 8);
        let pixel = |at: usize| swarm::sheet_pixel(left + at as i32 % 8, top + at as i32 / 8);
        CellArt { pixels: std::array::from_fn(pixel), flags: 0 }
    };
    let picture = |number| CellPicture { width: 8, height: 8, cells: vec![Cell::new(number)] };
    let mut pack = hardware.assets();
    pack.more_cells = (256..MAX_CELLS).map(art).collect();
    pack.pictures = (0..MAX_CELLS as u16).map(picture).collect();
    hardware.load_pack(pack);
}

impl Table {
    /// Draws a scene on fresh consoles, times both and compares their screens.
    pub fn draw(
        &self,
        scene: Scene,
        ours: impl Fn(&mut Graphics),
        peer: impl Fn(&mut Framebuffer, &Assets),
    ) -> Result<()> {
        if self.wants(scene) {
            let Stage { mut hardware, mut screen, assets } = Stage::new();
            if scene.has_all_sheets {
                add_sheets(&mut hardware);
            }
            // A cart reaches the host through a trait object, which the optimiser must not see past.
            let times = race(
                || ours(black_box(&mut Graphics::new(&mut hardware))),
                || peer(black_box(&mut screen), &assets),
            );
            self.print(scene, times, &scene.compare(hardware.pixels(), screen.pixels())?);
        }
        Ok(())
    }
}
