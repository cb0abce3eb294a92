//! Single pixels, blocks of them, recolouring and masks.

use proptest::prelude::*;
use recre8::host::Host;
use recre8::{Color, Graphics, MapCell};

use super::reference::{Reference, pixels_of};
use super::{check, place, setting};

/// Where each pixel of a block is.
fn places((x, y): (i64, i64), width: i64) -> impl Iterator<Item = (i64, i64)> {
    (0..).map_while(move |n: i64| (width > 0).then(|| (x + n % width, y + n / width)))
}

/// What `pixel` should give.
fn read(plain: &Reference, (x, y): (i64, i64)) -> u8 {
    let (x, y) = (x - plain.setting.camera.0, y - plain.setting.camera.1);
    let is_on_screen = (0..128).contains(&x) && (0..128).contains(&y);
    if is_on_screen { plain.pixels[(y * 128 + x) as usize] } else { 0 }
}

fn recolor(plain: &mut Reference, table: [u8; 16]) {
    let [left, top, w, h] = plain.setting.clip;
    for ((x, y), pixel) in pixels_of(128, 128).zip(&mut plain.pixels) {
        if (left..left + w).contains(&x) && (top..top + h).contains(&y) {
            *pixel = table[usize::from(*pixel)];
            plain.visits += 1;
        }
    }
}

fn through(table: [u8; 16]) -> impl Fn(Color) -> Color {
    move |color| Color::new(table[usize::from(color.index())])
}

proptest! {
    #![proptest_config(recre8_seeded::seeded(300))]

    #[test]
    fn pixels_match_the_reference(setting in setting(), points in prop::collection::vec((-24.0..140.0_f64, -24..140_i64, 0..16_u8), 100), is_int: bool) {
        check(
            &setting,
            |host| points.iter().for_each(|&(x, y, color)| match is_int {
                true => host.set_pixel_int(x.floor() as i32, y as i32, color.into()),
                false => host.set_pixel(x, y as f64, color.into()),
            }),
            |plain| points.iter().for_each(|&(x, y, color)| plain.plot(x.floor() as i64, y, color)),
        );
    }

    #[test]
    fn blocks_are_written_as_the_reference_writes_them(setting in setting(), at in place(), width in -1..170_i64, colors in prop::collection::vec(any::<u8>(), 0..900)) {
        let (work, visits) = check(&setting, |host| host.set_pixels(at.0 as f64, at.1 as f64, width as f64, &colors), |plain| {
            for ((x, y), color) in places(at, width).zip(&colors) {
                plain.visit(x, y, |_, _| Some(color % 16));
            }
        });
        prop_assert_eq!(work, visits);
    }

    #[test]
    fn blocks_are_read_as_the_reference_reads_them(setting in setting(), at in place(), width in -1..170_i64, count in 0..900_usize) {
        let expected = std::cell::RefCell::new(vec![0; count]);
        check(
            &setting,
            |host| {
                let mut pixels = vec![99; count];
                host.read_pixels(at.0 as f64, at.1 as f64, width as f64, &mut pixels);
                assert_eq!(pixels, *expected.borrow());
            },
            |plain| {
                for (pixel, place) in expected.borrow_mut().iter_mut().zip(places(at, width)) {
                    *pixel = read(plain, place);
                }
            },
        );
    }

    #[test]
    fn recolouring_matches_the_reference(setting in setting(), table in prop::array::uniform16(0..16_u8)) {
        let (work, visits) = check(&setting, |host| Graphics::new(host).recolor(through(table)), |plain| recolor(plain, table));
        prop_assert_eq!(work, visits);
    }

    #[test]
    fn masks_match_the_reference(
        setting in setting(),
        [a, b, c] in [place(), place(), place()],
        radius in 0..80_i64,
        cell in (0..2048_u16).prop_map(MapCell::from_bits),
        table in prop::array::uniform16(0..16_u8),
        is_outside: bool,
    ) {
        let shapes = |gfx: &mut Graphics| {
            gfx.circle_fill(a.0, a.1, radius, Color::BLACK);
            gfx.line(a.0, a.1, b.0, b.1, Color::RED);
            gfx.sprite(cell, b.0, b.1);
        };
        check(
            &setting,
            |host| {
                let mut gfx = Graphics::new(host);
                let mut gfx = if is_outside { gfx.outside(shapes) } else { gfx.inside(shapes) };
                gfx.recolor(through(table));
                gfx.rect_fill(c.0, c.1, 40, 30, Color::BLUE);
            },
            |plain| {
                let mut marks = Reference { pixels: [u8::MAX; _], ..*plain };
                marks.circle(a.0, a.1, radius, 0, true);
                marks.line(a, b, 8);
                marks.cell(cell, b.0, b.1);
                let before = plain.pixels;
                recolor(plain, table);
                plain.rect_fill([c.0, c.1, 40, 30], 12);
                for (at, mark) in marks.pixels.into_iter().enumerate() {
                    if (mark != u8::MAX) == is_outside {
                        plain.pixels[at] = before[at];
                    }
                }
            },
        );
    }
}
