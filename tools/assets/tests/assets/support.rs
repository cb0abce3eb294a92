//! Makes folders and files for the tests.

use std::path::Path;

use recre8::host::pack::Pack;
use recre8_assets::{AssetError, Compiled, compile};
use tempfile::TempDir;

pub type Files<'a> = &'a [(&'a str, &'a [u8])];
pub type Rgba = [u8; 4];

/// The `assets.toml` of a new project.
pub const ART: (&str, &[u8]) = ("assets.toml", b"palette = \"art\"");

pub fn folder(files: Files) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(Path::new("."))).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn tried(files: Files) -> Result<Compiled, AssetError> {
    compile(folder(files).path())
}

#[track_caller]
pub fn compiled(files: Files) -> Compiled {
    tried(files).unwrap()
}

/// Compiles with no warning.
#[track_caller]
pub fn clean(files: Files) -> Compiled {
    let compiled = compiled(files);
    assert_eq!(compiled.warnings, [""; 0]);
    compiled
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in: {text}");
    }
}

#[track_caller]
pub fn assert_refused(files: Files, parts: &[&str]) {
    assert_has(&tried(files).map(|compiled| compiled.warnings).unwrap_err().to_string(), parts);
}

#[track_caller]
pub fn assert_one_warning(compiled: &Compiled, parts: &[&str]) {
    assert_eq!(compiled.warnings.len(), 1, "{:#?}", compiled.warnings);
    assert_has(&compiled.warnings[0], parts);
}

/// Holds generated code to its copy in `files/generated`, and leaves any that differs where it can be read.
#[track_caller]
pub fn assert_code(code: &str, name: &str, expected: &str) {
    if code != expected {
        let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::write(&actual, code).unwrap();
        panic!("the code is now {}; if that is right, copy it over the old", actual.display());
    }
}

/// A hex digit is that colour of the standard palette, and anything else is clear.
pub fn rgba(digit: char) -> Rgba {
    let color = digit.to_digit(16).map(|color| Pack::default().palette[color as usize]);
    color.map_or([0; 4], |[red, green, blue]| [red, green, blue, 255])
}

pub fn png_of(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Rgba) -> Vec<u8> {
    let pixels: Vec<Rgba> = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    file
}

/// A text picture, with each character a square of `scale`.
pub fn png(rows: &[&str], scale: usize) -> Vec<u8> {
    let colors: Vec<Vec<Rgba>> = rows.iter().map(|row| row.chars().map(rgba).collect()).collect();
    png_of(rows[0].len() * scale, rows.len() * scale, |x, y| colors[y / scale][x / scale])
}

pub fn digit(pixel: u8) -> char {
    char::from_digit(pixel.into(), 16).unwrap_or('.')
}

/// The corner of the sheet as a text picture, with a character for every `step` pixels.
pub fn corner(pack: &Pack, width: usize, height: usize, step: usize) -> Vec<String> {
    (0..height)
        .map(|y| (0..width).map(|x| digit(pack.sheet[(y * 128 + x) * step])).collect())
        .collect()
}

pub fn sprites(pack: &Pack, layer: usize) -> Vec<Vec<u8>> {
    let rows = pack.map.layers[layer].chunks(pack.map.width);
    rows.map(|row| row.iter().map(|cell| cell.sprite.0).collect()).collect()
}

pub fn utf16(text: &str) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}
