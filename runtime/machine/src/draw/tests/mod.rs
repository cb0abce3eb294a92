//! Every fast path against the plain reference, on each instruction set that this processor has.

mod effects;
mod reference;

use std::sync::LazyLock;

use proptest::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use recre8::host::Host;
use recre8::host::pack::{CLEAR, CellArt, CellPicture, Pack};
use recre8::map::Cell;
use recre8::text::Font;
use recre8::{Color, Flip, Graphics, MapCell, MapPart, Sprite, TextStyle};

use self::reference::{Reference, Setting, pixels_of};
use super::coords::Origin;
use super::{Level, expand};
use crate::Hardware;
use crate::font::Fonts;

const MAP_SIZE: i64 = 20;

/// Noise on the sheet, in the flags and on two layers of map. The second sheet is the first with its cells
/// in reverse, and picture `n` is its copy of sprite `n`.
static ART: LazyLock<Pack> = LazyLock::new(|| {
    let mut random = Pcg32::new(8, 8);
    let mut pack = Pack::default();
    pack.sheet.fill_with(|| (random.next_u32() % 20) as u8);
    pack.sheet.iter_mut().filter(|pixel| **pixel > 15).for_each(|pixel| *pixel = CLEAR);
    random.fill_bytes(&mut pack.flags);
    (pack.map.width, pack.map.height) = (MAP_SIZE as usize, MAP_SIZE as usize);
    // Half of the cells are not flipped, and one in 32 is empty.
    let mut cell = |_| {
        MapCell::from_bits(random.next_u32() as u16 & [0xc7, 0x7c7][random.next_u32() as usize % 2])
    };
    pack.map.layers =
        (0..2).map(|_| pixels_of(MAP_SIZE, MAP_SIZE).map(&mut cell).collect()).collect();
    let copy = |n: usize| CellArt {
        pixels: std::array::from_fn(|at| {
            pack.sheet[(n / 16 * 8 + at / 8) * 128 + n % 16 * 8 + at % 8]
        }),
        flags: 0,
    };
    pack.more_cells = (0..256).rev().map(copy).collect();
    let picture = |n: u16| CellPicture { width: 8, height: 8, cells: vec![Cell::new(511 - n)] };
    pack.pictures = (0..256).map(picture).collect();
    pack
});

/// On x86-64 the baseline has no byte shuffle, so it runs that as plain code.
fn levels() -> Vec<Level> {
    let levels = [Some(Level::new()), Some(Level::baseline())].into_iter();
    #[cfg(target_arch = "x86_64")]
    let levels = levels.chain([Level::new().as_sse4_2().map(Level::Sse4_2)]);
    levels.flatten().collect()
}

fn setting() -> impl Strategy<Value = Setting> {
    let clip = prop_oneof![Just([0, 0, 128, 128]), [-9..90_i64, -9..90, 0..140, 0..140]];
    let pattern = prop_oneof![Just(0), any::<u16>()];
    let colors = (prop::array::uniform16(0..16_u8), any::<u16>(), prop::option::of(0..16_u8));
    ((-9..9_i64, -9..9_i64), clip, pattern, colors).prop_map(
        |(camera, clip, pattern, (remap, transparent, second))| Setting {
            camera,
            clip,
            remap,
            transparent,
            pattern,
            second,
        },
    )
}

fn place() -> impl Strategy<Value = (i64, i64)> {
    (-24..140_i64, -24..140_i64)
}

/// Draws both ways over a striped screen. Returns the machine's work and the reference's visits.
fn check(
    setting: &Setting,
    fast: impl Fn(&mut Hardware),
    plain: impl Fn(&mut Reference),
) -> (u64, u64) {
    let stripes = std::array::from_fn(|at| (at % 13) as u8);
    let mut reference = Reference { setting, sheet: &ART.sheet, pixels: stripes, visits: 0 };
    plain(&mut reference);
    let work_at = |level| {
        let mut hardware = Hardware::default();
        hardware.load_pack(ART.clone());
        (hardware.canvas.level, *hardware.canvas.pixels) = (level, stripes);
        apply(setting, &mut Graphics::new(&mut hardware));
        fast(&mut hardware);
        let wrong = hardware.pixels().iter().zip(reference.pixels).position(|(&a, b)| a != b);
        assert_eq!(wrong.map(|at| (at % 128, at / 128)), None, "a pixel differs with {level:?}");
        hardware.work()
    };
    let work: Vec<u64> = levels().into_iter().map(work_at).collect();
    assert!(work.iter().all(|&each| each == work[0]), "the work differs: {work:?}");
    (work[0], reference.visits)
}

fn apply(setting: &Setting, gfx: &mut Graphics) {
    let [x, y, w, h] = setting.clip;
    gfx.camera(setting.camera.0, setting.camera.1);
    gfx.clip(x, y, w, h);
    gfx.fill_pattern(setting.pattern, setting.second.map(Color::new));
    for (color, to) in Color::all().zip(setting.remap) {
        gfx.remap(color, Color::new(to));
        gfx.set_transparent(color, setting.transparent >> color.index() & 1 != 0);
    }
}

proptest! {
    #![proptest_config(recre8_seeded::seeded(1000))]

    #[test]
    fn sprites_match_the_reference(setting in setting(), (x, y) in place(), bits in prop_oneof![0..256_u16, 0..2048_u16]) {
        let cell = MapCell::from_bits(bits);
        let (work, visits) = check(&setting, |host| Graphics::new(host).sprite(cell, x, y), |plain| plain.cell(cell, x, y));
        prop_assert_eq!(work, visits);
    }

    #[test]
    fn a_cell_is_the_same_on_any_sheet_by_any_call(setting in setting(), (x, y) in place(), bits in prop_oneof![0..256_u16, 0..2048_u16], way in 0..5) {
        let cell = MapCell::from_bits(bits);
        let number = u16::from(cell.sprite.0);
        let copy = Cell::new(511 - number).flipped(cell.flip);
        let draw = |gfx: &mut Graphics| match way {
            0 => gfx.sprite(copy, x, y),
            1 => gfx.sprite(copy, x as f32 + 0.5, y),
            2 => gfx.sprite(Sprite::from(copy).stretch(8.5, 8), x, y),
            3 => gfx.sprite(Sprite::picture(number, 8, 8).flipped(cell.flip), x, y),
            // A sheet that the cart doesn't have stands for the first.
            _ => gfx.sprite(Cell::new(512 + number).flipped(cell.flip), x, y),
        };
        check(&setting, |host| draw(&mut Graphics::new(host)), |plain| plain.cell(cell, x, y));
    }

    #[test]
    fn stretches_match_the_reference(
        setting in setting(),
        (x, y) in place(),
        source in [-20..130_i32, -20..130, 1..70, 1..70],
        size in prop::option::weighted(0.7, (-150..150_i64, -60..60_i64)),
        flip in 0..8_u8,
    ) {
        let [left, top, source_w, source_h] = source;
        let (w, h) = size.unwrap_or((source_w.into(), source_h.into()));
        let (work, visits) = check(
            &setting,
            |host| host.sheet_area(left, top, source_w, source_h, x as f64, y as f64, w as f64, h as f64, flip.into(), 0.0),
            |plain| plain.stretch(source.map(i64::from), [x, y, w, h], Flip::from_bits(flip)),
        );
        prop_assert_eq!(work, visits);
    }

    #[test]
    fn maps_match_the_reference(setting in setting(), (x, y) in (-60..60_i64, -60..60_i64), flags in prop_oneof![Just(0), any::<u8>()]) {
        let (work, visits) = check(&setting, |host| Graphics::new(host).map_part(MapPart::new().flags(flags), x, y), |plain| {
            for layer in &ART.map.layers {
                for ((column, row), &cell) in pixels_of(MAP_SIZE, MAP_SIZE).zip(layer) {
                    if cell.sprite.0 != 0 && (flags == 0 || ART.flags[usize::from(cell.sprite.0)] & flags != 0) {
                        plain.cell(cell, x + 8 * column, y + 8 * row);
                    }
                }
            }
        });
        // Looking at a cell counts too.
        prop_assert!((visits..=visits + 2 * 17 * 17).contains(&work));
    }

    #[test]
    fn rectangles_match_the_reference(setting in setting(), (x, y) in place(), w in prop_oneof![0..10_i64, 0..200_i64], h in 0..40_i64) {
        let (work, visits) = check(&setting, |host| Graphics::new(host).rect_fill(x, y, w, h, Color::RED), |plain| plain.rect_fill([x, y, w, h], 8));
        prop_assert_eq!(work, visits);
    }

    #[test]
    fn lines_match_the_reference(setting in setting(), from in place(), to in prop_oneof![place(), (-900..900_i64, -900..900_i64)]) {
        let (work, visits) = check(&setting, |host| Graphics::new(host).line(from.0, from.1, to.0, to.1, Color::RED), |plain| plain.line(from, to, 8));
        prop_assert!((visits..=128).contains(&work));
    }

    #[test]
    fn circles_match_the_reference(setting in setting(), (x, y) in place(), radius in -1..80_i64, filled: bool) {
        check(&setting, |host| host.circle(x as f64, y as f64, radius as f64, 8, filled.into()), |plain| plain.circle(x, y, radius, 8, filled));
    }

    #[test]
    fn text_matches_the_reference(
        setting in setting(),
        (x, y) in (-60..135_i64, -24..135_i64),
        text in prop::collection::vec(prop::sample::select(&['M', 'i', 'g', '8', ' ', '♥', 'Ⓐ', 'É', '語', '\n'][..]), 0..40),
        is_ascii: bool,
        font in prop::sample::select(&[Font::CLASSIC, Font::SMALL, Font::SPACED, Font::LARGE][..]),
        scale in prop_oneof![Just(1), 0..4_u8],
        outline: bool,
        shadow: bool,
    ) {
        let text: String = text.into_iter().filter(|c| c.is_ascii() || !is_ascii).collect();
        let (style, fonts) = (TextStyle::new(Color::WHITE).font(font).scale(scale), Fonts::default());
        let face = fonts.face(font.number());
        let style = if outline { style.outline(Color::RED) } else { style };
        let style = if shadow { style.shadow(Color::BLUE) } else { style };
        check(&setting, |host| Graphics::new(host).print(&text, x, y, style), |plain| {
            let mut pass = |dx, dy, color| plain.print(face, &text, x + dx, y + dy, color, scale.into());
            if outline {
                pixels_of(3, 3 + i64::from(shadow)).for_each(|(dx, dy)| pass(dx - 1, dy - 1, 8));
            }
            if shadow {
                pass(0, 1, 12);
            }
            pass(0, 0, 7);
        });
    }

    #[test]
    fn rgba_is_each_pixels_color_as_far_as_there_is_room(pixels in prop::collection::vec(prop_oneof![30 => 0..16_u8, 1 => 16..32_u8], 0..200), colors: [[u8; 3]; 32], room in 0..220_usize) {
        let rgba = |&pixel: &u8| colors.map(|[red, green, blue]| [red, green, blue, 255])[usize::from(pixel)];
        let expected: Vec<_> = pixels.iter().map(rgba).chain(std::iter::repeat([0; 4])).take(room).collect();
        for level in levels() {
            let mut out = vec![[0; 4]; room];
            expand(level, &pixels, &colors, &mut out);
            prop_assert_eq!(&out, &expected);
        }
    }

    #[test]
    fn the_quick_floor_is_the_floor_or_declines(
        value in prop_oneof![any::<u64>().prop_map(f64::from_bits), -3e9..3e9, (-99..99).prop_map(|n| f64::from(n) / 2.0)],
        camera in prop_oneof![Just(0), -99..99, any::<i32>()].prop_map(f64::from),
    ) {
        for value in [value.next_down(), value, value.next_up()] {
            let expected = (value.floor() - camera, -1.0);
            let origin = Origin::new(camera, 1.0);
            prop_assert_eq!(origin.measure(value, 0.5), origin.measure_whole(value.floor(), 0.0));
            match origin.measure(value, 0.5) {
                Some((x, y)) => prop_assert_eq!((x as f64, y as f64), expected),
                None => prop_assert!(value.is_nan() || expected.0.abs().max(camera.abs()) > 1e9),
            }
        }
    }
}
