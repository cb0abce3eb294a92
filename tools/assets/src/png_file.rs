//! Pictures from PNG files.

use std::io::Cursor;

use png::{Decoder, Transformations};

use crate::import::{Import, Source};
use crate::picture::{Matcher, Picture, opaque};
use crate::sheet::{self, SIDE};

/// The sheet, enlarged 32 times.
const MAX_SIDE: usize = 4096;

pub fn import(import: &mut Import, source: &Source) -> Result<(), String> {
    let Png { picture: Picture { width, height, pixels }, is_animated } = decode(&source.bytes)?;
    if is_animated {
        import.warn(
            "only its first frame is read; export the frames side by side, or use an Aseprite file",
        );
    }
    let mut picture = Picture { width, height, pixels: pixels.into_iter().map(opaque).collect() };
    if let Some(image) = import.tileset_image.as_ref().filter(|image| image.path == source.path) {
        picture = picture.closed_up(image.grid);
    }
    let mut factor = 1;
    if picture.width.max(picture.height) > SIDE {
        factor = picture.enlargement().max(1);
        picture = picture.reduced(factor);
    }
    if picture.width.max(picture.height) > SIDE {
        return Err(format!(
            "it is {width}x{height}, and the sheet is {SIDE}x{SIDE}; crop it, or export it at its real size or a whole multiple of that"
        ));
    }
    import.notes.push(match factor {
        1 => format!("{}x{} pixels", picture.width, picture.height),
        _ => format!(
            "{}x{} pixels, enlarged {factor} times in the file",
            picture.width, picture.height
        ),
    });
    let mut matcher = Matcher::new(import.pack.palette);
    let indexed = matcher.indexed(&picture, |x, y| format!("({}, {})", x * factor, y * factor));
    if let Some(warning) = matcher.warning() {
        import.warn(warning);
    }
    sheet::add_still(import, source, indexed).map(drop)
}

pub struct Png {
    /// Red, green, blue and alpha as they are stored, with no colour correction.
    pub picture: Picture<[u8; 4]>,
    is_animated: bool,
}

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
            "it is {width}x{height}, and the limit is {MAX_SIDE}x{MAX_SIDE}; export it at its real size, up to {SIDE}x{SIDE}"
        ));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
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
