//! Pictures from PNG files.

use std::io::Cursor;

use png::{Decoder, Transformations};

use crate::picture::Picture;

/// Of any picture's file, in pixels.
pub const MAX_SIDE: usize = 4096;

pub struct Png {
    /// Red, green, blue and alpha as they are stored, with no colour correction.
    pub picture: Picture<[u8; 4]>,
    pub is_animated: bool,
}

/// The pixels of a PNG file, or what is wrong with it.
pub fn decode(file: &[u8]) -> Result<Png, String> {
    if !file.starts_with(b"\x89PNG") {
        return Err("it is not a PNG file, whatever its name says; export it as PNG".into());
    }
    let damaged = |error| format!("it is not a whole PNG file ({error}); save it again");
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (width, height) = (width as usize, height as usize);
    if width.max(height) > MAX_SIDE {
        return Err(format!(
            "it is {width}x{height}, and the limit is {MAX_SIDE}x{MAX_SIDE}; export it at its real size, or split it"
        ));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    // The decoder would panic.
    if let Some(palette) = &reader.info().palette
        && (palette.len() % 3 != 0 || palette.len() > 3 * 256)
    {
        return Err(format!(
            "it is not a whole PNG file (its palette is {} bytes long); save it again",
            palette.len()
        ));
    }
    let is_animated = reader.info().animation_control.is_some_and(|control| control.num_frames > 1);
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let samples = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
    let pixels = samples.map(|pixel| match *pixel {
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        _ => [pixel[0], pixel[0], pixel[0], 255],
    });
    let (width, height) = (frame.width as usize, frame.height as usize);
    Ok(Png { picture: Picture { width, height, pixels: pixels.collect() }, is_animated })
}
