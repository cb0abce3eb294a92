//! `assets.toml`, which names sprites and flags, and says how to read other files.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::Deserialize;
use toml::Spanned;

use super::font_settings::FontSettings;
use super::source::Source;
use super::toml_file::parse_versioned;
use crate::error::{AssetError, Origin};
use crate::model::{Model, Named, NamedSprites, Palette};
use crate::names::identifier;
use crate::picture::{COLUMNS, Rgb, from_hex};

const VERSION: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "version")]
    _version: Option<u32>,
    palette: Option<PaletteWord>,
    clear: Option<Clear>,
    #[serde(default)]
    one_sprite_type: bool,
    #[serde(default)]
    flags: BTreeMap<String, Spanned<u8>>,
    #[serde(default)]
    sprites: BTreeMap<String, Spanned<Entry>>,
    #[serde(default)]
    pictures: BTreeMap<String, Spanned<PictureSettings>>,
    #[serde(default)]
    maps: BTreeMap<String, Spanned<MapEntry>>,
    #[serde(default)]
    fonts: BTreeMap<String, Spanned<FontSettings>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PaletteWord {
    Art,
    Standard,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a sprite is a number from 0 to 255, a list of them, or { at = 1, cells = [2, 2], flags = [\"solid\"] }"
)]
enum Entry {
    Plain(Numbers),
    Detailed {
        at: Numbers,
        cells: Option<[u8; 2]>,
        #[serde(default)]
        flags: Vec<String>,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Numbers {
    One(u8),
    Several(Vec<u8>),
}

/// The colour that stands for a clear pixel, if any does.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Clear(pub Option<Rgb>);

impl TryFrom<String> for Clear {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match from_hex(&text) {
            None if text != "none" => Err("write a colour, as in \"#ff00ff\", or \"none\""),
            color => Ok(Self(color)),
        }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PictureSettings {
    pub frame: Option<[NonZeroU16; 2]>,
    pub seconds: Option<f32>,
    /// The first and the last frame of each.
    #[serde(default)]
    pub clips: BTreeMap<String, [usize; 2]>,
    pub clear: Option<Clear>,
    pub scale: Option<NonZeroU16>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapEntry {
    layers: Option<Vec<String>>,
    tileset: Option<String>,
    tile: Option<[NonZeroU16; 2]>,
}

#[derive(Clone)]
pub struct MapSettings {
    pub origin: Origin,
    pub layers: Option<Vec<String>>,
    pub tileset: Option<String>,
    pub tile: Option<[usize; 2]>,
}

/// What other readers need to know.
#[derive(Default)]
pub struct Settings {
    pub clear: Option<Clear>,
    pub pictures: Vec<Named<PictureSettings>>,
    pub maps: BTreeMap<String, MapSettings>,
    pub fonts: Vec<Named<FontSettings>>,
}

pub fn read(model: &mut Model, settings: &mut Settings, source: &Source) -> Result<(), AssetError> {
    let text = source.text().map_err(|problem| source.origin.error(problem))?;
    let manifest: Manifest =
        parse_versioned(&text, VERSION).map_err(|problem| source.origin.error(problem))?;
    model.has_one_sprite_type = manifest.one_sprite_type;
    let line_ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
    let origin = |span: std::ops::Range<usize>| {
        source.origin.at_line(1 + line_ends.partition_point(|&end| end < span.start))
    };

    if let Some(PaletteWord::Art) = manifest.palette {
        model.palette = Palette::FromArt(source.origin.clone());
    }
    settings.clear = manifest.clear.or(settings.clear);
    for (name, bit) in manifest.flags {
        let (origin, value) = (origin(bit.span()), bit.into_inner());
        if value > 7 {
            return Err(origin.error(format_args!("there is no flag {value}; use 0 to 7")));
        }
        model.flags.push(Named { origin, name, value });
    }
    for (name, entry) in manifest.sprites {
        let sprites = sprites(origin(entry.span()), name, entry.into_inner(), &model.flags)?;
        model.sprites.push(sprites);
    }
    for (name, entry) in manifest.pictures {
        let (origin, value) = (origin(entry.span()), entry.into_inner());
        if let Some(wrong) = value.seconds.filter(|seconds| !(0.001..=60.0).contains(seconds)) {
            return Err(
                origin.error(format_args!("a frame can't last {wrong} seconds; use 0.001 to 60"))
            );
        }
        settings.pictures.push(Named { origin, name, value });
    }
    for (name, entry) in manifest.maps {
        let (origin, MapEntry { layers, tileset, tile }) =
            (origin(entry.span()), entry.into_inner());
        if tile.is_some() && tileset.is_none() {
            return Err(origin
                .error("`tile` is the size of a tileset's tiles; add `tileset = \"FILE.png\"`"));
        }
        let tile = tile.map(|size| size.map(|side| side.get().into()));
        settings.maps.insert(name, MapSettings { origin, layers, tileset, tile });
    }
    for (name, entry) in manifest.fonts {
        let (origin, value) = (origin(entry.span()), entry.into_inner());
        value.check().map_err(|problem| origin.error(problem))?;
        settings.fonts.push(Named { origin, name, value });
    }
    Ok(())
}

fn sprites(
    origin: Origin,
    name: String,
    entry: Entry,
    known: &[Named<u8>],
) -> Result<NamedSprites, AssetError> {
    let (numbers, cells, flag_names) = match entry {
        Entry::Plain(numbers) => (numbers, None, Vec::new()),
        Entry::Detailed { at, cells, flags } => (at, cells, flags),
    };
    let mut flags = 0;
    for wanted in flag_names {
        let Some(flag) = known.iter().find(|flag| identifier(&flag.name) == identifier(&wanted))
        else {
            return Err(origin.error(format_args!(
                "there is no flag {wanted:?}; give it a number under [flags]"
            )));
        };
        flags |= 1 << flag.value;
    }
    let (is_list, numbers) = match numbers {
        Numbers::One(number) => (false, vec![number]),
        Numbers::Several(numbers) => (true, numbers),
    };
    let [w, h] = cells.unwrap_or([1, 1]).map(usize::from);
    let mut covered = Vec::new();
    for first in numbers.iter().copied().map(usize::from) {
        if w * h == 0 || first % COLUMNS + w > COLUMNS || first / COLUMNS + h > COLUMNS {
            return Err(origin.error(format_args!(
                "{w}x{h} cells from sprite {first} don't fit on the sheet; correct `cells`"
            )));
        }
        covered.extend((0..w * h).map(|n| (first + n / w * COLUMNS + n % w) as u8));
    }
    Ok(NamedSprites { origin, name, numbers, is_list, cells, covered, flags })
}
