//! `assets.toml`, which names sprites and sets their flags.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::import::{Import, Part, Source};
use crate::module::{array, identifier};
use crate::sheet::block;

const VERSION: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "version")]
    _version: Option<u32>,
    #[serde(default)]
    flags: BTreeMap<String, Spanned<u8>>,
    #[serde(default)]
    sprites: BTreeMap<String, Spanned<Entry>>,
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

/// Reads a TOML file whose `version` is `newest` or older.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, newest: i64) -> Result<T, String> {
    // A later version may have keys that this one would call mistakes.
    let version =
        toml::from_str::<toml::Table>(text).ok().and_then(|all| all.get("version")?.as_integer());
    if let Some(newer) = version.filter(|&version| version > newest) {
        return Err(format!(
            "it is version {newer}, and this Recre8 reads {newest}; update Recre8"
        ));
    }
    toml::from_str(text)
        .map_err(|error| on_line(text, error.span().map_or(0, |span| span.start), error.message()))
}

fn on_line(text: &str, offset: usize, problem: &str) -> String {
    let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let shown: String = text.lines().nth(line).unwrap_or("").trim().chars().take(60).collect();
    format!("line {}: {problem} (in `{shown}`)", line + 1)
}

pub fn import(import: &mut Import, source: &Source) -> Result<(), String> {
    let text = source.text()?;
    let at = |offset: usize, problem: &str| on_line(&text, offset, problem);
    let manifest: Manifest = parse_versioned(&text, VERSION)?;
    import.gives(Part::Flags);
    for (name, bit) in &manifest.flags {
        add_flag(import, name, *bit.get_ref()).map_err(|problem| at(bit.span().start, &problem))?;
    }
    for (name, entry) in &manifest.sprites {
        add_sprite(import, name, entry.get_ref())
            .map_err(|problem| at(entry.span().start, &problem))?;
    }
    Ok(())
}

pub fn add_flag(import: &mut Import, name: &str, bit: u8) -> Result<(), String> {
    if bit > 7 {
        return Err(format!("there is no flag {bit}; use 0 to 7"));
    }
    import.flag_bits.extend(identifier(name).map(|identifier| (identifier, bit)));
    import.module.add("flags", name, "u8", format!("1 << {bit}"))
}

fn add_sprite(import: &mut Import, name: &str, entry: &Entry) -> Result<(), String> {
    let (numbers, cells, flags) = match entry {
        Entry::Plain(numbers) => (numbers, None, &[][..]),
        Entry::Detailed { at, cells, flags } => (at, *cells, &flags[..]),
    };
    let mut mask = 0;
    for flag in flags {
        let bit = identifier(flag).and_then(|identifier| import.flag_bits.get(&identifier));
        mask |= 1
            << bit.ok_or_else(|| {
                format!("there is no flag {flag:?}; give it a number under [flags]")
            })?;
    }
    let list = match numbers {
        Numbers::One(number) => std::slice::from_ref(number),
        Numbers::Several(numbers) => numbers,
    };
    import.sprite_numbers.extend(identifier(name).map(|identifier| (identifier, list.to_vec())));
    let [w, h] = cells.unwrap_or([1, 1]).map(usize::from);
    for number in list.iter().copied().map(usize::from) {
        let covered = block(number, [w, h]).ok_or_else(|| {
            format!("{w}x{h} cells from sprite {number} don't fit on the sheet; correct `cells`")
        })?;
        for cell in covered {
            import.pack.flags[cell] |= mask;
            import.sheet.name_cell(cell);
        }
    }

    let kind = if cells.is_some() { "::recre8::Sprite" } else { "::recre8::SpriteId" };
    let value = |number: &u8| match cells {
        Some(_) => format!("::recre8::Sprite::new(::recre8::SpriteId({number})).cells({w}, {h})"),
        None => format!("::recre8::SpriteId({number})"),
    };
    let (kind, value) = match numbers {
        Numbers::One(number) => (kind.into(), value(number)),
        Numbers::Several(numbers) => array(kind, &numbers.iter().map(value).collect::<Vec<_>>()),
    };
    import.module.add("sprites", name, kind, value)
}
