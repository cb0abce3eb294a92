//! A sprite sheet from a PNG file.

use std::io::Cursor;

use png::{Decoder, Transformations};
use recre8::SHEET_SIZE;
use recre8::host::pack::{CLEAR, SHEET_PIXELS};

const SIDE: usize = SHEET_SIZE as usize;

pub struct Sheet {
    pub pixels: Vec<u8>,
    pub has_clear_pixels: bool,
    pub warning: Option<String>,
}

pub fn decode(file: &[u8], palette: &[[u8; 3]; 16]) -> Result<Sheet, String> {
    let damaged = |error| format!("it is not a whole PNG file ({error}); save it again");
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    if width.max(height) > SIDE {
        return Err(format!("it is {width}x{height}, and the sheet is {SIDE}x{SIDE}; crop it"));
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let rgba = samples.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => ([red, green, blue], 255),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => ([pixel[0]; 3], 255),
    });

    let has_clear_pixels = rgba.clone().any(|(_, alpha)| alpha < 128);
    let mut pixels = vec![if has_clear_pixels { CLEAR } else { 0 }; SHEET_PIXELS];
    let mut warning = None;
    for (at, (rgb, _)) in rgba.enumerate().filter(|(_, (_, alpha))| *alpha >= 128) {
        let (x, y, color) = (at % width, at / width, nearest(palette, rgb));
        pixels[y * SIDE + x] = color;
        if palette[usize::from(color)] != rgb {
            warning.get_or_insert_with(|| {
                format!("the colour at {x}, {y} is not in the palette, and became colour {color}")
            });
        }
    }
    Ok(Sheet { pixels, has_clear_pixels, warning })
}

fn nearest(palette: &[[u8; 3]; 16], rgb: [u8; 3]) -> u8 {
    let distance = |n: &u8| -> u32 {
        palette[usize::from(*n)].iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..16).min_by_key(distance).unwrap_or(0)
}
