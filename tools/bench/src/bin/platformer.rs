//! The cost of a platformer's hero and its animator. It fails if 1,000 of them take over a tenth of
//! a frame, or if a steady tick allocates.

use std::alloc::System;
use std::hint::black_box;
use std::process::ExitCode;

use recre8::anim::*;
use recre8::platformer::*;
use recre8::*;
use recre8_bench::time;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const HEROES: usize = 1_000;
const MOST_OF_A_FRAME: f32 = 0.1;
const COUNTED_TICKS: usize = 600;
/// The hall's width and height, in cells.
const SIDE: i32 = 64;

/// Heroes with every ability, who mash buttons in a hall with ledges, planks, ice and lifts.
struct Crowd {
    heroes: Vec<(Platformer, Animator, Buttons)>,
    driver: HeroDriver,
    lifts: [Platform; 2],
    random: fastrand::Rng,
    ticks: u32,
}

fn hall(x: i32, y: i32) -> Tile {
    match (x & 7, y & 7) {
        _ if !((0..SIDE).contains(&x) && (0..SIDE).contains(&y)) => Tile::Solid,
        (4..7, 5..7) => Tile::Solid,
        (1 | 2, 3) => Tile::OneWay,
        _ => Tile::Empty,
    }
}

impl Crowd {
    fn new() -> Self {
        let run = Clip::uniform(Playback::Loop, &[2, 3, 4, 5], 0.06).marker(1, "step");
        let idle = Clip::uniform(Playback::Loop, &[1], 1.0);
        let animator = HeroClips::new(idle).clip(Pose::Run, run).animator();
        let mut tuning = Tuning::default();
        tuning.abilities = Abilities::ALL;
        let mut random = fastrand::Rng::with_seed(8);
        let hero = |_| {
            let pos = vec2(random.f32() * (SIDE - 1) as f32, random.i32(0..SIDE / 8) as f32 * 8.0);
            (Platformer::new(pos * 8.0, tuning), animator.clone(), Buttons::NONE)
        };
        let heroes = (0..HEROES).map(hero).collect();
        let lift = Platform::new(Rect::new(0.0, 0.0, 24.0, 4.0));
        let (driver, lifts) = (HeroDriver::new(&animator.params), [lift, lift.one_way()]);
        Self { heroes, driver, lifts, random, ticks: 0 }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        let swing = Vec2::from_angle(self.ticks as f32 * DT) * 40.0;
        self.lifts[0].move_to(vec2(100.0, 460.0) + swing);
        self.lifts[1].move_to(vec2(300.0, 460.0) - swing);
        let surfaces = |x: i32, _| if x & 8 == 0 { Surface::Plain } else { Surface::Ice };
        let stage = Stage::new(&hall).surfaces(&surfaces).platforms(&self.lifts);
        for (hero, animator, held) in &mut self.heroes {
            if self.random.u8(..12) == 0 {
                *held = Buttons::from_bits(self.random.u8(..));
            }
            hero.tick_on(*held, stage);
            animator.update_with(&mut self.driver, hero, DT);
            black_box((animator.sprite(), animator.reached("step")));
        }
    }
}

fn main() -> ExitCode {
    let mut crowd = Crowd::new();
    let region = Region::new(ALLOCATOR);
    (0..COUNTED_TICKS).for_each(|_| crowd.tick());
    let allocations = region.change().allocations + region.change().reallocations;
    let tick = time(|| crowd.tick());
    let share = tick.as_secs_f32() / DT;
    println!("{HEROES} heroes and their animators: {tick:.2?} a tick");
    println!("{share:.3} of a frame (at most {MOST_OF_A_FRAME})");
    println!("{allocations} allocations in {COUNTED_TICKS} ticks");
    if share <= MOST_OF_A_FRAME && allocations == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
