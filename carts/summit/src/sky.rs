//! Everything behind the rooms.

use recre8::*;

use crate::assets::sprites;
use crate::hour::{Hour, RIDGE, SKY_HIGH, SKY_LOW, SKY_MIDDLE};
use crate::tiling::{STARS_PAGE, draw_page, scatter};

/// Fill patterns that leave out a half, three quarters and seven eighths of a shape.
pub const HALF: u16 = 0b0101_1010_0101_1010;
pub const QUARTER: u16 = 0b0101_1111_1010_1111;
pub const EIGHTH: u16 = 0b0111_1111_1101_1111;

/// Draws the sky and the far hills. `height` counts rooms: the nearer a layer, the faster it sinks.
pub fn draw(gfx: &mut Graphics, hour: Hour, height: f32) {
    gfx.clear(SKY_HIGH);
    if matches!(hour, Hour::Dusk | Hour::Night | Hour::Aurora) {
        draw_page(gfx, STARS_PAGE, height - 8.0);
    }
    match hour {
        Hour::Night => gfx.sprite(sprites::MOON, 84, height * 3.0 - 8.0),
        Hour::Aurora => aurora(gfx),
        _ => {}
    }
    let horizon = 70.0 + height * 2.5;
    band(gfx, horizon - 34.0 + height * 1.5, SKY_MIDDLE, horizon - 6.0);
    band(gfx, horizon - 6.0, SKY_LOW, horizon + 24.0);
    if matches!(hour, Hour::Sunset | Hour::Dawn) {
        gfx.circle_fill(
            106,
            horizon + if hour == Hour::Dawn { -2.0 } else { 6.0 },
            11,
            Color::WHITE,
        );
    }
    wrapped(gfx, sprites::RIDGE, height * 5.0, horizon);
    gfx.rect_fill(0, horizon + 24.0, SCREEN_SIZE, SCREEN_SIZE, RIDGE);

    if hour < Hour::Night {
        let treetops = 92.0 + height * 6.0;
        wrapped(gfx, sprites::FOREST, height * 17.0, treetops);
        gfx.rect_fill(0, treetops + 16.0, SCREEN_SIZE, SCREEN_SIZE, SKY_HIGH);
    } else {
        let gfx = &mut gfx.scope();
        tint_clouds(gfx);
        let top = horizon + 19.0;
        let drift = gfx.frame() / 12 % 128;
        wrapped(gfx, sprites::CLOUDS, drift as f32, top);
        gfx.rect_fill(0, top + 8.0, SCREEN_SIZE, SCREEN_SIZE, Color::LIGHT_GRAY);
    }
}

/// Seeds on the wind in the foothills, and snow higher up.
pub fn draw_weather(gfx: &mut Graphics, hour: Hour) {
    let (count, color) = if hour < Hour::Night { (5, Color::YELLOW) } else { (12, Color::WHITE) };
    // Every speck is back where it began after this many frames.
    let time = (gfx.frame() % 2048) as i32;
    for speck in 0..count {
        let (across, down) = (3 + speck % 5, 1 + speck % 3 + count / 6);
        let start = scatter(speck, 7);
        gfx.set_pixel(
            (start - time * across / 16) & 127,
            (start / 128 + time * down / 16) & 127,
            color,
        );
    }
}

/// The cloud that hides the seam between two rooms. It crosses the screen as `progress` goes to 1.
pub fn draw_passing_cloud(gfx: &mut Graphics, progress: f32) {
    const DEPTH: f32 = 72.0;
    let top = floor(lerp(-DEPTH - 8.0, 136.0, progress));
    let gfx = &mut gfx.scope();
    tint_clouds(gfx);
    gfx.rect_fill(0, top, SCREEN_SIZE, DEPTH, Color::LIGHT_GRAY);
    for (shift, y) in [(0.0, -8.0), (50.0, 14.0), (90.0, 40.0)] {
        wrapped(gfx, sprites::CLOUDS, shift + progress * 20.0, top + y);
    }
    wrapped(gfx, sprites::CLOUDS.flip_y(true), 30.0, top + DEPTH);
}

/// Clouds take the colours of the sky.
fn tint_clouds(gfx: &mut Graphics) {
    gfx.remap(Color::WHITE, SKY_LOW);
    gfx.remap(Color::LIGHT_GRAY, SKY_MIDDLE);
}

/// A stripe of sky that fades in from the one above.
fn band(gfx: &mut Graphics, top: f32, color: Color, bottom: f32) {
    for (pattern, above) in [(EIGHTH, 12.0), (QUARTER, 8.0), (HALF, 4.0)] {
        let gfx = &mut gfx.scope();
        gfx.fill_pattern(pattern, None);
        gfx.rect_fill(0, top - above, SCREEN_SIZE, 4, color);
    }
    gfx.rect_fill(0, top, SCREEN_SIZE, bottom - top + 1.0, color);
}

fn aurora(gfx: &mut Graphics) {
    const WAVE: [i32; 32] = [
        0, 0, 1, 2, 4, 6, 8, 10, 12, 13, 14, 14, 13, 12, 10, 9, 8, 8, 9, 10, 11, 11, 10, 9, 7, 6,
        4, 3, 2, 1, 0, 0,
    ];
    const STEP_SECONDS: f32 = 10.0 * DT;
    let gfx = &mut gfx.scope();
    for (pattern, color, top, depth) in [(QUARTER, SKY_MIDDLE, 8, 16), (HALF, SKY_LOW, 24, 8)] {
        gfx.fill_pattern(pattern, None);
        for column in 0..16 {
            let sag = gfx.time().ahead(column as f32 * STEP_SECONDS).cycle(&WAVE, STEP_SECONDS);
            gfx.rect_fill(column * 8, top + sag, 8, depth, color);
        }
    }
}

/// Draws a strip as wide as the screen, shifted left, with what leaves coming back on the right.
fn wrapped(gfx: &mut Graphics, strip: Sprite, shift: f32, y: f32) {
    let x = -(shift as i32 % SCREEN_SIZE);
    gfx.sprite(strip, x, y);
    gfx.sprite(strip, x + SCREEN_SIZE, y);
}
