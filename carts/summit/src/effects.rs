//! Every kind of particle.

use recre8::particles::Effect;
use recre8::*;

const UP: f32 = -PI / 2.0;
const FLAME: &[Color] = &[Color::YELLOW, Color::ORANGE, Color::RED];
const FIRE: &[Color] = &[Color::WHITE, Color::YELLOW, Color::ORANGE, Color::RED];

pub const DUST: Effect = Effect::new(&[Color::WHITE, Color::LIGHT_GRAY])
    .aim(UP, PI * 0.9)
    .speed(10.0, 30.0)
    .life(0.15, 0.35)
    .area(4.0, 0.0)
    .drag(4.0);
pub const PUFF: Effect = DUST.speed(20.0, 45.0).radius(1.6, 0.0);
pub const TRAIL: Effect = Effect::new(FLAME).speed(0.0, 10.0).life(0.2, 0.35).radius(3.0, 0.0);
pub const SPARKS: Effect = Effect::new(FIRE).speed(30.0, 90.0).drag(4.0).radius(1.5, 0.0);
pub const GLITTER: Effect = SPARKS.colors(&[Color::WHITE, Color::BLUE]).speed(20.0, 50.0);
pub const WAX: Effect = Effect::new(&[Color::WHITE, Color::WHITE, Color::LIGHT_GRAY])
    .speed(40.0, 100.0)
    .gravity(300.0)
    .radius(2.0, 0.0);
pub const BLAZE: Effect = Effect::new(FLAME)
    .aim(UP, 0.5)
    .speed(15.0, 35.0)
    .life(0.4, 0.8)
    .area(9.0, 2.0)
    .gravity(-25.0)
    .radius(4.0, 0.0);
