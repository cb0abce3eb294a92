//! Gives each flag of the tilesets its bit.

use std::collections::{BTreeSet, HashMap};

use crate::error::{AssetError, Report};
use crate::model::{Model, Named, TileData, Tileset, Value};
use crate::names::identifier;
use crate::sort::sort_by_key;

/// The flag of `assets.toml` that goes to every tile with a collision shape.
const SHAPED: &str = "SHAPED";

pub struct Flags {
    /// Those that `assets.toml` doesn't name.
    pub added: Vec<Named<u8>>,
    /// What `assets.toml` and a PICO-8 cart give to each sprite.
    pub of_sprites: [u8; 256],
    /// For each tileset, the flags of its tiles, and whether there is more to know of each.
    of_tiles: Vec<HashMap<u32, (u8, bool)>>,
}

impl Flags {
    pub fn new(model: &Model, report: &mut Report) -> Result<Self, AssetError> {
        let mut of_sprites =
            std::array::from_fn(|n| model.sheet_flags.get(n).copied().unwrap_or(0));
        for sprites in &model.sprites {
            sprites.covered.iter().for_each(|&n| of_sprites[usize::from(n)] |= sprites.flags);
        }
        let listed: HashMap<String, u8> = model
            .flags
            .iter()
            .filter_map(|flag| Some((identifier(&flag.name)?, flag.value)))
            .collect();
        let taken = of_sprites.iter().copied().chain(listed.values().map(|bit| 1 << bit));
        let mut bits = Bits {
            taken: taken.fold(0, |all, mask| all | mask),
            known: listed.clone(),
            added: Vec::new(),
        };

        let mut order = Vec::from_iter(0..model.tilesets.len());
        sort_by_key(&mut order, |&index| Some(index) != model.sheet_tileset);
        let mut of_tiles = vec![HashMap::new(); order.len()];
        for index in order {
            let tileset = &model.tilesets[index];
            bits.add(tileset, report)?;
            of_tiles[index] =
                tileset.tiles.iter().map(|(&id, tile)| (id, bits.of(tile, &listed))).collect();
        }
        Ok(Self { added: bits.added, of_sprites, of_tiles })
    }

    /// A tile's flags, and whether it has anything that flags can't hold.
    pub fn of_tile(&self, tileset: u32, tile: u32) -> (u8, bool) {
        self.of_tiles[tileset as usize].get(&tile).copied().unwrap_or_default()
    }
}

struct Bits {
    taken: u8,
    /// By identifier.
    known: HashMap<String, u8>,
    added: Vec<Named<u8>>,
}

impl Bits {
    fn add(&mut self, tileset: &Tileset, report: &mut Report) -> Result<(), AssetError> {
        let mut names = BTreeSet::new();
        for (id, tile) in &tileset.tiles {
            for (name, property) in &tile.properties {
                if let Some(mask) = all_eight(name, &property.value) {
                    self.taken |= u8::try_from(mask).map_err(|_| {
                        tileset.origin.error(format_args!(
                            "tile {id} of {:?}: its flags can't be {mask}; use 0 to 255",
                            tileset.name
                        ))
                    })?;
                } else if property.value.as_bool().is_some() {
                    names.insert(name);
                }
            }
        }
        // Flags that come with a number take it before the others are given what is left.
        let mut names =
            Vec::from_iter(names.into_iter().filter_map(|name| Some((name, identifier(name)?))));
        sort_by_key(&mut names, |(_, identifier)| own_number(identifier).is_none());
        let mut left_over = Vec::new();
        for (name, identifier) in names {
            if self.known.contains_key(&identifier) {
                continue;
            }
            let Some(value) =
                own_number(&identifier).or_else(|| (0..8).find(|bit| self.taken >> bit & 1 == 0))
            else {
                left_over.push(name);
                continue;
            };
            self.taken |= 1 << value;
            self.known.insert(identifier, value);
            self.added.push(Named { origin: tileset.origin.clone(), name: name.clone(), value });
        }
        if !left_over.is_empty() {
            report.warn(&tileset.origin, format_args!(
                "all 8 flags are taken, so there is none for {left_over:?} of {:?}; read them with `assets::tiles::of`, or choose the flags under [flags] in assets.toml",
                tileset.name
            ));
        }
        Ok(())
    }

    fn of(&self, tile: &TileData, listed: &HashMap<String, u8>) -> (u8, bool) {
        let mask = |bit: Option<&u8>| bit.map_or(0, |bit| 1 << bit);
        let mut flags = mask(identifier(&tile.class).and_then(|class| listed.get(&class)))
            | mask(listed.get(SHAPED).filter(|_| !tile.shapes.is_empty()));
        let mut has_more = !tile.class.is_empty() || !tile.shapes.is_empty();
        for (name, property) in &tile.properties {
            let bit = identifier(name).and_then(|name| self.known.get(&name));
            match (all_eight(name, &property.value), property.value.as_bool()) {
                (Some(all), _) => flags |= all as u8,
                (_, Some(is_on)) if bit.is_some() => flags |= mask(bit.filter(|_| is_on)),
                _ => has_more = true,
            }
        }
        (flags, has_more)
    }
}

/// The int `flags` is all eight.
fn all_eight(name: &str, value: &Value) -> Option<i32> {
    match value {
        Value::Int(mask) if name.eq_ignore_ascii_case("flags") => Some(*mask),
        _ => None,
    }
}

/// The 3 of `FLAG3`.
fn own_number(identifier: &str) -> Option<u8> {
    identifier.strip_prefix("FLAG")?.trim_start_matches('_').parse().ok().filter(|&bit| bit < 8)
}
