//! Frames from GIF files, as a browser shows them.

use gif::{ColorOutput, DecodeOptions, DisposalMethod};

use super::png_file::MAX_SIDE;
use crate::model::Frame;
use crate::picture::{Image, opaque};

const MAX_FRAMES: usize = 1024;
/// Of all frames together.
const MAX_PIXELS: usize = 32 << 20;

pub fn decode(file: &[u8]) -> Result<Vec<Frame>, String> {
    let damaged = |error| format!("it is not a whole GIF file ({error}); save it again");
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(file).map_err(damaged)?;
    let [width, height] = [decoder.width(), decoder.height()].map(usize::from);
    if width.max(height) > MAX_SIDE || width * height == 0 {
        return Err(format!(
            "it is {width}x{height}, and a picture has 1 to {MAX_SIDE} pixels each way; export it at its real size"
        ));
    }
    let mut canvas = Image::from_fn(width, height, |_, _| None);
    let mut frames = Vec::new();
    while let Some(patch) = decoder.read_next_frame().map_err(damaged)? {
        if frames.len() == MAX_FRAMES || (frames.len() + 1) * width * height > MAX_PIXELS {
            return Err(format!(
                "it has over {MAX_FRAMES} frames, or over {MAX_PIXELS} pixels in all; take some frames out"
            ));
        }
        let [left, top, across] = [patch.left, patch.top, patch.width].map(usize::from);
        let mut image = canvas.clone();
        for (n, &rgba) in patch.buffer.as_chunks().0.iter().enumerate() {
            let at = (top + n / across) * width + left + n % across;
            image.pixels[at] = opaque(rgba).or(image.pixels[at]);
            match patch.dispose {
                DisposalMethod::Background => canvas.pixels[at] = None,
                DisposalMethod::Previous => {}
                DisposalMethod::Any | DisposalMethod::Keep => canvas.pixels[at] = image.pixels[at],
            }
        }
        frames.push(match patch.delay {
            // Browsers take these for "no time given".
            0 | 1 => Frame::still(image),
            hundredths => Frame { image, milliseconds: hundredths.saturating_mul(10) },
        });
    }
    if frames.is_empty() {
        return Err("it is not a whole GIF file (it has no frames); save it again".into());
    }
    Ok(frames)
}
