//! A tileset: which sprite each tile is, and its flags.

use std::collections::{BTreeMap, BTreeSet};

use recre8::SpriteId;
use tiled::{Map, PropertyValue, Tileset};

use crate::import::{Import, TilesetImage};
use crate::manifest::add_flag;
use crate::module::identifier;
use crate::picture::{Grid, TILE};
use crate::sheet::COLUMNS;

/// How many tiles fit along one side of an image.
pub fn tiles_along(pixels: u32, tile: u32, margin: u32, spacing: u32) -> u32 {
    (pixels + spacing).saturating_sub(margin) / (tile + spacing).max(1)
}

/// The sprite at the tile's column and row.
pub fn sprite_of(tileset: &Tileset, tile: u32) -> Result<SpriteId, String> {
    let name = &tileset.name;
    let Some(image) = tileset.image.as_ref().filter(|_| tileset.columns > 0) else {
        return Err(format!(
            "the tileset {name:?} is not cut from one image; make one that is \"Based on Tileset Image\""
        ));
    };
    let (column, row) = (tile % tileset.columns, tile / tileset.columns);
    let rows =
        tiles_along(image.height as u32, tileset.tile_height, tileset.margin, tileset.spacing);
    if image.height > 0 && row >= rows {
        return Err(format!(
            "tile {tile} is past the end of the tileset {name:?}; erase it, or paint over it"
        ));
    }
    if column.max(row) as usize >= COLUMNS {
        return Err(format!(
            "tile {tile} is at column {column}, row {row} of the tileset {name:?}, and the sheet has {COLUMNS} of each; make the image smaller"
        ));
    }
    Ok(SpriteId((row * COLUMNS as u32 + column) as u8))
}

pub fn import(import: &mut Import, tileset: &Tileset, map: &Map) -> Result<(), String> {
    let size = [tileset.tile_width, tileset.tile_height];
    let is_cell_sized = size == [TILE as u32; 2];
    if !is_cell_sized && size != [map.tile_width, map.tile_height] {
        import.warn(format_args!(
            "the tiles of {:?} are {}x{}, and the console's are {TILE}x{TILE}, so each cell shows only the sprite at its tile's column and row; use tiles of {TILE}x{TILE}",
            tileset.name, size[0], size[1]
        ));
    }
    let Some(image) = &tileset.image else { return Ok(()) };
    let [margin, spacing] =
        [tileset.margin, tileset.spacing].map(|gap| if is_cell_sized { gap as usize } else { 0 });
    let key = image.transparent_colour.map(|color| [color.red, color.green, color.blue]);
    import.tileset_image =
        Some(TilesetImage { path: image.source.clone(), grid: Grid { margin, spacing, key } });
    import.notes.push(format!("its sheet is {}", image.source.display()));
    import_flags(import, tileset)
}

/// Each bool property is a flag, and the int `flags` is all eight.
pub fn import_flags(import: &mut Import, tileset: &Tileset) -> Result<(), String> {
    let mut named = BTreeMap::<&str, Vec<SpriteId>>::new();
    let mut ignored = BTreeSet::new();
    let tiles: BTreeMap<_, _> = tileset.tiles().collect();
    for (&id, tile) in &tiles {
        let sprite = sprite_of(tileset, id);
        for (name, value) in BTreeMap::from_iter(&tile.properties) {
            match (as_bool(value), value, &sprite) {
                (_, PropertyValue::IntValue(mask), Ok(sprite))
                    if name.eq_ignore_ascii_case("flags") =>
                {
                    import.pack.flags[usize::from(sprite.0)] |=
                        u8::try_from(*mask).map_err(|_| {
                            format!(
                                "tile {id} of {:?}: its flags can't be {mask}; use 0 to 255",
                                tileset.name
                            )
                        })?;
                }
                (Some(is_on), _, Ok(sprite)) => {
                    named.entry(name).or_default().extend(is_on.then_some(*sprite))
                }
                (.., Ok(_)) => drop(ignored.insert(format!("the property {name:?}"))),
                (.., Err(_)) => drop(ignored.insert("tiles beyond the sheet".into())),
            }
        }
        ignored.extend(tile.animation.as_ref().map(|_| "animation".into()));
    }
    // Flags that come with a number take it before the others are given what is left.
    let mut named = Vec::from_iter(named);
    named.sort_by_key(|(name, _)| own_number(name).is_none());
    for (name, sprites) in named {
        let bit = bit_of(import, name)
            .map_err(|problem| format!("the tileset {:?}: {problem}", tileset.name))?;
        sprites.iter().for_each(|sprite| import.pack.flags[usize::from(sprite.0)] |= 1 << bit);
    }
    if !ignored.is_empty() {
        import.warn(format_args!(
            "these are ignored in the tileset {:?}: {}; to make a property a flag, give it the type bool",
            tileset.name,
            Vec::from_iter(ignored).join(", ")
        ));
    }
    Ok(())
}

/// Tiled gives a new property the type string, so `true` is often text.
fn as_bool(value: &PropertyValue) -> Option<bool> {
    match value {
        PropertyValue::BoolValue(is_on) => Some(*is_on),
        PropertyValue::StringValue(text) => text.trim().to_ascii_lowercase().parse().ok(),
        _ => None,
    }
}

/// The 3 of `flag3`.
fn own_number(name: &str) -> Option<u8> {
    identifier(name)?.strip_prefix("FLAG")?.trim_start_matches('_').parse().ok()
}

fn bit_of(import: &mut Import, name: &str) -> Result<u8, String> {
    if let Some(&bit) = identifier(name).and_then(|identifier| import.flag_bits.get(&identifier)) {
        return Ok(bit);
    }
    let is_free = |bit: &u8| {
        import.flag_bits.values().all(|taken| taken != bit)
            && import.pack.flags.iter().all(|flags| flags >> bit & 1 == 0)
    };
    let bit = own_number(name).or_else(|| (0..8).find(is_free));
    let bit = bit.ok_or_else(|| {
        format!("all 8 flags are taken, so there is none for {name:?}; remove a bool property")
    })?;
    add_flag(import, name, bit).map(|()| bit)
}
