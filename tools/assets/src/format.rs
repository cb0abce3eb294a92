//! The kinds of asset file, and how to tell them apart.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use recre8::host::pack::Pack;
use recre8_files::decode_text;

use crate::AssetError;
use crate::import::{Import, Source};
use crate::module::Module;

/// An error is the rest of a sentence that starts with the file's name.
pub type Each = fn(&mut Import, &Source) -> Result<(), String>;
pub type Together = fn(&[PathBuf], &mut Pack, &mut Module) -> Result<(), AssetError>;

#[derive(Clone, Copy)]
pub enum Importer {
    Each(Each),
    /// For files that refer to one another.
    Together(Together),
}

/// The importer, if its feature is on.
macro_rules! if_built {
    ($feature:literal, $importer:path) => {{
        #[cfg(feature = $feature)]
        let importer = Some(Importer::Each($importer));
        #[cfg(not(feature = $feature))]
        let importer = None;
        ($feature, importer)
    }};
}

pub const PALETTE: &str = "palette";
pub const MANIFEST: &str = "list of names and flags";
pub const TILED_MAP: &str = "Tiled map";
pub const TILED_PART: &str = "Tiled tileset or template";
pub const CSV: &str = "CSV map";
pub const PICO8: &str = "PICO-8 cart";
pub const PNG: &str = "PNG image";
pub const ASEPRITE: &str = "Aseprite file";
pub const GRAPH: &str = "animation graph";
pub const SOUND: &str = "sound text";

/// Every kind of file, in the order of importing: each can build on those above it.
pub const FORMATS: &[Format] = &[
    Format::new(PALETTE, &[".hex", ".gpl"], crate::palette::import),
    Format::new(MANIFEST, &["assets.toml"], crate::manifest::import),
    Format::optional(TILED_MAP, &[".tmx", ".tmj"], if_built!("tiled", crate::tiled::import)),
    Format::optional(
        TILED_PART,
        &[".tsx", ".tsj", ".tx", ".tj"],
        if_built!("tiled", crate::tiled::import_part),
    ),
    Format::new(CSV, &[".csv", ".tsv"], crate::csv_map::import),
    Format::optional(PICO8, &[".p8", ".p8.png"], if_built!("pico8", crate::pico8::import)),
    Format::new(PNG, &[".png"], crate::png_file::import),
    Format::optional(
        ASEPRITE,
        &[".aseprite", ".ase"],
        if_built!("aseprite", crate::aseprite::import),
    ),
    Format::new(GRAPH, &[crate::graph::ENDING], crate::graph::import),
    Format::together(SOUND, &[".sound"], crate::sound::import),
];

/// Enough for the comments that may stand before a file's first element.
const HEAD_BYTES: u64 = 4096;

pub struct Format {
    pub name: &'static str,
    /// How the file's name ends, in lower case. The longest that fits decides.
    pub endings: &'static [&'static str],
    /// The cargo feature that builds the importer.
    pub feature: Option<&'static str>,
    pub importer: Option<Importer>,
}

impl Format {
    const fn new(name: &'static str, endings: &'static [&'static str], importer: Each) -> Self {
        Self { name, endings, feature: None, importer: Some(Importer::Each(importer)) }
    }

    const fn together(
        name: &'static str,
        endings: &'static [&'static str],
        importer: Together,
    ) -> Self {
        Self { name, endings, feature: None, importer: Some(Importer::Together(importer)) }
    }

    const fn optional(
        name: &'static str,
        endings: &'static [&'static str],
        (feature, importer): (&'static str, Option<Importer>),
    ) -> Self {
        Self { name, endings, feature: Some(feature), importer }
    }

    /// By its content where that is unmistakable, and otherwise by its name.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let mut head = Vec::new();
        // A file that can't be read is reported when it is imported.
        let _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let by_name = FORMATS
            .iter()
            .flat_map(|format| format.endings.iter().map(move |ending| (format, ending)))
            .filter(|(_, ending)| name.ends_with(**ending))
            .max_by_key(|(_, ending)| ending.len())
            .map(|(format, _)| format);
        match by_content(&head) {
            // A resized PICO-8 cart is a damaged cart, not a sheet.
            Some(PNG) if name.ends_with(".p8.png") => by_name,
            Some(found) => FORMATS.iter().find(|format| format.name == found),
            None => by_name,
        }
    }

    /// Its place in [`FORMATS`].
    pub fn rank(name: &str) -> Option<usize> {
        FORMATS.iter().position(|format| format.name == name)
    }

    pub fn all_endings() -> String {
        FORMATS.iter().flat_map(|format| format.endings).copied().collect::<Vec<_>>().join(" ")
    }
}

fn by_content(head: &[u8]) -> Option<&'static str> {
    const PICO8_SIZE: [u8; 8] = [0, 0, 0, 160, 0, 0, 0, 205];
    if head.starts_with(b"\x89PNG") {
        return Some(if head.get(16..24) == Some(&PICO8_SIZE) { PICO8 } else { PNG });
    }
    if head.get(4..6) == Some(&[0xe0, 0xa5]) && head.contains(&0) {
        return Some(ASEPRITE);
    }
    let text = decode_text(head)?;
    let text = text.trim_start();
    let xml_has = |part: &str| text.starts_with('<') && text.contains(part);
    let json_has = |key: &str| text.starts_with('{') && text.contains(&format!("\"{key}\""));
    if text.starts_with("pico-8 cartridge") {
        Some(PICO8)
    } else if text.starts_with("GIMP Palette") {
        Some(PALETTE)
    } else if xml_has("<map ") || json_has("infinite") || json_has("compressionlevel") {
        Some(TILED_MAP)
    } else if xml_has("<tileset ") || json_has("tilecount") && !json_has("firstgid") {
        Some(TILED_PART)
    } else {
        None
    }
}
