//! What each scene does on a tick, and when it gives way to the next.

use recre8::platformer::*;
use recre8::timing::{Blend, Ease, Stopwatch, Timer, Tween};
use recre8::*;

use crate::assets::{music, sounds};
use crate::attempt::{Attempt, Outcome, Prop, Thing};
use crate::effects::{BLAZE, GLITTER, PUFF, SPARKS, TRAIL, WAX};
use crate::progress::{self, Climb};
use crate::tiling::MEADOW;
use crate::{ENDING_SECONDS, Scene, Summit, THEME};

/// After a fall, Wick's flame takes this long to fly back to the start.
const RETURN_SECONDS: f32 = 0.25;
/// A lamp burns for this long before the next room slides in.
const LAMP_SECONDS: f32 = 0.4;
/// How long the slide takes.
const SCROLL_SECONDS: f32 = 0.67;
/// Where the beacon burns, from the middle of its cell.
pub const BEACON_FLAME: Vec2 = vec2(4.0, -12.0);

impl Summit {
    pub(crate) fn update_title(&mut self, ctx: &mut Context) {
        self.attempt.hero.tick(Buttons::NONE, &MEADOW);
        self.wick.update(ctx, &self.attempt.hero, &mut self.particles);
        match self.unfinished {
            Some(climb) if ctx.just_pressed(Button::A) => {
                self.score = climb.score;
                self.enter_room(ctx, climb.room);
            }
            Some(_) if ctx.just_pressed(Button::B) => self.enter_room(ctx, 0),
            None if ctx.just_pressed(Button::A) => self.enter_room(ctx, 0),
            _ => {}
        }
    }

    pub(crate) fn play(&mut self, ctx: &mut Context) {
        let outcome = self.attempt.tick(ctx.buttons_down());
        let hero = &self.attempt.hero;
        self.wick.update(ctx, hero, &mut self.particles);
        if hero.just(HeroEvent::Dashed) {
            self.shake = Timer::new(0.07);
        }
        let behind = hero.hitbox().center() + vec2(-9.0 * hero.facing(), -9.0);
        self.moth += (behind - self.moth) * 0.08;
        match outcome {
            Some(Outcome::Fell) => self.fall(ctx),
            Some(Outcome::Used(prop)) => self.used(ctx, prop),
            None => {}
        }
    }

    pub(crate) fn fly_back(&mut self, ctx: &mut Context) {
        let Scene::Returning(flame) = &mut self.scene else { return };
        let has_arrived = flame.tick();
        self.particles.burst(ctx, TRAIL, flame.value(), 2);
        if has_arrived {
            self.appear(ctx);
        }
    }

    /// How far the next room has slid in, from 0 to 1.
    pub(crate) fn scrolled(&self) -> f32 {
        Ease::InOut.at(self.scene_time.after(LAMP_SECONDS).progress(SCROLL_SECONDS))
    }

    pub(crate) fn rise(&mut self, ctx: &mut Context) {
        let Scene::Rising(next) = &self.scene else { return };
        let progress = self.scrolled();
        if progress == 0.0 {
            return self.stand_still(ctx);
        }
        let (from, to) = (self.attempt.hero.hitbox().center(), next.hero.hitbox().center());
        self.particles.burst(ctx, TRAIL, from.blend(to, progress), 2);
        if progress == 1.0 {
            self.enter_room(ctx, next.index);
        }
    }

    pub(crate) fn update_ending(&mut self, ctx: &mut Context) {
        self.stand_still(ctx);
        self.particles.stream(ctx, BLAZE, self.spark, 40.0);
        if self.scene_time.has_reached(ENDING_SECONDS) && ctx.just_pressed(Button::A) {
            *self = Self { best: self.best, ..Self::default() };
            ctx.play_music(THEME);
        }
    }

    fn show(&mut self, scene: Scene) {
        (self.scene, self.scene_time) = (scene, Stopwatch::new());
    }

    fn enter_room(&mut self, ctx: &mut Context, room: usize) {
        (self.attempt, self.room_time) = (Attempt::new(room), Stopwatch::new());
        self.appear(ctx);
    }

    fn appear(&mut self, ctx: &mut Context) {
        let hero = &mut self.attempt.hero;
        // The press that started the game, or came too late to save Wick, is not a jump.
        hero.ignore(ctx.buttons_down());
        self.particles.burst(ctx, SPARKS, hero.hitbox().center(), 8);
        ctx.play_sound(sounds::RELIT);
        self.show(Scene::Playing);
    }

    /// Lets Wick come to rest, out of the player's hands and out of harm's way.
    fn stand_still(&mut self, ctx: &mut Context) {
        let (room, hero) = (self.attempt.room(), &mut self.attempt.hero);
        hero.set_velocity(vec2(0.0, hero.velocity().y));
        hero.tick(Buttons::NONE, room);
        self.wick.update(ctx, hero, &mut self.particles);
    }

    fn fall(&mut self, ctx: &mut Context) {
        let spot = self.attempt.hero.hitbox().center();
        self.particles.burst(ctx, WAX, spot, 14);
        ctx.play_sound(sounds::SNUFFED);
        self.score.falls += 1;
        Climb { room: self.attempt.index, score: self.score }.save(ctx);
        self.shake = Timer::new(0.13);
        self.attempt = Attempt::new(self.attempt.index);
        let start = self.attempt.hero.hitbox().center();
        self.show(Scene::Returning(Tween::new(spot, start, RETURN_SECONDS).ease(Ease::InOut)));
    }

    fn used(&mut self, ctx: &mut Context, prop: Prop) {
        let middle = prop.rect.center();
        match prop.thing {
            Thing::Spring => {
                ctx.play_sound(sounds::SPRING);
                self.particles.burst(ctx, PUFF, middle, 6);
            }
            Thing::Ember => {
                ctx.play_sound(sounds::EMBER);
                self.particles.burst(ctx, SPARKS, middle, 10);
            }
            Thing::Moth => {
                ctx.play_sound(sounds::MOTH);
                self.moth = middle;
                self.particles.burst(ctx, GLITTER, middle, 10);
            }
            Thing::Lamp => {
                ctx.play_sound(sounds::LAMP);
                self.light(ctx, middle + vec2(0.0, -6.0));
                let room = self.attempt.index + 1;
                Climb { room, score: self.score }.save(ctx);
                self.show(Scene::Rising(Box::new(Attempt::new(room))));
            }
            Thing::Beacon => {
                ctx.play_music(music::BEACON);
                self.light(ctx, middle + BEACON_FLAME);
                Climb::forget(ctx);
                self.keep_best_time(ctx);
                self.shake = Timer::new(0.33);
                self.show(Scene::Ending);
            }
            Thing::Sign => {}
        }
    }

    fn light(&mut self, ctx: &mut Context, flame: Vec2) {
        self.spark = flame;
        self.particles.burst(ctx, SPARKS, flame, 20);
        self.score.moths += u32::from(self.attempt.has_moth());
    }

    fn keep_best_time(&mut self, ctx: &mut Context) {
        self.is_record = self.best.is_none_or(|best| self.score.ticks < best);
        if self.is_record {
            self.best = Some(self.score.ticks);
            progress::save_best_time(ctx, self.score.ticks);
        }
    }
}
