//! The cost of movement. It fails if ten times the actors take over 13 times as long, or if a steady
//! tick allocates.

use std::alloc::System;
use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use recre8::arcade::*;
use recre8::bounce::*;
use recre8::collide::*;
use recre8::tank::*;
use recre8::*;
use recre8_bench::time;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const MOST_RATIO: f64 = 13.0;
/// Each actor has this many square pixels, and covers 36 of them.
const ROOM_EACH: f32 = 400.0;
const WARM_UP_TICKS: usize = 120;
const COUNTED_TICKS: usize = 600;

/// Actors that roam a walled hall with pillars, and turn back from whatever they walk into.
struct Crowd {
    world: World,
    side: i32,
}

impl Crowd {
    fn new(count: usize) -> Self {
        let side = (sqrt(count as f32 * ROOM_EACH) / 8.0) as i32;
        let mut random = fastrand::Rng::with_seed(8);
        let mut world = World::new(Arcade::new().drag(vec2(4.0, 4.0)));
        let walker = Character::new(vec2(60.0, 60.0), vec2(400.0, 400.0));
        for _ in 0..count {
            let pos = vec2(random.f32(), random.f32()) * (side * 8 - 6) as f32;
            let id = world.add(Actor::new(pos, walker).with_hitbox(Rect::new(0.0, 0.0, 6.0, 6.0)));
            world[id].steer(Vec2::from_angle(random.f32() * TAU));
        }
        let mut crowd = Self { world, side };
        (0..WARM_UP_TICKS).for_each(|_| crowd.tick());
        crowd
    }

    fn tick(&mut self) {
        let inside = 0..self.side;
        let hall = |x, y| {
            let open = inside.contains(&x) && inside.contains(&y) && (x & 7, y & 7) != (3, 3);
            if open { Tile::Empty } else { Tile::Solid }
        };
        let Ok(()) = self.world.step_with(Step::new(DT).tiles(&hall), |_, actor| {
            if actor.sides().any() {
                actor.steer(
                    (actor.sides().normal() + actor.thrust().xy() / 40.0).normalize_or_zero(),
                );
            }
            Ok::<_, std::convert::Infallible>(Flow::Move)
        });
    }
}

/// Prints the time that `tick` takes and how often it allocates. Returns the latter.
fn measure(name: &str, mut tick: impl FnMut()) -> usize {
    let region = Region::new(ALLOCATOR);
    (0..COUNTED_TICKS).for_each(|_| tick());
    let allocations = region.change().allocations + region.change().reallocations;
    println!("{name:<36}{:>10.2?}  {allocations} allocations in {COUNTED_TICKS} ticks", time(tick));
    allocations
}

fn single_movers() -> usize {
    let arena = Arena::from_fn(16, 16, |x, y| (x * 7 + y * 13) % 5 == 1);
    let mut tank = Tank::new(vec2(4.0, 4.0), Heading(0));
    let mut particle = Particle::new(vec2(9.0, 9.0), vec2(3.3, 2.1));
    let mut ball = Ball::new(Rect::new(60.0, 90.0, 4.0, 4.0), vec2(1.3, -2.1));
    let bricks: Vec<_> = (0..96).map(|n| cell_rect(n % 16, n / 16)).collect();
    let hitbox = Rect::new(1.0, 1.0, 6.0, 6.0);
    [
        measure("a sweep of (1.5, 1.5)", || {
            _ = black_box(sweep(black_box(hitbox), vec2(1.5, 1.5), &arena))
        }),
        measure("a particle", || particle = black_box(particle).after_tick(Rect::SCREEN)),
        measure("a ball among 96 bricks", || {
            let mut flight = Flight::inside(Rect::SCREEN);
            while flight
                .next_hit(black_box(&mut ball), bricks.iter().copied().enumerate())
                .is_some()
            {}
        }),
        measure("a tank in a maze", || black_box(&mut tank).drive(Button::Up.into(), &arena)),
    ]
    .iter()
    .sum()
}

/// How many times as long a tick of the large crowd takes. Each sample times one tick of it and ten
/// of the small one, so that a busy spell of the machine falls on both alike.
fn scaling([small, large]: &mut [Crowd; 2]) -> f64 {
    const SAMPLES: usize = 501;
    let seconds_a_tick = |crowd: &mut Crowd, ticks: u32| {
        crowd.tick(); // brings it back into the cache
        let start = Instant::now();
        (0..ticks).for_each(|_| crowd.tick());
        start.elapsed().as_secs_f64() / f64::from(ticks)
    };
    let mut ratios: Vec<_> =
        (0..SAMPLES).map(|_| seconds_a_tick(large, 1) / seconds_a_tick(small, 10)).collect();
    ratios.sort_by(f64::total_cmp);
    ratios[SAMPLES / 2]
}

fn main() -> ExitCode {
    let mut allocations = single_movers();
    let mut crowds = [1_000, 10_000].map(Crowd::new);
    for crowd in &mut crowds {
        let (actors, pairs) = (crowd.world.iter().len(), crowd.world.meetings().len());
        allocations += measure(&format!("{actors} actors, {pairs} pairs meeting"), || crowd.tick());
    }

    let ratio = scaling(&mut crowds);
    println!("ten times the actors: {ratio:.1} times as long (at most {MOST_RATIO})");
    if ratio <= MOST_RATIO && allocations == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
