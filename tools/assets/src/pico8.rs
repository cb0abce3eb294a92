//! A PICO-8 cart's art, map and sound as ordinary files, for a new project. Its Lua is not converted.

use std::path::Path;

use recre8::host::pack::Pack;

use crate::error::AssetError;
use crate::read::pico8::{self, Memory};
use crate::read::source::{MAX_FILE_BYTES, Source};
use crate::sound;

/// What [`project_files`] makes of a PICO-8 cart.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImportedCart {
    /// Each file's name inside `assets/`, and its content.
    pub files: Vec<(String, Vec<u8>)>,
    /// Whether music started at pattern 0 plays anything.
    pub has_music: bool,
}

/// Turns a `.p8` or `.p8.png` cart into files that any editor opens, and that need no feature of
/// this crate. Compiled, they give the cart's sheet, flags, map and sound exactly.
///
/// # Errors
///
/// If the file can't be read, or is not a whole PICO-8 cart.
pub fn project_files(path: &Path) -> Result<ImportedCart, AssetError> {
    let refused = |problem| AssetError::new(path, problem);
    let memory = pico8::memory(&Source::read(path, MAX_FILE_BYTES)?).map_err(refused)?;
    let files = vec![
        ("sheet.png".into(), sheet_png(&memory).map_err(|error| refused(error.to_string()))?),
        ("map.csv".into(), map_csv(&memory).into()),
        ("assets.toml".into(), manifest(&memory).into()),
        (format!("sounds.{}", sound::ENDING), sound::to_text(memory.sound()).into()),
    ];
    Ok(ImportedCart { files, has_music: memory.has_music() })
}

/// With no clear pixels, so that colour 0 starts transparent, as it did.
fn sheet_png(memory: &Memory) -> Result<Vec<u8>, png::EncodingError> {
    let sheet = memory.sheet();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, sheet.width as u32, sheet.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Pack::default().palette.concat());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&sheet.pixels)?;
    writer.finish()?;
    Ok(file)
}

fn map_csv(memory: &Memory) -> String {
    let map = memory.map();
    let sprites: Vec<_> = map.pixels.iter().map(|cell| cell.sprite.0.to_string()).collect();
    sprites.chunks(map.width).map(|row| row.join(",") + "\n").collect()
}

fn manifest(memory: &Memory) -> String {
    let (mut flags, mut sprites) = (String::new(), String::new());
    for bit in 0..8 {
        let has_it = |sprite: &usize| memory.flags()[*sprite] >> bit & 1 == 1;
        let numbers: Vec<usize> = (0..256).filter(has_it).collect();
        if !numbers.is_empty() {
            flags += &format!("flag_{bit} = {bit}\n");
            sprites +=
                &format!("with_flag_{bit} = {{ at = {numbers:?}, flags = [\"flag_{bit}\"] }}\n");
        }
    }
    format!(
        "version = 1\npalette = \"art\"\n\n# Rename each flag for what it means, as in `solid = 0`.\n[flags]\n{flags}\n# Name sprites here, as in `hero = 1`.\n[sprites]\n{sprites}"
    )
}
