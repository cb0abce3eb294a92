//! `assets.toml`, which names sprites and flags, and says how to read other files.

use super::font_settings::FontSettings;
use super::manifest_file::{
    Clear, Manifest, MapSettings, PaletteWord, PictureSettings, Sprites, VERSION,
};
use super::source::Source;
use super::toml_file::parse_versioned;
use super::toml_value::Entry;
use crate::error::{AssetError, Origin};
use crate::model::{Model, Named, NamedSprites, Palette};
use crate::names::identifier;
use crate::picture::COLUMNS;

/// What other readers need to know.
#[derive(Default)]
pub struct Settings {
    pub clear: Option<Clear>,
    pub pictures: Vec<Named<PictureSettings>>,
    pub maps: Vec<Named<MapSettings>>,
    pub fonts: Vec<Named<FontSettings>>,
}

pub fn read(model: &mut Model, settings: &mut Settings, source: &Source) -> Result<(), AssetError> {
    let text = source.text().map_err(|problem| source.origin.error(problem))?;
    let manifest: Manifest =
        parse_versioned(&text, VERSION).map_err(|problem| source.origin.error(problem))?;
    model.has_one_sprite_type |= manifest.one_sprite_type;
    let line_ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
    let origin_of = |at| source.origin.at_line(1 + line_ends.partition_point(|&end| end < at));

    if let Some(PaletteWord::Art) = manifest.palette {
        model.palette = Palette::FromArt(source.origin.clone());
    }
    settings.clear = manifest.clear.or(settings.clear);
    for Entry { name, at, value } in manifest.flags {
        let origin = origin_of(at);
        if value > 7 {
            return Err(origin.error(format_args!("there is no flag {value}; use 0 to 7")));
        }
        model.flags.push(Named { origin, name, value });
    }
    for Entry { name, at, value } in manifest.sprites {
        let sprites = sprites(origin_of(at), name, value, &model.flags)?;
        model.sprites.push(sprites);
    }
    for Entry { name, at, value } in manifest.pictures {
        let origin = origin_of(at);
        if let Some(wrong) = value.seconds.filter(|seconds| !(0.001..=60.0).contains(seconds)) {
            return Err(
                origin.error(format_args!("a frame can't last {wrong} seconds; use 0.001 to 60"))
            );
        }
        settings.pictures.push(Named { origin, name, value });
    }
    for Entry { name, at, value } in manifest.maps {
        let origin = origin_of(at);
        if value.tile.is_some() && value.tileset.is_none() {
            return Err(origin
                .error("`tile` is the size of a tileset's tiles; add `tileset = \"FILE.png\"`"));
        }
        settings.maps.push(Named { origin, name, value });
    }
    for Entry { name, at, value } in manifest.fonts {
        let origin = origin_of(at);
        value.check().map_err(|problem| origin.error(problem))?;
        settings.fonts.push(Named { origin, name, value });
    }
    Ok(())
}

fn sprites(
    origin: Origin,
    name: String,
    Sprites { at, cells, flags: flag_names }: Sprites,
    known: &[Named<u8>],
) -> Result<NamedSprites, AssetError> {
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
    let [w, h] = cells.unwrap_or([1, 1]).map(usize::from);
    let mut covered = Vec::new();
    for first in at.all.iter().copied().map(usize::from) {
        if w * h == 0 || first % COLUMNS + w > COLUMNS || first / COLUMNS + h > COLUMNS {
            return Err(origin.error(format_args!(
                "{w}x{h} cells from sprite {first} don't fit on the sheet; correct `cells`"
            )));
        }
        covered.extend((0..w * h).map(|n| (first + n / w * COLUMNS + n % w) as u8));
    }
    Ok(NamedSprites { origin, name, numbers: at.all, is_list: at.is_list, cells, covered, flags })
}
