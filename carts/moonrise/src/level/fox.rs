//! The hero. The SDK's platformer runs, jumps, climbs and swims; this file adds its looks and sounds.

use recre8::anim::Animator;
use recre8::particles::Emitter;
use recre8::platformer::{HeroDriver, HeroEvent, HeroMode, Platformer, Preset};
use recre8::timing::Timer;
use recre8::*;

use super::effects;
use crate::area::{Place, TERRAIN};
use crate::assets::{graphs, sounds};

/// The hitbox, which is narrower than the sprite's 16x16.
const SIZE: Vec2 = vec2(8.0, 14.0);
const BOUNCE: Vec2 = vec2(0.0, -200.0);
const KNOCK_BACK: Vec2 = vec2(90.0, -170.0);
/// How long the fox is out of control after a blow.
const REELING_SECONDS: f32 = 0.3;
/// How long it can't be hurt again.
const SAFE_SECONDS: f32 = 1.5;

/// Pip.
#[derive(Clone)]
pub struct Fox {
    /// Its body.
    pub hero: Platformer,
    animator: Animator,
    driver: HeroDriver,
    reeling: Timer,
    safe: Timer,
    /// The buttons that a cut-scene holds for it on this tick.
    cue: Buttons,
}

impl Fox {
    pub(super) fn new(place: Place) -> Self {
        let mut tuning = Preset::Classic.tuning();
        tuning.size = SIZE;
        tuning.run_speed = 72.0;
        tuning.jump_speed = 135.0;
        tuning.gravity = 760.0;
        tuning.sink_speed = -14.0;
        let mut hero = Platformer::new(place.feet - vec2(SIZE.x / 2.0, SIZE.y), tuning);
        hero.set_facing(place.area.inward(place.feet));
        let animator = graphs::FOX().animator();
        Self {
            hero,
            driver: HeroDriver::new(&animator.params),
            animator,
            reeling: Timer::default(),
            safe: Timer::default(),
            cue: Buttons::NONE,
        }
    }

    /// The middle of its hitbox.
    pub fn center(&self) -> Vec2 {
        self.hero.hitbox().center()
    }

    /// The pixel for the camera to follow: above its head, to show more sky than earth.
    pub(super) fn focus(&self, ctx: &Context) -> Vec2 {
        let (x, y) = self.hero.pixel_on(&ctx.terrain(TERRAIN));
        vec2(x as f32 + SIZE.x / 2.0, y as f32 - 6.0)
    }

    /// Whether it is jumping or falling.
    pub(super) fn is_in_air(&self) -> bool {
        self.hero.mode() == HeroMode::Free && !self.hero.on_ground()
    }

    pub(super) fn is_safe(&self) -> bool {
        self.safe.is_running()
    }

    pub(super) fn bounce(&mut self) {
        self.hero.launch(BOUNCE);
    }

    pub(super) fn knock_back(&mut self, from: Vec2) {
        let away = if from.x > self.center().x { -1.0 } else { 1.0 };
        self.hero.launch(KNOCK_BACK * vec2(away, 1.0));
        (self.reeling, self.safe) = (Timer::new(REELING_SECONDS), Timer::new(SAFE_SECONDS));
        // The game freezes for the blow, so the pose can't wait for the next tick.
        self.animate();
    }

    /// For a cut-scene to call on each tick, until it gives true.
    pub(super) fn walk_to(&mut self, x: f32) -> bool {
        let gap = x - self.center().x;
        let is_there = gap.abs() < 2.0;
        if !is_there {
            self.cue = if gap < 0.0 { Button::Left } else { Button::Right }.into();
        }
        is_there
    }

    pub(super) fn tick_on_cue(&mut self, ctx: &mut Context, particles: &mut Emitter) {
        let cue = std::mem::take(&mut self.cue);
        self.tick(ctx, cue, particles);
    }

    pub(super) fn tick(&mut self, ctx: &mut Context, buttons: Buttons, particles: &mut Emitter) {
        self.reeling.tick();
        self.safe.tick();
        let is_reeling = self.reeling.is_running();
        self.hero.tick(if is_reeling { Buttons::NONE } else { buttons }, &ctx.terrain(TERRAIN));

        self.animate();
        if self.animator.reached("step") {
            ctx.play_sound(sounds::STEP);
        }

        let (middle, feet) = (self.center(), self.center() + Vec2::Y * SIZE.y / 2.0);
        for event in self.hero.events() {
            let (sound, effect, pos, count) = match event {
                HeroEvent::Jumped => (sounds::JUMP, effects::DUST, feet, 3),
                HeroEvent::Landed => (sounds::LAND, effects::DUST, feet, 5),
                HeroEvent::EnteredWater => (sounds::SPLASH, effects::SPRAY, middle, 16),
                HeroEvent::Stroked => (sounds::STROKE, effects::BUBBLES, middle, 4),
                _ => continue,
            };
            ctx.play_sound(sound);
            particles.burst(ctx, effect, pos, count);
        }
        if self.hero.in_water() {
            particles.stream(ctx, effects::BUBBLES, middle, 4.0);
        }
    }

    fn animate(&mut self) {
        if let Some(hurt) = self.animator.params.id("hurt") {
            self.animator.params.set_bool(hurt, self.reeling.is_running());
        }
        self.animator.update_with(&mut self.driver, &self.hero, DT);
    }

    pub(super) fn draw(&self, gfx: &mut Graphics) {
        let (x, y) = self.hero.pixel_on(&gfx.terrain(TERRAIN));
        let sprite = self.animator.current_sprite().flip_x(self.hero.facing() < 0.0);
        let gfx = &mut gfx.at((x, y));
        if self.is_safe() && !self.safe.elapsed().blink(0.15, 0.05) {
            gfx.remap_all(Color::WHITE);
        }
        gfx.sprite(sprite, -4, -2);
    }
}
