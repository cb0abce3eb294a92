//! How explosions and trails look.

use recre8::particles::Effect;
use recre8::*;

pub const FIRE: Effect =
    Effect::new(&[Color::WHITE, Color::YELLOW, Color::ORANGE, Color::RED, Color::DARK_PURPLE])
        .speed(15.0, 70.0)
        .drag(4.0)
        .radius(3.0, 0.0);
pub const ICE: Effect =
    FIRE.colors(&[Color::WHITE, Color::BLUE, Color::LAVENDER, Color::DARK_BLUE]);
pub const TAIL: Effect = ICE.aim(-PI / 2.0, 0.5).area(22.0, 8.0).speed(60.0, 110.0).drag(1.0);
pub const SPARK: Effect =
    Effect::new(&[Color::WHITE, Color::YELLOW]).speed(30.0, 80.0).life(0.1, 0.25);
