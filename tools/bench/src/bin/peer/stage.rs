//! Both consoles with the same art, each drawn on through its public API.

use std::hint::black_box;

use anyhow::Result;
use pixel8_runtime::assets::Assets;
use pixel8_runtime::fb::Framebuffer;
use recre8::{Context, Graphics, SHEET_SIZE};
use recre8_bench::race;
use recre8_machine::Hardware;
use swarm::MAP_SIZE;

use crate::table::{Scene, Table};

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
