//! The cost of a platformer's hero on the slopes of a map. It fails if that is over 1.5 times the cost
//! on a flat map, whose terrain has no slopes.

use std::hint::black_box;

use anyhow::{Result, ensure};
use recre8::collide::Terrain;
use recre8::platformer::*;
use recre8::*;
use recre8_bench::race;
use recre8_machine::Hardware;

const MOST_RATIO: f64 = 1.5;
const COLUMNS: i32 = 120;
const GROUND_ROW: i32 = 20;
/// A hero runs for this many ticks each way.
const LEG: u32 = 300;

const SOLID: u8 = 1;
const UP: u8 = 2;
const DOWN: u8 = 4;
const GENTLE: u8 = 8;
const FLAT: Terrain = Terrain::new().solid(SOLID);
const HILLY: Terrain = FLAT.slopes(UP, DOWN).gentle(GENTLE);

/// The flags of each column's top cell, and how high that is. They repeat.
type Profile = &'static [(u8, i32)];

const LEVEL: Profile = &[(SOLID, 0)];
const STEEP: Profile = &[(UP, 1), (UP, 2), (UP, 3), (DOWN, 3), (DOWN, 2), (DOWN, 1)];
const ROLLING: Profile = {
    let (up, down) = (UP | GENTLE, DOWN | GENTLE);
    &[(up, 1), (up, 1), (up, 2), (up, 2), (down, 2), (down, 2), (down, 1), (down, 1)]
};

struct Run {
    hardware: Hardware,
    terrain: Terrain,
    hero: Platformer,
}

impl Run {
    fn new(profile: Profile, terrain: Terrain, size: Vec2) -> Self {
        let mut hardware = Hardware::default();
        let mut ctx = Context::new(&mut hardware);
        for (x, &(flags, height)) in (0..COLUMNS).zip(profile.iter().cycle()) {
            for y in GROUND_ROW - height..GROUND_ROW + 2 {
                let flags = if y == GROUND_ROW - height { flags } else { SOLID };
                ctx.set_sprite_flags(SpriteId(flags), flags);
                ctx.set_tile(x, y, SpriteId(flags));
            }
        }
        let mut hero = Platformer::new(vec2(100.0, 0.0), Preset::Precise);
        hero.tuning.size = size;
        while !hero.on_ground() {
            hero.tick(Buttons::NONE, &ctx.terrain(terrain));
        }
        Self { hardware, terrain, hero }
    }

    fn there_and_back(&mut self) {
        let (ctx, mut hero) = (Context::new(&mut self.hardware), self.hero.clone());
        for way in [Button::Right, Button::Left] {
            for _ in 0..LEG {
                hero.tick(way.into(), &black_box(&ctx).terrain(self.terrain));
                assert!(hero.on_ground(), "the hero left the ground");
            }
            assert_eq!(hero.velocity().x.abs(), hero.tuning.run_speed, "the hero was held up");
        }
    }
}

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "times mean nothing in a debug build; add --release");
    let mut worst = 0.0_f64;
    for size in [vec2(6.0, 8.0), vec2(10.0, 14.0)] {
        for (name, profile) in [("level", LEVEL), ("45 degrees", STEEP), ("gentle", ROLLING)] {
            let (mut flat, mut hilly) =
                (Run::new(LEVEL, FLAT, size), Run::new(profile, HILLY, size));
            let [flat, hilly] = race(|| flat.there_and_back(), || hilly.there_and_back())
                .map(|time| time / (2 * LEG));
            let ratio = hilly.div_duration_f64(flat);
            println!(
                "{}x{}, {name:<12}{hilly:>7?} a tick against {flat:?}: {ratio:.2} times",
                size.x, size.y
            );
            worst = worst.max(ratio);
        }
    }
    ensure!(worst <= MOST_RATIO, "slopes cost over {MOST_RATIO} times what flat ground does");
    Ok(())
}
