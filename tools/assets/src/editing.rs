//! What the studio needs to edit a picture and leave the meaning of the rest alone. It is only for
//! Recre8's own tools, and may change in any release.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

pub use crate::color::{Matcher, Usage, choose};
use crate::model::{Model, Palette};
pub use crate::names::{identifier, is_name_of, numbered};
use crate::pack::{Packed, Placed};
pub use crate::partial::{Partial, compile_what_can_be};
use crate::picture::TILE;
pub use crate::picture::{Image, Picture, Rgb, from_hex, guess_scale, hex, opaque};
pub use crate::read::palette::parse as parse_palette;
pub use crate::read::png_file::decode as decode_png;
pub use crate::read::sheet::is_named_sheet;

/// How the pictures of a folder were read, and where they went.
#[derive(Clone, Debug, Default)]
pub struct Pictures {
    pub all: Vec<Imported>,
    /// The palette file, and its colours.
    pub palette_file: Option<(PathBuf, Vec<Rgb>)>,
    /// Whether the 16 colours were chosen from the art.
    pub is_palette_from_art: bool,
    /// The name and the bit of each flag that only a tileset names.
    pub tileset_flag_names: Vec<(String, u8)>,
    /// The flags that a tileset or a PICO-8 cart gives to sprites.
    pub other_flags: BTreeMap<u8, u8>,
    /// The sprites that a map shows.
    pub on_maps: BTreeSet<u8>,
}

/// One file of art.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    pub file: PathBuf,
    /// Of one frame, in pixels.
    pub size: [usize; 2],
    /// Each with its milliseconds. Those of a file whose name ends in `.png` are left out, unless
    /// it is a PICO-8 cart.
    pub frames: Vec<(Image, u16)>,
    /// Whether its black is transparent.
    pub hides_black: bool,
    /// Whether its colours stand for the 16 slots, as PICO-8's do.
    pub is_indexed: bool,
    /// Whether maps take pieces of it.
    pub is_cut: bool,
    /// The colour that its tileset says is clear.
    pub tileset_key: Option<Rgb>,
    /// If sprite numbers refer to it, the pixels before its first cell and between its cells.
    pub sheet_gaps: Option<[usize; 2]>,
    /// The first cell of each frame, if they lie on the first sheet.
    pub cells: Vec<u8>,
    /// Otherwise, the number of each frame among the pack's pictures.
    pub numbers: Vec<u16>,
}

impl Pictures {
    pub(crate) fn of(model: &Model, packed: &Packed) -> Self {
        let tileset = model.sheet_tileset.map(|index| &model.tilesets[index]);
        let tileset = tileset.filter(|it| it.tile_size == [TILE; 2]);
        let gaps = tileset.map_or([0; 2], |it| [it.margin, it.spacing]);
        let mut all = Vec::new();
        for (index, art) in model.pictures.iter().enumerate() {
            let mut imported = Imported {
                file: art.origin.file.to_path_buf(),
                size: [art.first().width, art.first().height],
                hides_black: packed.colors.hides_black(index),
                is_indexed: art.is_indexed,
                is_cut: art.is_cut,
                tileset_key: art.tileset_key,
                sheet_gaps: (model.sheet == Some(index) && art.frames.len() == 1).then_some(gaps),
                ..Imported::default()
            };
            for placed in packed.frames.get(&index).into_iter().flatten() {
                match *placed {
                    Placed::Sheet(cell, _) => imported.cells.push(cell),
                    Placed::Picture(number, _) => imported.numbers.push(number),
                }
            }
            let ending = imported.file.extension();
            if art.is_indexed || !ending.is_some_and(|it| it.eq_ignore_ascii_case("png")) {
                imported
                    .frames
                    .extend(art.frames.iter().map(|it| (it.image.clone(), it.milliseconds)));
            }
            all.push(imported);
        }
        let palette_file = match &model.palette {
            Palette::Listed(origin, colors) => Some((origin.file.to_path_buf(), colors.clone())),
            _ => None,
        };
        let on_maps = sprites_on_maps(model, packed);
        Self {
            all,
            is_palette_from_art: matches!(model.palette, Palette::FromArt(_))
                || palette_file.as_ref().is_some_and(|(_, colors)| colors.len() > 16),
            palette_file,
            tileset_flag_names: packed
                .flags
                .added
                .iter()
                .map(|it| (it.name.clone(), it.value))
                .collect(),
            other_flags: other_flags(model, packed, &on_maps),
            on_maps,
        }
    }
}

fn sprites_on_maps(model: &Model, packed: &Packed) -> BTreeSet<u8> {
    // A map can have millions of cells, which is too many to insert one by one.
    let mut is_shown = [false; 256];
    for number in packed.sprites_of_tiles.iter().copied().chain(model.numbers_on_maps()) {
        is_shown[usize::from(number)] = true;
    }
    (0..=u8::MAX).filter(|&number| is_shown[usize::from(number)]).collect()
}

fn other_flags(model: &Model, packed: &Packed, on_maps: &BTreeSet<u8>) -> BTreeMap<u8, u8> {
    let of_tileset = |n: usize| packed.pack.flags[n] & !packed.flags.of_sprites[n];
    let of_tiles = on_maps.iter().map(|&number| (number, of_tileset(number.into())));
    of_tiles.chain((0..=u8::MAX).zip(model.sheet_flags.iter().copied())).collect()
}
