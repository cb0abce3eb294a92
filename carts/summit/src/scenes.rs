//! What each scene does on a tick, and when it gives way to the next.

use recre8::platformer::*;
use recre8::*;

use crate::assets::{music, sounds};
use crate::attempt::{Attempt, Outcome, Prop, Thing};
use crate::effects::{BLAZE, GLITTER, PUFF, SPARKS, TRAIL, WAX};
use crate::progress::{self, Climb};
use crate::room::ease;
use crate::tiling::MEADOW;
use crate::{ENDING_TICKS, LAMP_TICKS, SCROLL_TICKS, Scene, Summit, THEME};

/// After a fall, Wick's flame takes this long to fly back to the start.
const RETURN_TICKS: u32 = 15;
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
            self.shake = 4;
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
        let start = self.attempt.hero.hitbox().center();
        let progress = ease(self.scene_ticks as f32 / RETURN_TICKS as f32);
        self.particles.burst(ctx, TRAIL, self.spark + (start - self.spark) * progress, 2);
        if self.scene_ticks == RETURN_TICKS {
            self.appear(ctx);
        }
    }

    pub(crate) fn rise(&mut self, ctx: &mut Context) {
        let Scene::Rising(next) = &self.scene else { return };
        if self.scene_ticks <= LAMP_TICKS {
            self.stand_still(ctx);
            return;
        }
        let progress = ease((self.scene_ticks - LAMP_TICKS) as f32 / SCROLL_TICKS as f32);
        let (from, to) = (self.attempt.hero.hitbox().center(), next.hero.hitbox().center());
        self.particles.burst(ctx, TRAIL, from + (to - from) * progress, 2);
        if self.scene_ticks == LAMP_TICKS + SCROLL_TICKS {
            self.enter_room(ctx, next.index);
        }
    }

    pub(crate) fn update_ending(&mut self, ctx: &mut Context) {
        self.stand_still(ctx);
        self.particles.stream(ctx, BLAZE, self.spark, 40.0);
        if self.scene_ticks >= ENDING_TICKS && ctx.just_pressed(Button::A) {
            *self = Self { best: self.best, ..Self::default() };
            ctx.play_music(THEME);
        }
    }

    fn show(&mut self, scene: Scene) {
        (self.scene, self.scene_ticks) = (scene, 0);
    }

    fn enter_room(&mut self, ctx: &mut Context, room: usize) {
        (self.attempt, self.ticks_in_room) = (Attempt::new(room), 0);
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
        self.spark = self.attempt.hero.hitbox().center();
        self.particles.burst(ctx, WAX, self.spark, 14);
        ctx.play_sound(sounds::SNUFFED);
        self.score.falls += 1;
        Climb { room: self.attempt.index, score: self.score }.save(ctx);
        self.shake = 8;
        self.attempt = Attempt::new(self.attempt.index);
        self.show(Scene::Returning);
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
                self.shake = 20;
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
