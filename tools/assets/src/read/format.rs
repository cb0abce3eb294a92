//! The kinds of asset file, and how to tell them apart.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use recre8_files::decode_text;

/// Enough for the comments that may stand before a file's first element.
const HEAD_BYTES: u64 = 4096;

/// In the order of reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Manifest,
    Palette,
    Ldtk,
    LdtkLevel,
    TiledMap,
    TiledPart,
    Csv,
    Pico8,
    Png,
    Aseprite,
    Gif,
    Bdf,
    TrueType,
    Graph,
    Sound,
}

/// Each format, what to call it, and how its files' names end. The longest ending that fits decides.
const FORMATS: [(Format, &str, &[&str]); 15] = [
    (Format::Manifest, "list of names and flags", &["assets.toml"]),
    (Format::Palette, "palette", &[".hex", ".gpl", ".pal"]),
    (Format::Ldtk, "LDtk project", &[".ldtk"]),
    (Format::LdtkLevel, "LDtk level", &[".ldtkl"]),
    (Format::TiledMap, "Tiled map", &[".tmx", ".tmj"]),
    (Format::TiledPart, "Tiled tileset or template", &[".tsx", ".tsj", ".tx", ".tj"]),
    (Format::Csv, "CSV map", &[".csv", ".tsv"]),
    (Format::Pico8, "PICO-8 cart", &[".p8", ".p8.png"]),
    (Format::Png, "PNG image", &[".png"]),
    (Format::Aseprite, "Aseprite file", &[".aseprite", ".ase"]),
    (Format::Gif, "GIF image", &[".gif"]),
    (Format::Bdf, "BDF font", &[".bdf"]),
    (Format::TrueType, "TrueType or OpenType font", &[".ttf", ".otf", ".ttc"]),
    (Format::Graph, "animation graph", &[".anim.toml"]),
    (Format::Sound, "sound text", &[".sound"]),
];

const AS_A_PICTURE: &str = "save it as one of .png .gif .aseprite";
/// Files that authors have and Recre8 doesn't read: their endings, what they are, and the way out.
const FOREIGN: [(&str, &str, &str); 8] = [
    ("bmp", "a BMP image", AS_A_PICTURE),
    ("jpg jpeg webp tga tif tiff qoi svg", "an image of another format", AS_A_PICTURE),
    ("psd xcf kra ora pdn pxo piskel pyxel", "another editor's drawing", AS_A_PICTURE),
    ("act aco ase", "a palette of another format", "export it as .hex, .gpl or JASC .pal"),
    ("world", "a Tiled world", "give each map its place with properties"),
    ("ogmo oel tscn", "another editor's level", "export its layers as .csv"),
    ("wav ogg mp3 flac mid xm mod it", "recorded sound or a song", "write it as a .sound file"),
    (
        "fnt fon pcf psf otb woff woff2",
        "a font of another format",
        "save it as one of .bdf .ttf .otf",
    ),
];

impl Format {
    /// By its content where that is unmistakable, and otherwise by its name.
    pub fn of(path: &Path) -> Option<Self> {
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return None;
        }
        let (head, name) = (head_of(path), lower_case_name(path));
        match by_content(&head) {
            // A resized PICO-8 cart is a damaged cart, not a sheet.
            Some(Self::Png) if name.ends_with(".p8.png") => Some(Self::Pico8),
            // Many programs have a format of their own with this ending.
            None if name.ends_with(".pal") => None,
            None if Self::of_name(path).is_none() && looks_like_old_tiled_json(&head) => {
                Some(Self::TiledMap)
            }
            found => found.or_else(|| Self::of_name(path)),
        }
    }

    /// By its name alone.
    pub fn of_name(path: &Path) -> Option<Self> {
        let name = lower_case_name(path);
        FORMATS
            .iter()
            .flat_map(|(format, _, endings)| endings.iter().map(move |ending| (*format, ending)))
            .filter(|(_, ending)| name.ends_with(**ending))
            .max_by_key(|(_, ending)| ending.len())
            .map(|(format, _)| format)
    }

    pub fn name(self) -> &'static str {
        FORMATS[self as usize].1
    }

    /// The cargo feature that builds its reader.
    pub fn feature(self) -> Option<&'static str> {
        match self {
            Self::TiledMap | Self::TiledPart => Some("tiled"),
            Self::Ldtk | Self::LdtkLevel => Some("ldtk"),
            Self::Pico8 => Some("pico8"),
            Self::Aseprite => Some("aseprite"),
            Self::Bdf | Self::TrueType => Some("fonts"),
            _ => None,
        }
    }

    pub fn is_font(self) -> bool {
        matches!(self, Self::Bdf | Self::TrueType)
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Aseprite | Self::Gif)
    }
}

/// Why a file of no format is not read, and what to do about it.
pub fn why_unread(path: &Path) -> String {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let all: Vec<_> = FORMATS.iter().flat_map(|(_, _, endings)| *endings).copied().collect();
    let all = all.join(" ");
    match FOREIGN.iter().find(|(endings, ..)| endings.split(' ').any(|known| known == ending)) {
        Some((_, what, way_out)) => {
            format!("it is {what}, which Recre8 doesn't read; {way_out}")
        }
        None => format!("it is no kind of file that Recre8 reads; save it as one of {all}"),
    }
}

/// Whether a Tiled map is one only by a guess, since neither its name nor its content is unmistakable.
pub fn is_old_tiled_json(map: &Path) -> bool {
    Format::of_name(map).is_none() && by_content(&head_of(map)).is_none()
}

fn head_of(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    // A file that can't be read is reported when its turn comes.
    let _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    head
}

fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn by_content(head: &[u8]) -> Option<Format> {
    const PICO8_SIZE: [u8; 8] = [0, 0, 0, 160, 0, 0, 0, 205];
    if head.starts_with(b"\x89PNG") {
        let is_cart = head.get(16..24) == Some(&PICO8_SIZE);
        return Some(if is_cart { Format::Pico8 } else { Format::Png });
    }
    if head.starts_with(b"GIF87a") || head.starts_with(b"GIF89a") {
        return Some(Format::Gif);
    }
    if head.get(4..6) == Some(&[0xe0, 0xa5]) && head.contains(&0) {
        return Some(Format::Aseprite);
    }
    let is_font = [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf"].iter().any(|it| head.starts_with(*it));
    if is_font && head.contains(&0) && head.windows(4).any(|tag| tag == b"cmap") {
        return Some(Format::TrueType);
    }
    let text = decode_text(head)?;
    let text = text.trim_start();
    let xml_has = |part: &str| text.starts_with('<') && text.contains(part);
    let json_has = |word| json_has(text, word);
    if text.starts_with("pico-8 cartridge") {
        Some(Format::Pico8)
    } else if text.starts_with("STARTFONT") {
        Some(Format::Bdf)
    } else if text.starts_with("GIMP Palette") || text.starts_with("JASC-PAL") {
        Some(Format::Palette)
    } else if json_has("LDtk Project JSON") {
        Some(if json_has("jsonVersion") { Format::Ldtk } else { Format::LdtkLevel })
    } else if xml_has("<map ") || json_has("infinite") || json_has("compressionlevel") {
        Some(Format::TiledMap)
    } else if xml_has("<tileset ") || json_has("tilecount") && !json_has("firstgid") {
        Some(Format::TiledPart)
    } else {
        None
    }
}

fn looks_like_old_tiled_json(head: &[u8]) -> bool {
    let text = decode_text(head).unwrap_or_default();
    let has = |word| json_has(text.trim_start(), word);
    // A layer's cells come before any word that is Tiled's own, and may fill the head.
    let is_all_cells = head.len() as u64 == HEAD_BYTES
        && ["height", "layers", "data"].into_iter().all(has)
        && !["ogmoVersion", "frames"].into_iter().any(has);
    has("tilelayer") || has("orthogonal") || is_all_cells
}

fn json_has(text: &str, word: &str) -> bool {
    text.starts_with('{') && text.contains(&format!("\"{word}\""))
}
