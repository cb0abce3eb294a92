//! Remakes the still pictures in `docs/images/` from the carts' replays. `tools/pictures` runs it.

use std::path::Path;

use anyhow::{Context, Result};
use recre8::Cart;
use recre8_machine::{Native, Rgb, SIDE, Timeline, encode_indexed_png};

/// Frames of one replay, side by side, each cut to `[left, top, width, height]`.
struct Strip(fn() -> Cart, &'static str, [usize; 4], &'static [u32]);

const WHOLE: [usize; 4] = [0, 0, SIDE, SIDE];
const GAP: Rgb = [255; 3];
const GAP_PIXELS: usize = 2;
const MOONRISE: &str = "moonrise/tests/win";
const SUMMIT: &str = "summit/tests/win";

/// A name, a scale, and strips from the top down.
const PICTURES: &[(&str, usize, &[Strip])] = &[
    (
        "anim-states",
        2,
        &[Strip(playground::cart, "playground/tests/tour", WHOLE, &[76, 98, 226, 230])],
    ),
    ("arcade", 3, &[Strip(delve::cart, "delve/tests/win", WHOLE, &[1190, 505])]),
    ("bounce", 3, &[Strip(bricks::cart, "bricks/tests/win", WHOLE, &[1203, 2147])]),
    ("camera", 3, &[Strip(delve::cart, "delve/tests/win", WHOLE, &[356, 1935])]),
    ("collide", 3, &[Strip(tanks::cart, "tanks/tests/win", WHOLE, &[422])]),
    ("gallery", 2, &[Strip(gallery::cart, "gallery/tests/pages", WHOLE, &[40, 204, 286, 327])]),
    ("jukebox", 3, &[Strip(jukebox::cart, "jukebox/tests/tunes", WHOLE, &[640])]),
    (
        "moonrise",
        2,
        &[
            Strip(moonrise::cart, MOONRISE, WHOLE, &[70, 1022, 2127]),
            Strip(moonrise::cart, MOONRISE, WHOLE, &[3533, 5530, 6011]),
        ],
    ),
    (
        "platformer-moves",
        3,
        &[
            Strip(summit::cart, SUMMIT, [47, 56, 52, 60], &[110, 116, 122, 128, 134, 140]),
            Strip(summit::cart, SUMMIT, [52, 46, 52, 60], &[612, 620, 628, 636, 644, 652]),
            Strip(summit::cart, SUMMIT, [20, 28, 52, 60], &[899, 903, 907, 910, 913, 917]),
            Strip(summit::cart, SUMMIT, [0, 18, 52, 60], &[2052, 2060, 2068, 2076, 2080, 2084]),
        ],
    ),
    ("staircase", 3, &[Strip(staircase::cart, "staircase/tests/paths", WHOLE, &[160])]),
    ("tank", 3, &[Strip(tanks::cart, "tanks/tests/win", WHOLE, &[1271, 1916])]),
    ("ui", 3, &[Strip(moonrise::cart, MOONRISE, WHOLE, &[104, 536])]),
];

fn main() -> Result<()> {
    for (name, scale, strips) in PICTURES {
        let mut rows: Vec<Vec<Rgb>> = Vec::new();
        for strip in *strips {
            let gap = rows.first().map(|row| vec![vec![GAP; row.len()]; GAP_PIXELS]);
            rows.extend(gap.into_iter().flatten().chain(draw(strip)?));
        }
        let mut colors = rows.concat();
        colors.sort_unstable();
        colors.dedup();
        let pixels: Vec<u8> = rows
            .iter()
            .flatten()
            .map(|rgb| colors.partition_point(|color| color < rgb) as u8)
            .collect();
        let png =
            encode_indexed_png(&pixels, rows.first().context("no strip")?.len(), &colors, *scale);
        recre8_files::write_atomic(Path::new(&format!("docs/images/{name}.png")), &png)?;
    }
    Ok(())
}

fn draw(&Strip(cart, replay, [left, top, width, height], frames): &Strip) -> Result<Vec<Vec<Rgb>>> {
    let replay = recre8_test::read_replay(Path::new(&format!("carts/{replay}.replay")))?;
    let mut timeline = Timeline::new(Box::new(Native::new(cart)), replay.start.clone());
    timeline.set_future_ticks(replay.ticks());
    let mut rows = vec![Vec::new(); height];
    for &frame in frames {
        timeline.seek(frame);
        let screen: Vec<Rgb> = timeline.machine().picture().rgb().collect();
        for (row, line) in rows.iter_mut().zip(screen.chunks(SIDE).skip(top)) {
            row.extend(std::iter::repeat_n(GAP, if row.is_empty() { 0 } else { GAP_PIXELS }));
            row.extend(&line[left..left + width]);
        }
    }
    Ok(rows)
}
