//! The SDK's particles, which need a console for their random numbers.

use recre8::particles::*;
use recre8::*;
use recre8_test::{Console, PowerOn};

const MIDDLE: Vec2 = vec2(64.5, 64.5);
const DOT: Effect = Effect::new(&[Color::WHITE, Color::RED]).speed(0.0, 0.0).life(1.0, 1.0);

struct Show {
    emitter: Emitter,
    script: fn(&mut Emitter, &mut Context),
}

impl Game for Show {
    fn update(&mut self, ctx: &mut Context) {
        self.emitter.update();
        (self.script)(&mut self.emitter, ctx);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
        self.emitter.draw(gfx);
    }
}

fn show(capacity: usize, seed: u64, script: fn(&mut Emitter, &mut Context)) -> Console<Show> {
    let start = PowerOn { seed, ..PowerOn::default() };
    Console::boot_with(Show { emitter: Emitter::new(capacity), script }, &start)
}

#[test]
fn a_particle_flies_as_aimed_passes_through_its_colours_and_goes() {
    let mut console = show(8, 0, |emitter, ctx| {
        let count = u32::from(ctx.frame() == 0);
        emitter.burst(ctx, DOT.speed(60.0, 60.0).aim(-PI / 2.0, 0.0), MIDDLE, count);
    });
    assert_eq!(console.wait(21).pixel(64, 44), Color::WHITE);
    assert_eq!(console.wait(20).pixel(64, 24), Color::RED);
    assert!(console.wait(21).game().emitter.is_empty());
}

#[test]
fn a_full_emitter_gives_up_its_oldest() {
    let mut console = show(3, 0, |emitter, ctx| {
        let x = ctx.frame() as f32;
        emitter.burst(ctx, DOT, vec2(x, 0.0), 1);
    });
    assert_eq!(console.wait(5).pixels()[..6], [0, 0, 7, 7, 7, 0]);
}

#[test]
fn a_stream_keeps_to_its_rate_on_average() {
    let counts = [0, 1, 2, 3, 4, 5, 6, 7].map(|seed| {
        let mut console =
            show(999, seed, |it, ctx| it.stream(ctx, DOT.life(99.0, 99.0), MIDDLE, 20.0));
        console.wait(1200).game().emitter.len()
    });
    // 160 seconds make 3,200, with a standard deviation of 46.
    assert!(counts.iter().sum::<usize>().abs_diff(3200) < 140, "{counts:?}");
}

#[test]
fn the_seed_decides_a_burst() {
    let picture = |seed| {
        let mut console = show(64, seed, |it, ctx| it.burst(ctx, DOT.speed(9.0, 90.0), MIDDLE, 5));
        console.wait(10).pixels().to_vec()
    };
    assert!(picture(1) == picture(1) && picture(1) != picture(2));
}

#[test]
fn wild_numbers_end_within_the_capacity() {
    let mut console = show(16, 0, |emitter, ctx| {
        let wild = [f32::NAN, f32::INFINITY, -1.0, f32::MAX][ctx.frame() as usize % 4];
        let effect = DOT.life(wild, wild).speed(wild, 0.0).drag(wild).radius(wild, wild);
        emitter.burst(ctx, effect.colors(&[]), MIDDLE, u32::MAX);
        emitter.stream(ctx, effect.aim(wild, wild), Vec2::splat(wild), wild);
    });
    assert_eq!(console.wait(8).game().emitter.len(), 16);
}

#[test]
fn an_emitter_with_a_generator_of_its_own_leaves_the_consoles_numbers_alone() {
    let picture = |seed, own_seed| {
        let mut console = show(64, seed, |emitter, ctx| {
            emitter.burst(ctx, DOT.speed(9.0, 90.0), MIDDLE, 5);
            emitter.stream(ctx, DOT, MIDDLE, 20.0);
        });
        console.game_mut().emitter = Emitter::default().with_rng(rng::Rng::new(own_seed));
        console.wait(10).game_mut().script = |_, ctx| {
            let number = ctx.random(0..u32::MAX);
            ctx.checkpoint(&number);
        };
        let first_number = rng::Rng::new(seed).random(0..u32::MAX);
        assert_eq!(console.wait(1).last_checkpoint(), Some(first_number));
        console.pixels().to_vec()
    };
    assert!(picture(1, 5) == picture(2, 5) && picture(1, 5) != picture(1, 6));
}

#[test]
fn a_generator_answers_as_the_console_does_and_carries_on_from_a_save() {
    show(0, 7, |_, ctx| {
        let mut rng = ctx.load("rng").unwrap_or(rng::Rng::new(7));
        let (mut ours, mut theirs) = ([1, 2, 3, 4, 5], [1, 2, 3, 4, 5]);
        rng.shuffle(&mut ours);
        ctx.shuffle(&mut theirs);
        assert_eq!(
            (ours, rng.random(0..u64::MAX), rng.chance(0.5), rng.pick(&ours)),
            (theirs, ctx.random(0..u64::MAX), ctx.chance(0.5), ctx.pick(&theirs))
        );
        assert!(ctx.save("rng", &rng));
    })
    .wait(20);
}
