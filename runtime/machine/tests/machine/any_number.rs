//! No draw call panics, or works in proportion to its arguments.

use proptest::prelude::*;
use recre8::host::Host;
use recre8::*;
use recre8_machine::{Hardware, SCREEN_PIXELS};

use crate::support::{drawn_on, seeded, with_art};

fn any_f32() -> impl Strategy<Value = f32> {
    let edges = vec![
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::MAX,
        f32::MIN,
        32768.0,
        -2_147_483_648.0,
    ];
    prop_oneof![3 => -40.0..170.0_f32, 2 => any::<u32>().prop_map(f32::from_bits), 1 => prop::sample::select(edges)]
}

const CALLS: [fn(&mut Graphics, [f32; 8]); 19] = [
    |gfx, [x, y, width, ..]| gfx.set_pixels(x, y, width, &[Color::RED; 300]),
    |gfx, [x, y, width, ..]| gfx.read_pixels(x, y, width, &mut [Color::RED; 300]),
    |gfx, [x, y, ..]| gfx.set_pixel(x, y, gfx.pixel(y, x)),
    |gfx, [x, y, w, h, ..]| gfx.line(x, y, w, h, Color::RED),
    |gfx, [x, y, w, h, ..]| gfx.rect(x, y, w, h, Color::RED),
    |gfx, [x, y, w, h, ..]| gfx.rect_fill(x, y, w, h, Color::RED),
    |gfx, [x, y, w, h, ..]| gfx.ellipse(x, y, w, h, Color::RED),
    |gfx, [x, y, w, h, ..]| gfx.ellipse_fill(x, y, w, h, Color::RED),
    |gfx, [x, y, r, ..]| gfx.circle(x, y, r, Color::RED),
    |gfx, [x, y, r, ..]| gfx.circle_fill(x, y, r, Color::RED),
    |gfx, [a, b, c, d, e, f, ..]| gfx.triangle((a, b), (c, d), (e, f), Color::RED),
    |gfx, [a, b, c, d, e, f, ..]| gfx.triangle_fill((a, b), (c, d), (e, f), Color::RED),
    |gfx, [x, y, n, ..]| gfx.sprite(n as u8, x, y),
    |gfx, [x, y, w, h, angle, ..]| {
        gfx.sprite(Sprite::new(SpriteId(1)).stretch(w, h).rotate(angle), x, y)
    },
    |gfx, [x, y, w, h, a, b, c, d]| {
        gfx.sprite(Sprite::area(a as i32, b as i32, c as i32, d as i32).stretch(w, h), x, y)
    },
    |gfx, [x, y, a, b, c, d, ..]| {
        gfx.map_part(MapPart::new().cells(a as i32, b as i32, c as i32, d as i32), x, y)
    },
    |gfx, [a, b, c, d, u, v, du, dv]| {
        gfx.textured_line((a, b), (c, d), Texture::new(u, v).step(du, dv))
    },
    |gfx, [a, b, c, d, x, y, w, h]| {
        gfx.textured_line(
            (a, b),
            (c, d),
            Texture::new(1, 1).repeat(x as i32, y as i32, w as i32, h as i32),
        );
    },
    |gfx, [x, y, scale, wrap, ..]| {
        gfx.print(
            "some words",
            x,
            y,
            TextStyle::new(Color::RED).centered().scale(scale as u8).wrap(wrap),
        );
    },
];

proptest! {
    #![proptest_config(seeded(2000))]

    /// Work counts the pixels that a call visits. A loop that escaped the count would not end here.
    #[test]
    fn every_call_costs_what_is_visible(
        numbers in prop::array::uniform8(any_f32()),
        camera in prop::option::weighted(0.3, [any_f32(), any_f32()]),
        clip in prop::option::weighted(0.3, prop::array::uniform4(any_f32())),
        pattern in prop_oneof![Just(0), any::<u16>()],
    ) {
        let mut hardware = drawn_on(with_art(), |gfx| {
            camera.into_iter().for_each(|[x, y]| gfx.camera(x, y));
            clip.into_iter().for_each(|[x, y, w, h]| gfx.clip(x, y, w, h));
            gfx.fill_pattern(pattern, None);
        });
        for (index, call) in CALLS.iter().enumerate() {
            let before = hardware.work();
            hardware = drawn_on(hardware, |gfx| call(gfx, numbers));
            prop_assert!(hardware.work() - before <= 5 * SCREEN_PIXELS as u64, "call {}", index);
        }
    }
}

#[test]
fn the_first_cell_of_an_unused_layer_costs_the_whole_layer() {
    let mut hardware = Hardware::default();
    hardware.set_map_cell(1, 0.0, 0.0, 1);
    let work = hardware.work();
    assert!(work >= 128 * 64);
    hardware.set_map_cell(1, 1.0, 0.0, 1);
    assert_eq!(hardware.work(), work);
}

#[test]
fn loading_a_map_costs_even_the_steps_that_make_no_cells() {
    const EMPTY_STEPS: u16 = 10_000;
    // The map is 1 by 1 with one layer, whose last step has its only cell.
    let mut words: Vec<u16> = vec![1, 1, 1, EMPTY_STEPS + 2, 0];
    words.extend(std::iter::repeat_n(0, EMPTY_STEPS.into()).chain([1, 7]));
    let mut pack = b"R8AS\x02LEVL".to_vec();
    pack.extend((2 * words.len() as u32).to_le_bytes());
    pack.extend(words.into_iter().flat_map(u16::to_le_bytes));

    let mut hardware = Hardware::default();
    hardware.load_assets(&pack);
    let before = hardware.work();
    hardware.load_map(0);
    assert_eq!(hardware.map_cell(0, 0.0, 0.0), 7);
    assert!(hardware.work() - before >= u64::from(EMPTY_STEPS));
}
