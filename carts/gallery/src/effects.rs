//! Masks, and blocks of pixels.

use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets::sprites;
use crate::caption;

const EVERY_OTHER_PIXEL: u16 = 0xa5a5;
const WIDTH: usize = SCREEN_SIZE as usize;

pub fn light_and_shadow(gfx: &mut Graphics, time: Stopwatch) {
    let torch = vec2(64.0 + 30.0 * sin(time.seconds()), 66.0);
    let duck = Sprite::new(sprites::DUCK[0]).stretch(24, 24);
    gfx.clear(Color::BLUE);
    gfx.map(0, 28);
    gfx.inside(|gfx| gfx.sprite_centered(duck, torch + 4.0)).recolor(Color::darker);
    gfx.sprite_centered(duck, torch);

    for radius in [24, 36, 48] {
        let light = |gfx: &mut Graphics| {
            gfx.circle_fill(torch.x, torch.y, radius, Color::WHITE);
            gfx.fill_pattern(EVERY_OTHER_PIXEL, None);
            gfx.circle_fill(torch.x, torch.y, radius + 4, Color::WHITE);
        };
        gfx.outside(light).recolor(Color::darker);
    }
    caption(gfx, "darker outside three circles", 64, 120);
}

pub fn pixel_blocks(gfx: &mut Graphics, time: Stopwatch) {
    const SHORE: i32 = 76;
    const SKY: [Color; 4] = [Color::DARK_PURPLE, Color::PINK, Color::PEACH, Color::ORANGE];
    let wave = |at: usize, length: f32| 1.5 + 1.5 * sin(at as f32 / length + time.seconds());
    let across: [f32; WIDTH] = std::array::from_fn(|x| wave(x, 11.0));
    for y in 0..SHORE as usize {
        let down = wave(y, 7.0);
        let row = across.map(|across| SKY[(across + down) as usize % SKY.len()]);
        gfx.set_pixels(0, y, WIDTH, &row);
    }
    gfx.sprite(sprites::HOUSE.stretch(32, 32), 48, SHORE - 32);

    let mut row = [Color::BLACK; WIDTH];
    for depth in 0..38 {
        gfx.read_pixels(0, SHORE - 1 - depth, WIDTH, &mut row);
        let ripple = 2.0 * sin(depth as f32 / 2.0 + 4.0 * time.seconds());
        gfx.set_pixels(round(ripple), SHORE + depth, WIDTH, &row.map(Color::darker));
    }
    caption(gfx, "a plasma, and its reflection", 64, 119);
}
