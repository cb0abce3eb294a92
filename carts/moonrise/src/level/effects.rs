//! The kinds of particles.

use recre8::particles::Effect;
use recre8::*;

use crate::area::Area;

const UP: f32 = -PI / 2.0;

pub const DUST: Effect = Effect::new(&[Color::WHITE, Color::LIGHT_GRAY])
    .aim(UP, PI)
    .speed(10.0, 30.0)
    .life(0.2, 0.35)
    .radius(1.5, 0.0);
pub const SPARKS: Effect = Effect::new(&[Color::WHITE, Color::YELLOW, Color::ORANGE])
    .speed(30.0, 70.0)
    .drag(4.0)
    .radius(1.5, 0.0);
pub const SOOT: Effect = Effect::new(&[Color::WHITE, Color::PINK, Color::DARK_PURPLE])
    .speed(30.0, 70.0)
    .drag(5.0)
    .radius(2.5, 0.0);
pub const SPRAY: Effect = Effect::new(&[Color::WHITE, Color::BLUE])
    .aim(UP, 1.4)
    .speed(40.0, 90.0)
    .gravity(320.0)
    .radius(1.5, 0.0);
pub const BUBBLES: Effect =
    Effect::new(&[Color::WHITE, Color::BLUE]).aim(UP, 1.0).speed(8.0, 16.0).area(8.0, 6.0);

/// Specks that drift all over the view.
pub fn weather(area: Area) -> Effect {
    const SPECKS: Effect = Effect::new(&[]).area(192.0, 160.0).speed(2.0, 8.0).life(1.5, 3.0);
    match area {
        Area::Meadow => SPECKS.colors(&[Color::PINK, Color::PEACH]).drift(vec2(-12.0, 8.0)),
        Area::Lake => SPECKS.colors(&[Color::GREEN, Color::YELLOW, Color::GREEN]),
        Area::Cave => SPECKS.colors(&[Color::DARK_GREEN, Color::BLUE]).drift(vec2(0.0, -5.0)),
        Area::Peak => SPECKS.colors(&[Color::WHITE]).drift(vec2(-20.0, 22.0)).radius(1.3, 0.0),
    }
}
