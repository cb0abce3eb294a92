//! The draw state: patterns, the clip and the palettes.

use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets::sprites;
use crate::caption;

const RAMP: [u16; 7] = [0x0000, 0x8020, 0xa0a0, 0xa5a5, 0xf5f5, 0xfdf7, 0xffff];

pub fn patterns(gfx: &mut Graphics, time: Stopwatch) {
    for (n, bits) in (0..).zip(RAMP) {
        let gfx = &mut gfx.scope();
        gfx.fill_pattern(bits, Some(Color::ORANGE));
        gfx.rect_fill(8 + n * 16, 20, 16, 32, Color::DARK_PURPLE);
    }
    caption(gfx, "a second colour", 64, 56);

    gfx.sprite(sprites::HOUSE.stretch(32, 32), 48, 74);
    gfx.fill_pattern(RAMP[3], None);
    gfx.circle_fill(64.0 + 36.0 * sin(time.seconds()), 90, 18, Color::WHITE);
    caption(gfx, "or see-through", 64, 114);
}

pub fn clip(gfx: &mut Graphics, time: Stopwatch) {
    let window = Rect::new(
        36.0 + 28.0 * sin(time.seconds()),
        48.0 + 14.0 * cos(time.seconds() * 1.3),
        56.0,
        40.0,
    );
    caption(gfx, "the map, through a window", 64, 116);
    gfx.at(window.pos()).rect(-1, -1, window.w + 2.0, window.h + 2.0, Color::WHITE);
    gfx.clip(window.x, window.y, window.w, window.h);
    gfx.map(0, 28);
}

pub fn remap(gfx: &mut Graphics, _: Stopwatch) {
    let duck = Sprite::new(sprites::DUCK[0]).stretch(24, 24);
    for (n, feathers) in (0..).zip([Color::YELLOW, Color::WHITE, Color::PINK, Color::GREEN]) {
        let gfx = &mut gfx.scope();
        gfx.remap(Color::YELLOW, feathers);
        gfx.sprite(duck, 7 + n * 30, 22);
    }
    caption(gfx, "yellow remapped", 64, 52);

    for (n, skipped) in (0..).zip([Color::RED, Color::PEACH, Color::BLUE]) {
        let gfx = &mut gfx.scope();
        gfx.set_transparent(skipped, true);
        gfx.sprite(sprites::HOUSE.stretch(32, 32), 8 + n * 40, 72);
    }
    caption(gfx, "one colour transparent", 64, 110);
}

pub fn display_colors(gfx: &mut Graphics, time: Stopwatch) {
    for (n, color) in (0..).zip(Color::all()) {
        gfx.rect_fill(9 + n % 4 * 28, 16 + n / 4 * 23, 26, 21, color);
        gfx.print(
            n,
            12 + n % 4 * 28,
            19 + n / 4 * 23,
            TextStyle::new(Color::WHITE).outline(Color::BLACK),
        );
    }
    match time.cycle(&[0, 1, 2], 1.5) {
        0 => caption(gfx, "the 16 colours", 64, 114),
        1 => {
            caption(gfx, "shown as the extended 16", 64, 114);
            Color::all().for_each(|color| gfx.display_color(color, DisplayColor::extended(color)));
        }
        _ => {
            caption(gfx, "fading", 64, 114);
            gfx.fade(sin(time.seconds() / 1.5 * PI).abs() * 0.9);
        }
    }
}
