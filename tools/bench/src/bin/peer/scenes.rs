//! Scenes of one kind of drawing each.

use std::hint::black_box;

use anyhow::Result;
use recre8::map::Cell;
use recre8::{Color, Graphics, MapPart, Sprite, SpriteId, TextStyle, Vec2, vec2};
use recre8_bench::race;
use recre8_machine::SCREEN_PIXELS;

use crate::stage::{SHEETS, Stage, copy_of};
use crate::table::{Scene, Table};

const CHECKS: u16 = 0b1010_0101_1010_0101;
const SENTENCE: &str = "The quick brown fox jumps over 9";

/// Where to draw one thing, how large and in what.
#[derive(Clone, Copy)]
pub struct Item {
    pub x: i32,
    pub y: i32,
    /// Somewhere in the pixel at `x`, `y`.
    at: Vec2,
    pub w: i32,
    pub h: i32,
    pub color: u8,
    sprite: u8,
    /// The same art, on any of the sheets.
    cell: Cell,
}

/// The same items on every run. Some are partly off the screen.
fn scatter(count: usize, sizes: std::ops::RangeInclusive<i32>) -> Vec<Item> {
    let mut random = fastrand::Rng::with_seed(8);
    let item = |n: usize| {
        let (x, y) = (random.i32(-7..128), random.i32(-7..128));
        let (w, h) = (random.i32(sizes.clone()), random.i32(sizes.clone()));
        let (color, sprite) = (random.u8(1..16), swarm::figure(random.u32(..)));
        let at = vec2(x as f32, y as f32) + (n % 10) as f32 / 10.0;
        Item { x, y, at, w, h, color, sprite, cell: copy_of(sprite, n % SHEETS) }
    };
    (0..count).map(item).collect()
}

impl Table {
    fn each(
        &self,
        scene: Scene,
        items: &[Item],
        ours: impl Fn(&mut Graphics, Item),
        peer: impl Fn(&mut pixel8_runtime::fb::Framebuffer, &pixel8_runtime::assets::Assets, Item),
    ) -> Result<()> {
        self.draw(
            scene,
            |gfx| items.iter().for_each(|&it| ours(gfx, it)),
            |fb, art| items.iter().for_each(|&it| peer(fb, art, it)),
        )
    }

    fn sprites(&self, scene: Scene, ours: impl Fn(&mut Graphics, Item)) -> Result<()> {
        self.each(scene, &scatter(1000, 8..=8), ours, |fb, art, it| {
            fb.spr(&art.sprites, it.sprite.into(), it.x, it.y, 8, 8, false, false);
        })
    }

    fn rectangles(&self, scene: Scene, items: &[Item]) -> Result<()> {
        self.each(scene, items, rectangle, |fb, _, it| {
            fb.rectfill(it.x, it.y, it.x + it.w - 1, it.y + it.h - 1, it.color);
        })
    }

    fn circles(&self, scene: Scene, items: &[Item]) -> Result<()> {
        self.each(
            scene,
            items,
            |gfx, it| gfx.circle_fill(it.x, it.y, it.w, Color::new(it.color)),
            |fb, _, it| fb.circfill(it.x, it.y, it.w, it.color),
        )
    }
}

pub fn rectangle(gfx: &mut Graphics, it: Item) {
    gfx.rect_fill(it.x, it.y, it.w, it.h, Color::new(it.color));
}

pub fn large_rectangles() -> Vec<Item> {
    scatter(100, 8..=64)
}

/// The scenes in which Recre8 has a speed to reach.
pub fn with_targets(table: &Table) -> Result<()> {
    sprites(table)?;
    table.draw(
        Scene::new("a screen of map, off the grid").target(8.0),
        |gfx| gfx.map(-83, -45),
        |fb, art| fb.map(&art.map, &art.sprites, 10, 5, -3, -5, 17, 17, 0),
    )?;
    table.draw(
        Scene::new("a screen of patterned fill").target(20.0),
        |gfx| {
            gfx.fill_pattern(CHECKS, Some(Color::new(2)));
            gfx.rect_fill(0, 0, 128, 128, Color::new(9));
        },
        |fb, _| {
            fb.set_fill_pattern(CHECKS, 2, false);
            fb.rectfill(0, 0, 127, 127, 9);
        },
    )?;
    table.draw(
        Scene::new("32x32 stretched to the screen").target(4.0),
        |gfx| gfx.sprite(Sprite::area(16, 48, 32, 32).stretch(128, 128), 0, 0),
        |fb, art| fb.sspr(&art.sprites, 16, 48, 32, 32, 0, 0, 128, 128, false, false),
    )?;
    rgba(table)?;
    table.each(
        Scene::new("1,000 lines").target(2.0).differs_in("how halves round"),
        &scatter(1000, -7..=134),
        |gfx, it| gfx.line(it.x, it.y, it.w, it.h, Color::new(it.color)),
        |fb, _, it| fb.line(it.x, it.y, it.w, it.h, it.color),
    )?;
    table.circles(Scene::new("100 filled circles").target(2.0), &scatter(100, 2..=24))?;
    table.draw(
        Scene::new("a screen of text").target(2.0).differs_in("the font"),
        |gfx| (0..18).for_each(|row| gfx.print(SENTENCE, 0, row * 7, Color::WHITE)),
        |fb, _| (0..18).for_each(|row| _ = fb.print(SENTENCE, 0, row * 7, 7)),
    )?;
    table.draw(Scene::new("clear").target(1.0), |gfx| gfx.clear(Color::RED), |fb, _| fb.cls(8))?;
    table.rectangles(Scene::new("100 plain rectangles").target(1.0), &large_rectangles())
}

fn sprites(table: &Table) -> Result<()> {
    let from_all_sheets = |name| Scene::new(name).with_all_sheets();
    table.sprites(Scene::new("1,000 8x8 sprites, some off the edge").target(12.0), |gfx, it| {
        gfx.sprite(SpriteId(it.sprite), it.x, it.y);
    })?;
    table.sprites(
        from_all_sheets("the same sprites, from 32 sheets").target(12.0),
        |gfx, it| {
            gfx.sprite(it.cell, it.x, it.y);
        },
    )?;
    table.sprites(from_all_sheets("those sprites, at positions that are floats"), |gfx, it| {
        gfx.sprite(it.cell, it.at.x, it.at.y);
    })?;
    table.sprites(from_all_sheets("those sprites, each as a picture of its own"), |gfx, it| {
        gfx.sprite(Sprite::picture(it.cell.number(), 8, 8), it.x, it.y);
    })
}

/// Ours includes taking the picture, which copies the screen.
fn rgba(table: &Table) -> Result<()> {
    let scene = Scene::new("indices to RGBA").target(3.0);
    if table.wants(scene) {
        let Stage { mut hardware, mut screen, assets } = Stage::new();
        Graphics::new(&mut hardware).map(0, 0);
        screen.map(&assets.map, &assets.sprites, 0, 0, 0, 0, 16, 16, 0);
        let (mut ours, mut peer) = (vec![0; 4 * SCREEN_PIXELS], vec![0; 4 * SCREEN_PIXELS]);
        let times = race(
            || black_box(&hardware).picture().write_rgba(black_box(&mut ours)),
            || black_box(&screen).write_rgba(black_box(&mut peer)),
        );
        table.print(scene, times, &scene.compare(&ours, &peer)?);
    }
    Ok(())
}

/// What else games draw a lot of.
pub fn everyday(table: &Table) -> Result<()> {
    let small = scatter(1000, 1..=4);
    table.each(
        Scene::new("1,000 pixels"),
        &small,
        |gfx, it| gfx.set_pixel(it.x, it.y, Color::new(it.color)),
        |fb, _, it| fb.pset(it.x, it.y, it.color),
    )?;
    table.each(
        Scene::new("the same pixels, at positions that are floats"),
        &small,
        |gfx, it| gfx.set_pixel(it.at.x, it.at.y, Color::new(it.color)),
        |fb, _, it| fb.pset(it.x, it.y, it.color),
    )?;
    table.rectangles(Scene::new("1,000 small rectangles"), &small)?;
    table.circles(Scene::new("1,000 small circles"), &small)?;
    table.each(
        Scene::new("100 16x16 sprites, flipped and remapped"),
        &small[..100],
        |gfx, it| {
            gfx.remap(Color::RED, Color::new(it.color));
            gfx.sprite(Sprite::new(SpriteId(68)).cells(2, 2).flip_x(true), it.x, it.y);
            gfx.reset_remap();
        },
        |fb, art, it| {
            fb.remap_color(8, it.color);
            fb.spr(&art.sprites, 68, it.x, it.y, 16, 16, true, false);
            fb.reset_palette();
        },
    )?;
    table.draw(
        Scene::new("a screen of map, by flag"),
        |gfx| gfx.map_part(MapPart::new().flags(1), -83, -45),
        |fb, art| fb.map(&art.map, &art.sprites, 10, 5, -3, -5, 17, 17, 1),
    )?;
    table.draw(
        Scene::new("a line of outlined text").differs_in("the font"),
        |gfx| gfx.print(SENTENCE, 1, 9, TextStyle::new(Color::WHITE).outline(Color::RED)),
        |fb, _| {
            for (x, y) in [(0, 8), (1, 8), (2, 8), (0, 9), (2, 9), (0, 10), (1, 10), (2, 10)] {
                fb.print(SENTENCE, x, y, 8);
            }
            fb.print(SENTENCE, 1, 9, 7);
        },
    )
}
