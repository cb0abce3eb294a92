//! Blend modes, by the formulas of the W3C's "Compositing and Blending", which Aseprite follows.

use aseprite_loader::binary::blend_mode::BlendMode;

use super::document::Rgba;

/// Channels from 0 to 1.
type Color = [f32; 3];

/// The product of two fractions of 255.
pub fn multiply(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}

pub fn blend(back: Rgba, front: Rgba, opacity: u8, mode: BlendMode) -> Rgba {
    let plain = over(back, front, opacity);
    if mode == BlendMode::Normal || back[3] == 0 || front[3] == 0 {
        return plain;
    }
    let fractions =
        |[red, green, blue, _]: Rgba| [red, green, blue].map(|channel| f32::from(channel) / 255.0);
    let [red, green, blue] =
        mix(fractions(back), fractions(front), mode).map(|channel| (channel * 255.0).round() as u8);
    let mixed = over(back, [red, green, blue, front[3]], opacity);
    // Where the backdrop is thin, the mode has less to work on.
    let partly = toward(plain, mixed, back[3].into(), 255);
    toward(partly, mixed, multiply(back[3], multiply(front[3], opacity)).into(), 255)
}

fn over(back: Rgba, front: Rgba, opacity: u8) -> Rgba {
    let cover = multiply(front[3], opacity);
    if cover == 0 {
        return back;
    }
    let alpha = cover + (back[3] - multiply(back[3], cover));
    let [red, green, blue, _] = toward(back, front, cover.into(), alpha.into());
    [red, green, blue, alpha]
}

fn toward(from: Rgba, to: Rgba, part: i32, whole: i32) -> Rgba {
    [0, 1, 2, 3].map(|n| {
        (i32::from(from[n]) + (i32::from(to[n]) - i32::from(from[n])) * part / whole) as u8
    })
}

fn mix(back: Color, front: Color, mode: BlendMode) -> Color {
    match mode {
        BlendMode::Hue => {
            with_luminosity(with_saturation(front, saturation(back)), luminosity(back))
        }
        BlendMode::Saturation => {
            with_luminosity(with_saturation(back, saturation(front)), luminosity(back))
        }
        BlendMode::Color => with_luminosity(front, luminosity(back)),
        BlendMode::Luminosity => with_luminosity(back, luminosity(front)),
        _ => [0, 1, 2].map(|n| mix_channel(back[n], front[n], mode).clamp(0.0, 1.0)),
    }
}

fn mix_channel(back: f32, front: f32, mode: BlendMode) -> f32 {
    match mode {
        BlendMode::Multiply => back * front,
        BlendMode::Screen => back + front - back * front,
        BlendMode::Overlay => mix_channel(front, back, BlendMode::HardLight),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => ratio(back, 1.0 - front),
        BlendMode::ColorBurn => 1.0 - ratio(1.0 - back, front),
        BlendMode::HardLight if front < 0.5 => back * 2.0 * front,
        BlendMode::HardLight => mix_channel(back, 2.0 * front - 1.0, BlendMode::Screen),
        BlendMode::SoftLight if front <= 0.5 => back - (1.0 - 2.0 * front) * back * (1.0 - back),
        BlendMode::SoftLight => {
            let lifted =
                if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
            back + (2.0 * front - 1.0) * (lifted - back)
        }
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2.0 * back * front,
        BlendMode::Addition => back + front,
        BlendMode::Subtract => back - front,
        BlendMode::Divide => ratio(back, front),
        _ => front,
    }
}

fn ratio(part: f32, whole: f32) -> f32 {
    if part == 0.0 { 0.0 } else { (part / whole).min(1.0) }
}

fn luminosity([red, green, blue]: Color) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn extremes([red, green, blue]: Color) -> (f32, f32) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturation(color: Color) -> f32 {
    let (low, high) = extremes(color);
    high - low
}

fn with_saturation(color: Color, wanted: f32) -> Color {
    let (low, high) = extremes(color);
    color.map(|channel| ratio(channel - low, high - low) * wanted)
}

fn with_luminosity(color: Color, wanted: f32) -> Color {
    let moved = color.map(|channel| channel + wanted - luminosity(color));
    let (low, high) = extremes(moved);
    // Channels that left the range are drawn back toward the grey of the same luminosity.
    let squeeze = match (low < 0.0, high > 1.0) {
        (true, _) => wanted / (wanted - low),
        (_, true) => (1.0 - wanted) / (high - wanted),
        _ => 1.0,
    };
    moved.map(|channel| wanted + (channel - wanted) * squeeze)
}
