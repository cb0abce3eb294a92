//! What the studio needs to know of `assets.toml`. The importer reports any other mistake.

use std::collections::BTreeMap;

use recre8_assets::editing::{Rgb, from_hex};
use toml_edit::{DocumentMut, Item};

use crate::sheet::block;

#[derive(Default, PartialEq)]
pub struct Contents {
    pub clear: Option<Option<Rgb>>,
    pub flags: Vec<(String, u8)>,
    pub sprites: Vec<Named>,
    /// In the importer's order, which decides between two names for one file.
    pub pictures: BTreeMap<String, Settings>,
}

/// An entry of `[sprites]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Named {
    /// As it was typed.
    pub name: String,
    /// The first cell of each of its sprites.
    pub numbers: Vec<u8>,
    /// Whether its constant is an array.
    pub is_list: bool,
    /// How many cells wide and high each sprite is.
    pub cells: [u8; 2],
    /// The names of its flags.
    pub flags: Vec<String>,
}

/// An entry of `[pictures]`.
#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    /// The size of a frame.
    pub frame: Option<[usize; 2]>,
    /// How long a frame shows.
    pub seconds: Option<f64>,
    /// If it says what is clear, the colour that is, or `None` for no colour.
    pub clear: Option<Option<Rgb>>,
    /// How many times the file is enlarged.
    pub scale: Option<usize>,
}

impl Named {
    /// Every cell under its sprites.
    pub(crate) fn covered(&self) -> impl Iterator<Item = u8> {
        self.numbers.iter().flat_map(|&first| block(first, self.cells))
    }

    /// Whether a cell is under one of its sprites.
    pub(crate) fn covers(&self, cell: u8) -> bool {
        self.covered().any(|it| it == cell)
    }
}

impl Contents {
    pub fn of(document: &DocumentMut) -> Result<Self, String> {
        if let Some(newer @ 2..) = document.get("version").and_then(Item::as_integer) {
            return Err(format!("it is version {newer}, and this Recre8 reads 1; update Recre8"));
        }
        let entries = |table: &str| match document.get(table).map(Item::as_table_like) {
            Some(None) => Err(format!("`{table}` is not a table; write it as [{table}]")),
            found => Ok(found.flatten().into_iter().flat_map(|table| table.iter())),
        };
        let flags = entries("flags")?.map(|(name, bit)| match bit.as_integer() {
            Some(bit @ 0..8) => Ok((name.into(), bit as u8)),
            _ => Err(format!("the flag {name:?} needs a number from 0 to 7")),
        });
        let sprites = entries("sprites")?.map(|(name, entry)| {
            named(name, entry).ok_or_else(|| {
                format!("the sprite {name:?} needs a number from 0 to 255, a list of them, or {{ at = 1, cells = [2, 2], flags = [\"solid\"] }}")
            })
        });
        Ok(Self {
            clear: clear(document.as_item()),
            flags: flags.collect::<Result<_, String>>()?,
            sprites: sprites.collect::<Result<_, _>>()?,
            pictures: entries("pictures")?.map(|(name, it)| (name.into(), settings(it))).collect(),
        })
    }
}

fn numbers<T: TryFrom<i64>>(item: &Item) -> Option<Vec<T>> {
    match item.as_array() {
        Some(all) => all.iter().map(|it| it.as_integer()?.try_into().ok()).collect(),
        None => Some(vec![item.as_integer()?.try_into().ok()?]),
    }
}

fn named(name: &str, entry: &Item) -> Option<Named> {
    let at = entry.get("at").unwrap_or(entry);
    let cells = match entry.get("cells") {
        Some(cells) => numbers(cells)?.try_into().ok()?,
        None => [1, 1],
    };
    let flags = match entry.get("flags") {
        Some(flags) => flags.as_array()?.iter().map(|it| it.as_str().map(Into::into)).collect(),
        None => Some(Vec::new()),
    };
    Some(Named {
        name: name.into(),
        numbers: numbers(at)?,
        is_list: at.is_array(),
        cells,
        flags: flags?,
    })
}

fn clear(table: &Item) -> Option<Option<Rgb>> {
    table.get("clear")?.as_str().map(from_hex)
}

fn settings(entry: &Item) -> Settings {
    let positive = |key| numbers::<u16>(entry.get(key)?).filter(|all| !all.contains(&0));
    let seconds = entry.get("seconds");
    Settings {
        frame: positive("frame")
            .and_then(|it| <[u16; 2]>::try_from(it).ok())
            .map(|it| it.map(Into::into)),
        seconds: seconds.and_then(|it| it.as_float().or(it.as_integer().map(|it| it as f64))),
        clear: clear(entry),
        scale: positive("scale").and_then(|it| it.first().map(|&it| it.into())),
    }
}
