//! The sights and sounds of what happens in a garden. None of it changes the rules.

use recre8::particles::{Effect, Emitter};
use recre8::timing::{Ease, Timer, Tween};
use recre8::*;

use super::hand::Job;
use crate::assets::{sounds, sprites};
use crate::rules::{Event, FIELD, Garden, Plant, Plot, Seed};

const UP: f32 = -PI / 2.0;
const EARTH: Effect = Effect::new(&[Color::PEACH, Color::DARK_GRAY])
    .aim(UP, 2.4)
    .speed(25.0, 55.0)
    .life(0.2, 0.4)
    .gravity(260.0);
const GLITTER: Effect =
    Effect::new(&[Color::WHITE, Color::YELLOW, Color::GREEN]).speed(20.0, 50.0).drag(4.0);
const POP: Effect = Effect::new(&[Color::WHITE, Color::LIGHT_GRAY])
    .speed(20.0, 45.0)
    .life(0.15, 0.3)
    .drag(5.0)
    .radius(2.0, 0.0);
const JUICE: Effect = EARTH.colors(&[Color::RED, Color::PINK]).speed(40.0, 90.0).radius(1.5, 0.0);
const RAIN: Effect = Effect::new(&[Color::WHITE, Color::BLUE, Color::BLUE])
    .aim(1.8, 0.0)
    .speed(50.0, 90.0)
    .area(FIELD.w, FIELD.h);

/// Where collected water flies to.
const WATER_ICON: Vec2 = vec2(5.0, 6.0);
const DROP_SECONDS: f32 = 0.5;
const SHOT_SECONDS: f32 = 0.16;
const SPRING_SECONDS: f32 = 0.5;
/// The one channel that the music leaves free.
const SPARE_CHANNEL: u8 = 3;

#[derive(Clone, Default)]
pub struct Effects {
    pub camera: Camera,
    particles: Emitter,
    /// Each attack that still shows, with the point that it was aimed at.
    shots: Vec<(Plant, Vec2, Timer)>,
    drops: Vec<Tween<Vec2>>,
    /// The plot that was planted last, and how long ago.
    sprung: Option<(Plot, Timer)>,
}

impl Effects {
    pub fn tick(&mut self) {
        self.camera.tick();
        self.particles.update();
        self.shots.retain_mut(|(.., timer)| !timer.tick());
        self.drops.retain_mut(|drop| !drop.tick());
        self.sprung.take_if(|(_, timer)| timer.tick());
    }

    /// How many pixels taller the plant on `plot` is, as it springs up.
    pub fn stretch(&self, plot: Plot) -> f32 {
        match self.sprung {
            Some((sprung, timer)) if sprung == plot => {
                9.0 * (Ease::Elastic.at(timer.progress()) - 1.0)
            }
            _ => 0.0,
        }
    }

    pub fn show_job(&mut self, job: Job, garden: &Garden, ctx: &mut Context) {
        let pos = job.plot().center();
        let (sound, effect) = match garden.plant_at(job.plot()) {
            None => (Sound::new(sounds::DIG), EARTH),
            Some(Plant { size: 0, .. }) => (Sound::new(sounds::PLANT), EARTH),
            Some(plant) => (Sound::new(sounds::GROW).transpose(2 * plant.size as i32 - 2), GLITTER),
        };
        ctx.play_sound(sound);
        self.particles.burst(ctx, effect, pos, 12);
        self.sprung = Some((job.plot(), Timer::new(SPRING_SECONDS)));
        if let Job::DigUp(_) = job {
            self.collect(pos);
        }
    }

    pub fn show_event(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::Attacked(plant, target) => {
                self.shots.push((plant, target, Timer::new(SHOT_SECONDS)));
                // There are many attacks, so each gives way to any other sound.
                if ctx.channel(SPARE_CHANNEL).is_none() {
                    ctx.play_sound(Sound::new(attack_sound(plant.seed)).channel(SPARE_CHANNEL));
                }
            }
            Event::Popped(bug) => {
                let pitch = ctx.random(-2..=3);
                ctx.play_sound(Sound::new(sounds::POP).transpose(pitch).channel(SPARE_CHANNEL));
                let water = bug.species.habits().water;
                self.particles.burst(ctx, POP, bug.pos, 5 + 3 * water);
                if water > 0 {
                    self.collect(bug.pos);
                }
            }
            Event::Ate(bug) => {
                ctx.play_sound(sounds::MUNCH);
                self.particles.burst(ctx, JUICE, bug.pos, 20);
                self.camera.shake(2.0, 14);
            }
            Event::Rained(water) => {
                ctx.play_sound(sounds::CLEARED);
                self.particles.burst(ctx, RAIN, FIELD.center(), 70);
                for _ in 0..water {
                    self.collect(vec2(ctx.random(20.0..108.0), ctx.random(30.0..90.0)));
                }
            }
        }
    }

    fn collect(&mut self, from: Vec2) {
        self.drops.push(Tween::new(from, WATER_ICON, DROP_SECONDS).ease(Ease::In));
    }

    pub fn draw(&self, gfx: &mut Graphics) {
        for &(plant, target, timer) in &self.shots {
            let gfx = &mut gfx.scope();
            gfx.clip(FIELD.x, FIELD.y, FIELD.w, FIELD.h);
            draw_shot(gfx, plant, target, timer.progress());
        }
        self.particles.draw(gfx);
        for drop in &self.drops {
            gfx.sprite_centered(sprites::DROP, drop.value());
        }
    }
}

fn attack_sound(seed: Seed) -> SoundId {
    match seed {
        Seed::Thistle | Seed::Hedge => sounds::THORN,
        Seed::Puffball => sounds::PUFF,
        Seed::Bluebell => sounds::CHIME,
        Seed::Sunflower => sounds::RAY,
    }
}

fn draw_shot(gfx: &mut Graphics, plant: Plant, target: Vec2, progress: f32) {
    let gfx = &mut gfx.at(plant.plot.center());
    let way = target - plant.plot.center();
    let radius = plant.reach() * Ease::Out.at(progress);
    match plant.seed {
        Seed::Thistle | Seed::Hedge => {
            let [tail, tip] = [0.0, 0.3].map(|lead| way * (2.0 * progress + lead).min(1.0));
            gfx.line_between(tail, tip, Color::PINK);
            gfx.circle_fill(tip.x, tip.y, 1, Color::WHITE);
        }
        Seed::Puffball => {
            gfx.fill_pattern(0b0111_1101_0111_1101, None);
            gfx.circle_fill(0, 0, radius, Color::WHITE);
        }
        Seed::Bluebell => gfx.circle(0, 0, radius, Color::BLUE),
        Seed::Sunflower => {
            let side = way.perp().normalize_or_zero() * 3.0 * (1.0 - progress);
            gfx.triangle_fill(Vec2::ZERO, way + side, way - side, Color::YELLOW);
            gfx.line(0, 0, way.x, way.y, Color::WHITE);
        }
    }
}
