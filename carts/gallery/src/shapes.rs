//! Shapes, lines and triangles.

use recre8::timing::Stopwatch;
use recre8::*;

use crate::caption;

const MIDDLE: Vec2 = vec2(64.0, 69.0);

pub fn shapes(gfx: &mut Graphics, time: Stopwatch) {
    let swell = 3.0 * sin(time.seconds() * 2.0);
    gfx.rect(8, 20, 28, 26.0 + swell, Color::RED);
    gfx.rect_fill(8, 62, 28, 26.0 - swell, Color::RED);
    caption(gfx, "rect", 22, 98);

    gfx.circle(63, 34, 13.0 + swell, Color::YELLOW);
    gfx.circle_fill(63, 76, 13.0 - swell, Color::YELLOW);
    caption(gfx, "circle", 64, 98);

    gfx.ellipse(88, 24, 33, 20.0 + swell, Color::GREEN);
    gfx.ellipse_fill(94, 60, 20.0 - swell, 33, Color::GREEN);
    caption(gfx, "ellipse", 104, 98);

    for x in 0..SCREEN_SIZE {
        gfx.set_pixel(x, 116.0 + 5.0 * sin(x as f32 / 6.0 + time.seconds() * 3.0), Color::BLUE);
    }
}

pub fn lines(gfx: &mut Graphics, time: Stopwatch) {
    const SPOKES: u8 = 40;
    for spoke in 0..SPOKES {
        let angle = TAU * f32::from(spoke) / f32::from(SPOKES) + time.seconds() * 0.3;
        let from = MIDDLE + Vec2::from_angle(angle) * 54.0;
        let to = MIDDLE + Vec2::from_angle(angle + 1.2) * 22.0;
        gfx.line_between(from, to, Color::new(8 + spoke / 5));
    }
}

pub fn triangles(gfx: &mut Graphics, time: Stopwatch) {
    let corner = |n: u8, radius: f32| {
        MIDDLE + Vec2::from_angle(TAU * f32::from(n) / 7.0 + time.seconds() * 0.5) * radius
    };
    for n in 0..7 {
        let color = Color::new(8 + n);
        gfx.triangle_fill(MIDDLE, corner(n, 32.0), corner(n + 1, 32.0), color);
        let tip = (corner(n, 60.0) + corner(n + 1, 60.0)) / 2.0;
        gfx.triangle(tip, corner(n, 37.0), corner(n + 1, 37.0), color);
    }
}
