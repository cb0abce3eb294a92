//! Reading a golden back.

use std::io::Cursor;

use png::{Decoder, Transformations};
use recre8_machine::{Rgb, SIDE};

/// The pixels of a 128x128 PNG of any colour type, so that an optimiser may rewrite a golden.
pub fn decode(file: &[u8]) -> Result<Vec<Rgb>, String> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
    let (width, height) = reader.info().size();
    if (width as usize, height as usize) != (SIDE, SIDE) {
        return Err(format!("it is {width}x{height}, not {SIDE}x{SIDE}"));
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(|error| error.to_string())?;
    let pixels = samples.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
        [red, green, blue, ..] => [red, green, blue],
        _ => [pixel[0]; 3],
    });
    Ok(pixels.collect())
}
