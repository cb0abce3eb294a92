//! How each event looks and sounds. Nothing here changes the game.

use recre8::particles::{Effect, Emitter};
use recre8::timing::Timer;
use recre8::*;

use crate::Species;
use crate::assets::{music, sounds};
use crate::item::Kind;

/// Effects may borrow the drums' and the harp's channels, but not the melody's or the bass's.
pub const THEME: Music = Music::new(music::LANTERN).reserve(0).reserve(1);

const FLAMES: &[Color] = &[Color::YELLOW, Color::ORANGE, Color::RED];
const FIRE: Effect = Effect::new(FLAMES)
    .area(3.0, 1.0)
    .speed(0.0, 3.0)
    .gravity(-50.0)
    .life(0.25, 0.5)
    .radius(1.4, 0.0);
const DUST: Effect = Effect::new(&[Color::LIGHT_GRAY, Color::LAVENDER]).life(0.15, 0.3);
const SPARKS: Effect =
    Effect::new(&[Color::WHITE, Color::YELLOW]).speed(40.0, 90.0).drag(7.0).life(0.15, 0.35);
const BURST: Effect = Effect::new(&[]).speed(20.0, 90.0).drag(6.0).radius(2.5, 0.0);
const BLOOD: &[Color] = &[Color::WHITE, Color::RED, Color::RED, Color::DARK_PURPLE];
const HINT_SECONDS: f32 = 2.5;
pub const FIRST_HINT_SECONDS: f32 = 5.0;

#[derive(Clone, Debug)]
pub struct Effects {
    pub camera: Camera,
    pub particles: Emitter,
    /// A line for the foot of the screen, and for how much longer.
    pub hint: &'static str,
    pub hint_timer: Timer,
}

impl Effects {
    pub fn new(ctx: &Context, start: Vec2) -> Self {
        let (columns, rows) = ctx.map_layer(0).size();
        let level = Rect::new(0.0, -8.0, (columns * TILE_SIZE) as f32, (rows * TILE_SIZE) as f32);
        let mut camera = Camera::new().dead_zone(16.0, 16.0).bounds(level).max_speed(3);
        camera.center_on(start);
        let (hint, hint_timer) = ("Ⓑ hops over pits", Timer::new(FIRST_HINT_SECONDS));
        Self { camera, particles: Emitter::default(), hint, hint_timer }
    }

    pub fn update(&mut self) {
        self.camera.tick();
        self.particles.update();
        self.hint_timer.tick();
    }

    pub fn say(&mut self, hint: &'static str) {
        (self.hint, self.hint_timer) = (hint, Timer::new(HINT_SECONDS));
    }

    pub fn burn(&mut self, ctx: &mut Context, brazier: Vec2) {
        if self.camera.view().contains(brazier) {
            self.particles.stream(ctx, FIRE, brazier - vec2(0.0, 3.0), 18.0);
        }
    }

    pub fn brazier_lit(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::KINDLE);
        self.particles.burst(ctx, SPARKS.colors(FLAMES), pos, 14);
    }

    pub fn hero_hopped(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::HOP);
        self.particles.burst(ctx, DUST, pos + vec2(0.0, 2.0), 5);
    }

    pub fn sword_swung(&mut self, ctx: &mut Context) {
        ctx.play_sound(sounds::SWING);
    }

    pub fn hero_hurt(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::HURT);
        self.particles.burst(ctx, SPARKS.colors(BLOOD), pos, 12);
        self.camera.shake(2.0, 12);
    }

    pub fn hero_died(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_music(music::DIRGE);
        self.particles.burst(ctx, BURST.colors(BLOOD), pos, 30);
        self.camera.shake(3.0, 24);
    }

    pub fn hero_escaped(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_music(music::ESCAPE);
        self.particles.burst(ctx, SPARKS.life(0.5, 1.2).drag(2.0), pos, 60);
    }

    pub fn fell(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::FALL);
        self.particles.burst(ctx, DUST.life(0.3, 0.5), pos, 10);
    }

    pub fn monster_hit(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::STRIKE);
        self.particles.burst(ctx, SPARKS, pos - vec2(0.0, 3.0), 8);
        self.camera.shake(1.0, 4);
    }

    pub fn monster_slain(&mut self, ctx: &mut Context, species: Species, pos: Vec2) {
        ctx.play_sound(if species == Species::Warden {
            sounds::WARDEN_SLAIN
        } else {
            sounds::SLAIN
        });
        let (colors, count): (&[Color], _) = match species {
            Species::Slime => (&[Color::GREEN, Color::DARK_GREEN], 14),
            Species::Bat => (&[Color::LAVENDER, Color::DARK_PURPLE], 10),
            Species::Skeleton => (&[Color::WHITE, Color::LIGHT_GRAY], 16),
            Species::Warden => (FLAMES, 60),
        };
        self.particles.burst(ctx, BURST.colors(colors), pos, count);
        self.camera.shake(count as f32 / 16.0, count as u16);
    }

    pub fn item_taken(&mut self, ctx: &mut Context, kind: Kind, pos: Vec2) {
        let (colors, sound): (&[Color], _) = match kind {
            Kind::Gem => (&[Color::WHITE, Color::BLUE], sounds::GEM),
            Kind::Heart => (BLOOD, sounds::HEART),
            _ => (FLAMES, sounds::KEY),
        };
        ctx.play_sound(sound);
        self.particles.burst(ctx, SPARKS.colors(colors), pos, 12);
        if kind == Kind::Key {
            self.say("A key! Now for the door.");
        }
    }

    pub fn door_opened(&mut self, ctx: &mut Context, door: Rect) {
        ctx.play_sound(sounds::DOOR);
        let splinters = BURST.colors(&[Color::ORANGE, Color::BROWN]).area(door.w, door.h);
        self.particles.burst(ctx, splinters.speed(5.0, 40.0), door.center(), 20);
        self.camera.shake(1.0, 10);
    }
}
