//! `assets.toml`, which names sprites and sets their flags.

use std::collections::BTreeMap;

use recre8::host::pack::Pack;
use serde::Deserialize;
use toml::Spanned;

use crate::module::Module;

const VERSION: u32 = 1;
const COLUMNS: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    version: Option<u32>,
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

pub fn apply(text: &str, pack: &mut Pack, module: &mut Module) -> Result<(), String> {
    let at = |offset: usize, problem: &str| {
        format!("line {}: {problem}", text[..offset].split('\n').count())
    };
    let manifest: Manifest = toml::from_str(text)
        .map_err(|error| at(error.span().map_or(0, |span| span.start), error.message()))?;
    if let Some(newer) = manifest.version.filter(|&version| version > VERSION) {
        return Err(format!(
            "it is version {newer}, and this Recre8 reads {VERSION}; update Recre8"
        ));
    }
    for (name, bit) in &manifest.flags {
        let added = match *bit.get_ref() {
            bit @ 0..8 => module.add("flags", name, "u8", format!("1 << {bit}")),
            bit => Err(format!("there is no flag {bit}; use 0 to 7")),
        };
        added.map_err(|problem| at(bit.span().start, &problem))?;
    }
    for (name, entry) in &manifest.sprites {
        add_sprite(name, entry.get_ref(), &manifest, pack, module)
            .map_err(|problem| at(entry.span().start, &problem))?;
    }
    Ok(())
}

fn add_sprite(
    name: &str,
    entry: &Entry,
    manifest: &Manifest,
    pack: &mut Pack,
    module: &mut Module,
) -> Result<(), String> {
    let (numbers, cells, flags) = match entry {
        Entry::Plain(numbers) => (numbers, None, &[][..]),
        Entry::Detailed { at, cells, flags } => (at, *cells, &flags[..]),
    };
    let mut mask = 0;
    for flag in flags {
        let bit = manifest
            .flags
            .get(flag)
            .ok_or(format!("there is no flag {flag:?}; give it a number under [flags]"))?;
        mask |= 1 << bit.get_ref();
    }
    let list = match numbers {
        Numbers::One(number) => std::slice::from_ref(number),
        Numbers::Several(numbers) => numbers,
    };
    let [w, h] = cells.unwrap_or([1, 1]).map(usize::from);
    for number in list.iter().copied().map(usize::from) {
        if w * h == 0 || number % COLUMNS + w > COLUMNS || number / COLUMNS + h > COLUMNS {
            return Err(format!(
                "{w}x{h} cells from sprite {number} don't fit on the sheet; correct `cells`"
            ));
        }
        for row in 0..h {
            pack.flags[number + row * COLUMNS..][..w].iter_mut().for_each(|flags| *flags |= mask);
        }
    }

    let kind = if cells.is_some() { "::recre8::Sprite" } else { "::recre8::SpriteId" };
    let value = |number: &u8| match cells {
        Some(_) => format!("::recre8::Sprite::new(::recre8::SpriteId({number})).cells({w}, {h})"),
        None => format!("::recre8::SpriteId({number})"),
    };
    let values = list.iter().map(value).collect::<Vec<_>>().join(", ");
    match numbers {
        Numbers::One(_) => module.add("sprites", name, kind, values),
        Numbers::Several(_) => {
            module.add("sprites", name, format!("[{kind}; {}]", list.len()), format!("[{values}]"))
        }
    }
}
