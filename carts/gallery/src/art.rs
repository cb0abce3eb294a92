//! Sprites and the map.

use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets::{flags, sprites};
use crate::caption;

pub fn sprites(gfx: &mut Graphics, time: Stopwatch) {
    let duck = Sprite::new(time.cycle(&sprites::DUCK, 0.25));
    let poses = [("plain", duck), ("flip_x", duck.flip_x(true)), ("flip_y", duck.flip_y(true))];
    for (column, (name, sprite)) in (0..).zip(poses) {
        gfx.sprite(sprite, 20 + column * 40, 26);
        caption(gfx, name, 24 + column * 40, 40);
    }
    gfx.sprite(sprites::HOUSE, 26, 62);
    caption(gfx, "2x2 cells", 34, 84);
    gfx.sprite(Sprite::area(32, 0, 16, 9), 84, 66);
    caption(gfx, "any area", 92, 84);

    for duckling in 0..6 {
        gfx.sprite(duck, (time.seconds() * 12.0 + duckling as f32 * 24.0) % 144.0 - 8.0, 108);
    }
}

pub fn stretch_and_rotate(gfx: &mut Graphics, time: Stopwatch) {
    let squash = 8.0 * sin(time.seconds() * 3.0);
    let (w, h) = (40.0 + squash, 40.0 - squash);
    gfx.sprite(sprites::HOUSE.stretch(w, h), 34.0 - w / 2.0, 68.0 - h);
    gfx.sprite(sprites::HOUSE.stretch(32, 32).rotate(time.seconds()), 78, 30);
    for eighth in 0..8 {
        gfx.sprite(
            Sprite::new(sprites::DUCK[0]).rotate(eighth as f32 * TAU / 8.0),
            8 + eighth * 15,
            96,
        );
    }
    caption(gfx, "stretch", 34, 74);
    caption(gfx, "rotate", 94, 74);
    caption(gfx, "eighths of a turn", 64, 110);
}

pub fn map(gfx: &mut Graphics, time: Stopwatch) {
    {
        let gfx = &mut gfx.scope();
        gfx.camera(32.0 + 32.0 * sin(time.seconds() * 0.7), -10);
        gfx.map(0, 0);
    }

    gfx.rect_fill(0, 90, SCREEN_SIZE, 38, Color::BLACK);
    gfx.map_part(MapPart::new().cells(2, 2, 6, 3), 10, 94);
    gfx.map_part(MapPart::new().cells(2, 2, 6, 3).flags(flags::WATER), 70, 94);
    caption(gfx, "a part", 34, 120);
    caption(gfx, "by flag", 94, 120);
}

pub fn textured_lines(gfx: &mut Graphics, time: Stopwatch) {
    const HORIZON: i32 = 44;
    gfx.rect_fill(0, 0, SCREEN_SIZE, HORIZON + 6, Color::BLUE);
    gfx.circle_fill(98, 28, 7, Color::YELLOW);

    let (width, height) = gfx.map_layer(0).size();
    let ahead = Vec2::from_angle(time.seconds() * 0.2);
    let eye = vec2(time.seconds(), 4.0);
    for y in HORIZON + 6..SCREEN_SIZE {
        // A row further up the screen is further away, and so spans more of the map.
        let depth = 260.0 / (y - HORIZON) as f32;
        let across = ahead.perp() * depth;
        let (left, step) = (eye + ahead * depth - across / 2.0, across / SCREEN_SIZE as f32);
        let ground = Texture::new(left.x, left.y).step(step.x, step.y).repeat(0, 0, width, height);
        gfx.textured_line((0, y), (SCREEN_SIZE - 1, y), ground);
    }
}
