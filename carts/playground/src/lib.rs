//! Playground: one room with every surface, in which to choose a platformer's feel by trying it.

mod panels;

use std::collections::VecDeque;

use recre8::anim::*;
use recre8::collide::Terrain;
use recre8::particles::*;
use recre8::platformer::*;
use recre8::text::Font;
use recre8::*;

use assets::{flags, graphs, music, sounds, sprites};

include_assets!();

const GROUND: Terrain =
    Terrain::new().solid(flags::SOLID).one_way(flags::ONE_WAY).outside(Tile::Solid);
const START: Vec2 = vec2(53.0, 96.0);
const BELT_SPEED: f32 = 30.0;
const SPRING_SPEED: f32 = 330.0;
/// The lift at the left end of its run, which ends against the right wall.
const LIFT: Rect = Rect::new(48.0, 56.0, 24.0, 6.0);
const LIFT_RUN: f32 = 48.0;
const LIFT_SECONDS: f32 = 4.0;
/// A dot marks each of this many past ticks, which shows the shape of a jump.
const TRAIL_TICKS: usize = 60;
/// A checkpoint is made this often, if the robot is on the ground then.
const CHECKPOINT_SECONDS: f32 = 2.0;
const DUST: Effect = Effect::new(&[Color::WHITE, Color::LIGHT_GRAY]).aim(-PI / 2.0, PI).drag(5.0);

/// The game.
#[derive(Clone)]
pub struct Playground {
    /// The robot's movement.
    pub hero: Platformer,
    /// The robot's animation.
    pub animator: Animator,
    driver: HeroDriver,
    /// An index of [`Preset::ALL`].
    preset: usize,
    /// Whether every ability is on, whatever the preset has.
    has_everything: bool,
    lift: Platform,
    /// The cells of the conveyor, which is drawn moving.
    belts: Vec<(i32, i32)>,
    trail: VecDeque<Vec2>,
    dust: Emitter,
}

impl Default for Playground {
    fn default() -> Self {
        let animator = graphs::ROBOT().animator();
        Self {
            hero: Platformer::new(START, Preset::ALL[0]),
            driver: HeroDriver::new(&animator.params),
            animator,
            preset: 0,
            has_everything: false,
            lift: Platform::new(LIFT),
            belts: Vec::new(),
            trail: VecDeque::new(),
            dust: Emitter::default(),
        }
    }
}

impl Game for Playground {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        // Effects keep off the channels of the melody and the bass.
        ctx.play_music(Music::new(music::RECESS).reserve(0).reserve(1));
        let belts = ctx.map_layer(0).tiles().filter(|(.., sprite)| sprites::BELT.contains(sprite));
        self.belts = belts.map(|(x, y, _)| (x, y)).collect();
        if let Some((preset, has_everything, pos, velocity, facing)) =
            ctx.resumed::<(usize, _, _, _, _)>()
        {
            (self.preset, self.has_everything) = (preset % Preset::ALL.len(), has_everything);
            self.tune_hero();
            self.hero.respawn(pos);
            self.hero.set_velocity(velocity);
            self.hero.set_facing(facing);
            self.hero.ignore(ctx.buttons_down());
            self.move_lift(ctx);
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.choose_feel(ctx);
        self.move_things(ctx);
        self.animator.update_with(&mut self.driver, &self.hero, DT);
        self.make_noise(ctx);
        self.raise_dust(ctx);
        if self.trail.len() == TRAIL_TICKS {
            self.trail.pop_front();
        }
        self.trail.push_back(self.hero.hitbox().center());
        let Self { preset, has_everything, hero, .. } = &*self;
        if ctx.time().every(CHECKPOINT_SECONDS) && hero.on_ground() {
            let pos = hero.hitbox().pos();
            ctx.checkpoint(&(preset, has_everything, pos, hero.velocity(), hero.facing()));
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_BLUE);
        gfx.map(0, 0);
        let belt = gfx.time().cycle(&sprites::BELT, 2.0 * DT);
        for &(x, y) in &self.belts {
            gfx.sprite(belt, x * TILE_SIZE, y * TILE_SIZE);
        }
        gfx.at(self.lift.rect().pos()).sprite(sprites::LIFT, 0, 0);
        for &dot in &self.trail {
            gfx.at(dot).set_pixel(0, 0, Color::LAVENDER);
        }
        self.dust.draw(gfx);
        let robot = Sprite::from(self.animator.sprite()).flip_x(self.hero.facing() < 0.0);
        gfx.at(self.hero.pixel()).sprite(robot, -1, 0);
        self.draw_panels(gfx);
    }
}

impl Playground {
    fn choose_feel(&mut self, ctx: &mut Context) {
        if !ctx.just_pressed(Button::Y) || ctx.buttons_down().vertical() == 0 {
            return;
        }
        ctx.play_sound(sounds::CHOOSE);
        if ctx.is_down(Button::Up) {
            self.preset = (self.preset + 1) % Preset::ALL.len();
        } else {
            self.has_everything = !self.has_everything;
        }
        self.tune_hero();
    }

    fn tune_hero(&mut self) {
        self.hero.tuning = Preset::ALL[self.preset].tuning();
        if self.has_everything {
            self.hero.tuning.abilities = Abilities::ALL;
        }
    }

    fn move_lift(&mut self, ctx: &Context) {
        let swing = ctx.time().ahead(LIFT_SECONDS / 4.0).wave(LIFT_SECONDS);
        self.lift.move_to(LIFT.pos() + vec2(LIFT_RUN * (1.0 - swing) / 2.0, 0.0));
    }

    fn move_things(&mut self, ctx: &Context) {
        self.move_lift(ctx);
        let map = ctx.map_layer(0);
        let tiles = ctx.terrain(GROUND);
        let surfaces = |x, y| match map.tile(x, y) {
            sprites::ICE => Surface::Ice,
            sprites::SPRING => Surface::Spring(SPRING_SPEED),
            sprite if sprites::BELT.contains(&sprite) => Surface::Conveyor(BELT_SPEED),
            _ => Surface::Plain,
        };
        let platforms = [self.lift];
        let stage = Stage::new(&tiles).surfaces(&surfaces).platforms(&platforms);
        self.hero.tick_on(ctx.buttons_down(), stage);
    }

    fn make_noise(&self, ctx: &mut Context) {
        if self.animator.reached("step") {
            ctx.play_sound(sounds::STEP);
        }
        for event in self.hero.events() {
            ctx.play_sound(match event {
                HeroEvent::Jumped | HeroEvent::WallJumped | HeroEvent::ClimbJumped => {
                    sounds::JUMP.into()
                }
                HeroEvent::AirJumped => Sound::new(sounds::JUMP).transpose(7),
                HeroEvent::Dashed | HeroEvent::Dived | HeroEvent::Rolled => sounds::DASH.into(),
                HeroEvent::Landed => sounds::LAND.into(),
                HeroEvent::Launched => sounds::LAUNCH.into(),
                HeroEvent::Crushed => sounds::CRUSH.into(),
                _ => sounds::KNOCK.into(),
            });
        }
    }

    /// Answers the tick's events and markers.
    fn raise_dust(&mut self, ctx: &mut Context) {
        self.dust.update();
        let feet = self.hero.hitbox().center() + vec2(0.0, 3.5);
        if self.animator.reached("step") {
            self.dust.burst(ctx, DUST, feet, 1);
        }
        for event in self.hero.events() {
            match event {
                HeroEvent::Crushed => {
                    self.dust.burst(ctx, DUST.aim(0.0, TAU), feet, 20);
                    self.hero.respawn(START);
                }
                HeroEvent::Landed | HeroEvent::Launched => self.dust.burst(ctx, DUST, feet, 6),
                _ => self.dust.burst(ctx, DUST, feet, 3),
            }
        }
    }
}

game!(Playground::default());
