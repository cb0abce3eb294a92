//! A picture of what was read, drawn by the console itself.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use recre8::host::Host;
use recre8::host::pack::{Look, Pack};
use recre8::text::Font;
use recre8::{Color, Graphics, Sprite, TextStyle};
use recre8_assets::Inspection;
use recre8_machine::{Hardware, SIDE};

/// The index of a pixel that nothing was drawn on.
const CLEAR: u8 = 16;
/// Between one map or picture and the next, in pixels.
const GAP: usize = 8;
/// Things go side by side up to this width.
const ROW_WIDTH: usize = 1024;
const MAX_PIXELS: usize = 128 << 20;
/// Round a font's characters, for their accents.
const TEXT_MARGIN: usize = 4;
/// Marks the file as one that this command may replace.
const SOFTWARE: &str = "recre8 inspect";

enum Subject {
    Map(u32),
    Frame(Sprite),
    Text(String, TextStyle),
}

/// Writes each map and then each frame of each picture, and then each font, in rows. A map's file gives only its maps.
pub fn write(found: &Inspection, path: &Path) -> Result<()> {
    let maps = (0..).zip(&found.maps).map(|(number, (_, size))| (Subject::Map(number), *size));
    let frames =
        found.pictures.iter().filter(|_| found.sheet.is_some()).flat_map(|(_, frames)| frames);
    let frames = frames.map(|&frame| {
        (Subject::Frame(frame), <[i32; 2]>::from(frame.size()).map(|side| side as usize))
    });
    let subjects = Vec::from_iter(maps.chain(frames).chain(font_samples(&found.pack)));
    let (corners, [width, height]) = lay_out(subjects.iter().map(|(_, size)| *size));
    ensure!(width * height > 0, "there is no map, picture or font to draw; leave out --picture");
    ensure!(
        width * height <= MAX_PIXELS,
        "the picture would be {width}x{height} pixels; inspect one file at a time"
    );

    let mut pack = found.pack.clone();
    // Each screen is a part of one still picture, so nothing may scroll.
    for look in pack.levels.iter_mut().flat_map(|level| &mut level.looks) {
        look.parallax = [Look::WITH_THE_MAP; 2];
    }
    let mut hardware = Hardware::default();
    hardware.load_pack(pack);
    let mut pixels = vec![CLEAR; width * height];
    for ((subject, [w, h]), [left, top]) in subjects.iter().zip(corners) {
        if let Subject::Map(number) = subject {
            hardware.load_map(*number);
        }
        for (x, y) in (0..*h).step_by(SIDE).flat_map(|y| (0..*w).step_by(SIDE).map(move |x| (x, y)))
        {
            let columns = SIDE.min(w - x);
            for (row, drawn) in
                (top + y..top + h).zip(screen(&mut hardware, subject, x, y).chunks(SIDE))
            {
                pixels[row * width + left + x..][..columns].copy_from_slice(&drawn[..columns]);
            }
        }
    }
    refuse_to_replace(path)?;
    Ok(recre8_files::write_atomic(path, &encode(&pixels, [width, height], &found.pack.palette)?)?)
}

/// Every character of every font, in blocks.
fn font_samples(pack: &Pack) -> Vec<(Subject, [usize; 2])> {
    const BLOCK: usize = 128;
    let mut hardware = Hardware::default();
    hardware.load_pack(pack.clone());
    let (gfx, mut samples) = (Graphics::new(&mut hardware), Vec::new());
    for (index, font) in (0..).zip(&pack.fonts) {
        let style = TextStyle::new(Color::WHITE).font(Font::of_cart(index)).wrap(2 * SIDE);
        for glyphs in font.glyphs.chunks(BLOCK) {
            let text = String::from_iter(glyphs.iter().flat_map(|glyph| [glyph.character, ' ']));
            let size = <[i32; 2]>::from(gfx.text_size(&text, style));
            samples.push((
                Subject::Text(text, style),
                size.map(|side| side as usize + 2 * TEXT_MARGIN),
            ));
        }
    }
    samples
}

/// The corner of each, and the size of them all.
fn lay_out(sizes: impl Iterator<Item = [usize; 2]>) -> (Vec<[usize; 2]>, [usize; 2]) {
    let (mut corners, [mut x, mut y], [mut width, mut height]) = (Vec::new(), [0; 2], [0; 2]);
    for [w, h] in sizes {
        if x > 0 && x + w > ROW_WIDTH {
            [x, y] = [0, height + GAP];
        }
        corners.push([x, y]);
        [width, height, x] = [width.max(x + w), height.max(y + h), x + w + GAP];
    }
    (corners, [width, height])
}

/// Draws on two colours, to tell which pixels are clear.
fn screen(hardware: &mut Hardware, subject: &Subject, x: usize, y: usize) -> Vec<u8> {
    let [first, second] = [Color::BLACK, Color::WHITE].map(|under| {
        let mut gfx = Graphics::new(hardware);
        gfx.clear(under);
        gfx.camera(x, y);
        match subject {
            Subject::Map(_) => gfx.map(0, 0),
            Subject::Frame(sprite) => gfx.sprite(*sprite, 0, 0),
            Subject::Text(text, style) => {
                gfx.clear(Color::BLACK);
                gfx.print(text, TEXT_MARGIN, TEXT_MARGIN, *style);
            }
        }
        *hardware.pixels()
    });
    first
        .into_iter()
        .zip(second)
        .map(|(first, second)| if first == second { first } else { CLEAR })
        .collect()
}

fn encode(pixels: &[u8], [width, height]: [usize; 2], palette: &[[u8; 3]; 16]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette([palette.as_flattened(), &[0; 3]].concat());
    encoder.set_trns([&[255; 16][..], &[0]].concat());
    encoder.add_text_chunk("Software".into(), SOFTWARE.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}

/// A slip of the keyboard must not replace the art with a picture of itself.
fn refuse_to_replace(path: &Path) -> Result<()> {
    let is_ours = |file: Vec<u8>| {
        file.is_empty()
            || file.windows(SOFTWARE.len()).take(256).any(|it| it == SOFTWARE.as_bytes())
    };
    if path.is_file() && !recre8_files::read(path, MAX_PIXELS as u64).is_ok_and(is_ours) {
        bail!(
            "{} is there already, and `recre8 inspect` didn't write it; choose another name",
            path.display()
        );
    }
    Ok(())
}
