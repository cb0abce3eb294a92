//! A game's label as the icon of its program. Both formats are a list of PNGs.

use anyhow::Result;
use recre8_machine::{Picture, Rgb, SIDE};

/// For Windows.
pub fn ico(label: &Picture) -> Result<Vec<u8>> {
    const SIDES: [usize; 6] = [256, 128, 64, 48, 32, 16];
    const ENTRY_BYTES: usize = 16;
    let mut list = [0, 1, SIDES.len() as u16].map(u16::to_le_bytes).concat();
    let (first_picture, mut pictures) = (list.len() + SIDES.len() * ENTRY_BYTES, Vec::new());
    for side in SIDES {
        let png = resized(label, side)?;
        // A side of 256 is written as 0. Then come no palette, one plane and 32 bits a pixel.
        list.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        list.extend((png.len() as u32).to_le_bytes());
        list.extend(((first_picture + pictures.len()) as u32).to_le_bytes());
        pictures.extend(png);
    }
    Ok([list, pictures].concat())
}

/// For macOS.
pub fn icns(label: &Picture) -> Result<Vec<u8>> {
    let element = |kind: &[u8; 4], content: &[u8]| {
        [kind, &(8 + content.len() as u32).to_be_bytes(), content].concat()
    };
    let mut elements = Vec::new();
    for (kind, side) in [(b"ic11", 32), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)] {
        elements.extend(element(kind, &resized(label, side)?));
    }
    Ok(element(b"icns", &elements))
}

/// Each pixel is the mean of those that it covers.
fn resized(label: &Picture, side: usize) -> Result<Vec<u8>> {
    let source: Vec<Rgb> = label.rgb().collect();
    let covered = |at: usize| at * SIDE / side..((at + 1) * SIDE).div_ceil(side);
    let mut rgba = Vec::with_capacity(4 * side * side);
    for (y, x) in (0..side).flat_map(|y| (0..side).map(move |x| (y, x))) {
        let block = || covered(y).flat_map(|row| &source[row * SIDE..][covered(x)]);
        let total = |channel: usize| block().map(|rgb| usize::from(rgb[channel])).sum::<usize>();
        let count = covered(y).len() * covered(x).len();
        rgba.extend([0, 1, 2].map(|channel| (total(channel) / count) as u8));
        rgba.push(u8::MAX);
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgba)?;
    writer.finish()?;
    Ok(file)
}
