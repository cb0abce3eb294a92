//! How each event looks and sounds. Nothing here changes the game.

use recre8::particles::{Effect, Emitter};
use recre8::timing::Tween;
use recre8::*;

use crate::assets::{music, sounds};
use crate::{Brick, Power};

/// Effects may borrow the drums' and the chords' channels, but not the melody's or the bass's.
pub const THEME: Music = Music::new(music::REBOUND).reserve(0).reserve(1);
/// The bricks of a combo climb a major scale, in semitones.
const COMBO_SCALE: [i32; 8] = [0, 2, 4, 5, 7, 9, 11, 12];

const SPARKS: Effect =
    Effect::new(&[Color::WHITE, Color::LIGHT_GRAY]).speed(20.0, 60.0).life(0.1, 0.25);
const RUBBLE: Effect =
    Effect::new(&[]).area(10.0, 4.0).speed(10.0, 45.0).gravity(220.0).life(0.3, 0.7);
const FLAMES: &[Color] =
    &[Color::WHITE, Color::YELLOW, Color::ORANGE, Color::RED, Color::DARK_PURPLE];
const BLAST: Effect = Effect::new(FLAMES).speed(30.0, 110.0).drag(6.0).radius(4.0, 0.0);
const FIRE_TRAIL: Effect = Effect::new(FLAMES).speed(0.0, 8.0).life(0.15, 0.3).radius(2.0, 0.0);
const TRAIL: Effect =
    Effect::new(&[Color::LAVENDER, Color::DARK_BLUE]).speed(0.0, 0.0).life(0.15, 0.15);
const FIREWORK: Effect = Effect::new(&[]).speed(20.0, 55.0).drag(2.0).gravity(30.0).life(0.6, 1.1);
const BRICK_COLORS: [&[Color]; 6] = [
    &[Color::PINK, Color::RED, Color::RED, Color::DARK_PURPLE],
    &[Color::YELLOW, Color::ORANGE, Color::ORANGE, Color::BROWN],
    &[Color::WHITE, Color::YELLOW, Color::YELLOW, Color::ORANGE],
    &[Color::YELLOW, Color::GREEN, Color::GREEN, Color::DARK_GREEN],
    &[Color::WHITE, Color::BLUE, Color::BLUE, Color::LAVENDER],
    &[Color::PEACH, Color::PINK, Color::PINK, Color::DARK_PURPLE],
];
const LABEL_SECONDS: f32 = 0.77;
const LABEL_RISE: Vec2 = vec2(0.0, -11.5);

#[derive(Clone, Debug)]
pub struct Effects {
    pub camera: Camera,
    particles: Emitter,
    /// The power that was last caught, and where its name is as that floats up.
    label: Option<(Power, Tween<Vec2>)>,
}

impl Effects {
    pub fn new() -> Self {
        Self { camera: Camera::new(), particles: Emitter::new(256), label: None }
    }

    pub fn update(&mut self) {
        self.camera.tick();
        self.particles.update();
        self.label.take_if(|(_, pos)| pos.tick());
    }

    pub fn draw(&self, gfx: &mut Graphics) {
        self.particles.draw(gfx);
        if let Some((power, pos)) = self.label {
            let style = TextStyle::new(Color::WHITE).centered().outline(Color::BLACK);
            gfx.at(pos.value()).print(power.name(), 0, 0, style);
        }
    }

    pub fn ball_flew(&mut self, ctx: &mut Context, pos: Vec2, on_fire: bool) {
        self.particles.burst(ctx, if on_fire { FIRE_TRAIL } else { TRAIL }, pos, 1);
    }

    pub fn ball_bounced(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::BOUNCE);
        self.particles.burst(ctx, SPARKS, pos, 3);
    }

    pub fn paddle_hit(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::PADDLE);
        self.particles.burst(ctx, SPARKS.aim(-PI / 2.0, PI), pos, 6);
    }

    pub fn brick_broke(&mut self, ctx: &mut Context, brick: Brick, pos: Vec2, combo: u32) {
        let step = COMBO_SCALE[(combo as usize).min(COMBO_SCALE.len() - 1)];
        ctx.play_sound(Sound::new(sounds::BRICK).transpose(step));
        let colors = match brick {
            Brick::Plain(color) => BRICK_COLORS[usize::from(color)],
            _ => &[Color::WHITE, Color::LIGHT_GRAY, Color::LAVENDER],
        };
        self.particles.burst(ctx, RUBBLE.colors(colors), pos, 12);
    }

    pub fn bomb_went_off(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::BOMB);
        self.particles.burst(ctx, BLAST, pos, 20);
        self.camera.shake(2.0, 14);
    }

    pub fn capsule_caught(&mut self, ctx: &mut Context, power: Power, pos: Vec2) {
        ctx.play_sound(sounds::CAPSULE);
        self.particles.burst(ctx, SPARKS.colors(FLAMES).life(0.2, 0.4), pos, 14);
        let start = vec2(pos.x.clamp(16.0, 112.0), pos.y - 8.0);
        self.label = Some((power, Tween::new(start, start + LABEL_RISE, LABEL_SECONDS)));
    }

    pub fn life_lost(&mut self, ctx: &mut Context, paddle: Rect) {
        ctx.play_sound(sounds::MISSED);
        let wreck = RUBBLE.colors(FLAMES).area(paddle.w, paddle.h).drift(vec2(0.0, -60.0));
        self.particles.burst(ctx, wreck.radius(2.0, 0.0), paddle.center(), 40);
        self.camera.shake(3.0, 24);
    }

    pub fn firework(&mut self, ctx: &mut Context) {
        ctx.play_sound(sounds::FIREWORK);
        let pos = vec2(ctx.random(16.0..112.0), ctx.random(20.0..100.0));
        let colors = BRICK_COLORS[ctx.random(0..BRICK_COLORS.len())];
        self.particles.burst(ctx, FIREWORK.colors(colors), pos, 40);
    }
}
