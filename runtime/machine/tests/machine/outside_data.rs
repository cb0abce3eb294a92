//! Pixels captured from PICO-8 and its emulators, in PICO-8's own calls.

use recre8::*;
use recre8_machine::{SCREEN_PIXELS, SIDE};
use serde_json::Value;

use crate::support::drawn;

/// Draws one call. `pattern` is the last `fillp`, which takes its second colour from each later call.
fn call(gfx: &mut Graphics, pattern: &mut f64, name: &str, arguments: &[f64]) {
    let ink = *arguments.last().unwrap() as u8;
    let color = Color::new(ink);
    gfx.fill_pattern(*pattern as u16, (pattern.fract() == 0.0).then(|| Color::new(ink >> 4)));
    let span = |a: f64, b: f64| (a.min(b), (a.floor() - b.floor()).abs() + 1.0);
    match (name, arguments) {
        ("camera", &[x, y]) => gfx.camera(x, y),
        ("clip", &[x, y, w, h]) => gfx.clip(x, y, w, h),
        ("fillp", &[bits]) => *pattern = bits,
        ("pal", &[from, to, 0.0]) => gfx.remap(Color::new(from as u8), Color::new(to as u8)),
        ("pal", &[from, to, 1.0]) => {
            gfx.display_color(Color::new(from as u8), Color::new(to as u8))
        }
        ("pset", &[x, y, _]) => gfx.set_pixel(x, y, color),
        ("line", &[x0, y0, x1, y1, _]) => gfx.line(x0, y0, x1, y1, color),
        ("circ", &[x, y, radius, _]) => gfx.circle(x, y, radius, color),
        ("circfill", &[x, y, radius, _]) => gfx.circle_fill(x, y, radius, color),
        (_, &[x0, y0, x1, y1, _]) => {
            let ((x, w), (y, h)) = (span(x0, x1), span(y0, y1));
            match name {
                "rect" => gfx.rect(x, y, w, h, color),
                "rectfill" => gfx.rect_fill(x, y, w, h, color),
                "oval" => gfx.ellipse(x, y, w, h, color),
                "ovalfill" => gfx.ellipse_fill(x, y, w, h, color),
                _ => panic!("unknown call {name}"),
            }
        }
        _ => panic!("unknown call {name}{arguments:?}"),
    }
}

fn passes(case: &Value) -> bool {
    let mut expected = [0; SCREEN_PIXELS];
    let [left, top] = ["x", "y"].map(|axis| case["pixels"][axis].as_u64().unwrap() as usize);
    for (y, row) in case["pixels"]["rows"].as_array().unwrap().iter().enumerate() {
        for (x, digit) in row.as_str().unwrap().chars().enumerate() {
            expected[(top + y) * SIDE + left + x] = digit.to_digit(16).unwrap() as u8;
        }
    }
    let mut pattern = 0.0;
    let screen = drawn(|gfx| {
        for entry in case["calls"].as_array().unwrap() {
            let arguments: Vec<f64> =
                entry.as_array().unwrap().iter().filter_map(Value::as_f64).collect();
            call(gfx, &mut pattern, entry[0].as_str().unwrap(), &arguments);
        }
    });
    *screen.pixels() == expected
}

#[test]
#[ignore = "needs the folder that RECRE8_OUTSIDE_DATA names"]
fn every_draw_vector_passes() {
    let path = std::env::var("RECRE8_OUTSIDE_DATA").unwrap() + "/draw-vectors.json";
    let cases: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let failed: Vec<_> =
        cases.iter().filter(|case| !passes(case)).map(|case| &case["name"]).collect();
    assert!(
        !cases.is_empty() && failed.is_empty(),
        "{} of {} failed: {failed:?}",
        failed.len(),
        cases.len()
    );
}
