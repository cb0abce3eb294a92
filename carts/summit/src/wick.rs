//! How Wick looks and sounds: a candle in a scarf, whose flame shows whether the dash is ready.

use recre8::anim::*;
use recre8::particles::Emitter;
use recre8::platformer::*;
use recre8::*;

use crate::assets::sounds;
use crate::assets::sprites::*;
use crate::effects::{DUST, PUFF, TRAIL};
use crate::hour::INK;

/// With less stamina than this, Wick flashes a warning.
const TIRED: f32 = 30.0;
const COLORS: [Color; 4] = [Color::WHITE, Color::LIGHT_GRAY, Color::RED, Color::ORANGE];

#[derive(Clone)]
pub struct Wick {
    animator: Animator,
    driver: HeroDriver,
}

impl Default for Wick {
    fn default() -> Self {
        let still = |sprite| Clip::new(Playback::Once, [(sprite, 0.1)]);
        let idle = [(WICK_STAND, 0.9), (WICK_BREATHE, 0.5), (WICK_STAND, 0.7), (WICK_BLINK, 0.1)];
        let run = Clip::new(Playback::Loop, WICK_RUN.map(|sprite| (sprite, 0.06)));
        let climb = Clip::new(Playback::Loop, WICK_CLIMB.map(|sprite| (sprite, 0.12)));
        let slide = Clip::new(Playback::Loop, [(WICK_SLIDE, 0.08)]);
        let animator = HeroClips::new(Clip::new(Playback::Loop, idle))
            .clip(Pose::Run, run.marker(1, "step").marker(3, "step"))
            .clip(Pose::Skid, still(WICK_SKID).marker(0, "step"))
            .clip(Pose::Land, still(WICK_LAND))
            .clip(Pose::Jump, still(WICK_JUMP))
            .clip(Pose::Fall, still(WICK_FALL))
            .clip(Pose::WallSlide, slide.marker(0, "scrape"))
            .clip(Pose::Hang, still(WICK_CLIMB[0]))
            .clip(Pose::Climb, climb.marker(1, "grip"))
            .clip(Pose::Dash, still(WICK_DASH))
            .animator();
        Self { driver: HeroDriver::new(&animator.params), animator }
    }
}

impl Wick {
    /// Animates the tick that `hero` has just made, and answers its events and markers.
    pub fn update(&mut self, ctx: &mut Context, hero: &Platformer, particles: &mut Emitter) {
        self.animator.update_with(&mut self.driver, hero, DT);
        let middle = hero.hitbox().center();
        let (feet, ahead) = (middle + vec2(0.0, 3.5), vec2(3.0 * hero.facing(), 0.0));
        for event in hero.events() {
            let (sound, place, puffs) = match event {
                HeroEvent::Jumped => (sounds::JUMP, feet, 3),
                HeroEvent::WallJumped => (sounds::JUMP, feet - ahead, 4),
                HeroEvent::ClimbJumped => (sounds::JUMP, feet + ahead, 3),
                HeroEvent::Landed => (sounds::LAND, feet, 5),
                HeroEvent::Dashed => (sounds::DASH, middle, 4),
                _ => continue,
            };
            ctx.play_sound(sound);
            particles.burst(ctx, PUFF, place, puffs);
        }
        for (marker, sound, place, specks) in [
            ("step", sounds::STEP, feet - ahead, 2),
            ("scrape", sounds::SCRAPE, middle + ahead, 1),
            ("grip", sounds::GRIP, middle + ahead, 1),
        ] {
            if self.animator.reached(marker) {
                ctx.play_sound(sound);
                particles.burst(ctx, DUST, place, specks);
            }
        }
        if hero.mode() == HeroMode::Dash {
            particles.burst(ctx, TRAIL, middle, 1);
        }
    }

    pub fn draw(&self, gfx: &mut Graphics, hero: &Platformer) {
        let flipped = hero.facing() < 0.0;
        let body = Sprite::from(self.animator.sprite()).flip_x(flipped);
        // The sprite is a pixel wider than the hitbox on each side.
        let (gfx, x) = (&mut gfx.at(hero.pixel()), -1);

        let is_spent = hero.tuning.abilities.dash && hero.dashes_left() == 0;
        let flames: &[SpriteId] = match hero.velocity().x.abs() > 40.0 {
            _ if is_spent => &FLAME_SPENT,
            true => &FLAME_LEANING,
            false => &FLAME,
        };
        let flame = gfx.time().cycle(flames, 0.1);
        let squash = if self.animator.sprite() == WICK_LAND.0 { 2 } else { 0 };
        gfx.sprite(Sprite::new(flame).flip_x(flipped), x, squash - 7);

        draw_outline(gfx, body, x);
        if hero.stamina() < TIRED && gfx.time().blink(0.1, 0.1) {
            gfx.remap(Color::WHITE, Color::RED);
        }
        gfx.sprite(body, x, 0);
    }
}

/// An outline keeps white wax clear against snow.
fn draw_outline(gfx: &mut Graphics, body: Sprite, x: i32) {
    let gfx = &mut gfx.scope();
    COLORS.into_iter().for_each(|color| gfx.remap(color, INK));
    for (dx, dy) in [(-1, 0), (1, 0), (0, -1)] {
        gfx.sprite(body, x + dx, dy);
    }
}
