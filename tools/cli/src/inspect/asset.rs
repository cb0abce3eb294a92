//! An asset file or a folder of them, as the console would see it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use recre8::host::bank::{Bank, Pattern};
use recre8::host::pack::{CLEAR, Map};
use recre8::{SHEET_SIZE, TILE_SIZE};
use recre8_assets::{Inspection, Room, Tag};
use recre8_files::terminal;
use serde_json::{Value, json};

const SIDE: usize = SHEET_SIZE as usize;
const TILE: usize = TILE_SIZE as usize;

pub fn describe(path: &Path, json: bool, picture: Option<&Path>) -> Result<()> {
    let found = recre8_assets::inspect(path)?;
    found.warnings.iter().for_each(terminal::warning);
    if let Some(picture) = picture {
        super::picture::write(&found, picture)?;
    }
    if json {
        terminal::output(ascii(&as_json(&found).to_string()));
    } else {
        terminal::output(format_args!("{}: {}", path.display(), found.kind));
        for (heading, text) in summary(&found) {
            terminal::output(format_args!("  {heading:<8} {text}"));
        }
    }
    Ok(())
}

/// Escapes what the terminal would otherwise have spelled out in a way that is not JSON.
pub(super) fn ascii(json: &str) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(plain @ b' '..=b'~') => char::from(plain).into(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escaped).collect()
}

fn as_json(found: &Inspection) -> Value {
    let frames = found
        .frames
        .as_ref()
        .map(|frames| frames.iter().map(|frame| rows(&frame.pixels, frame.width)).collect());
    let parts: [(&str, Option<Value>); 12] = [
        ("kind", Some(found.kind.into())),
        ("items", Some(found.items.clone().into())),
        ("sheet", found.sheet.as_ref().map(|sheet| rows(sheet, SIDE))),
        ("flags", found.flags.map(|flags| flags.into())),
        ("map", found.map.as_ref().map(layers)),
        ("maps", found.map.is_some().then(|| found.maps.iter().map(map_size).collect())),
        ("room", Some(room(found.room))),
        ("palette", found.palette.map(|palette| palette.map(hex).into())),
        ("frames", frames),
        ("tags", found.tags.as_ref().map(|tags| tags.iter().map(tag).collect())),
        ("sfx", found.sound.as_deref().map(|sound| effects(sound).into())),
        ("music", found.sound.as_deref().map(|sound| patterns(sound).into())),
    ];
    parts.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

/// In pixels, since a map's edge need not be a cell's.
fn map_size((name, [width, height]): &(String, [usize; 2])) -> Value {
    json!({ "name": name, "width": width, "height": height })
}

fn room(Room { cells_used, cells_free, bytes_used, bytes_free, .. }: Room) -> Value {
    json!({
        "cells_used": cells_used,
        "cells_free": cells_free,
        "bytes_used": bytes_used,
        "bytes_free": bytes_free,
    })
}

pub(super) fn rows(pixels: &[u8], width: usize) -> Value {
    let digit = |&pixel: &u8| char::from_digit(pixel.into(), 16).unwrap_or('.');
    pixels.chunks(width).map(|row| row.iter().map(digit).collect::<String>()).collect()
}

pub(super) fn layers(map: &Map) -> Value {
    let row = |cells: &[recre8::MapCell]| cells.iter().map(|cell| cell.sprite.0).collect::<Value>();
    map.layers.iter().map(|layer| layer.chunks(map.width).map(row).collect::<Value>()).collect()
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("{red:02x}{green:02x}{blue:02x}")
}

fn tag(Tag { name, frames, direction, repeat, .. }: &Tag) -> Value {
    json!({ "name": name, "from": frames.start(), "to": frames.end(), "direction": direction, "repeat": repeat })
}

/// Those with a note that has any volume.
pub(super) fn effects(sound: &[u8]) -> Vec<Value> {
    let described =
        Bank::decode(sound).sounds.into_iter().enumerate().filter_map(|(number, sfx)| {
            let notes = sfx.notes.iter().filter(|note| note.volume > 0).count();
            (notes > 0).then(|| json!({ "number": number, "speed": sfx.speed, "notes": notes }))
        });
    described.collect()
}

/// Those with a channel that is not silenced.
pub(super) fn patterns(sound: &[u8]) -> Vec<Value> {
    let all = Bank::decode(sound).patterns.map(Pattern::sounds).into_iter().enumerate();
    let heard = all.filter(|(_, effects)| effects.iter().any(Option::is_some));
    heard.map(|(number, effects)| json!({ "number": number, "sfx": effects })).collect()
}

fn summary(found: &Inspection) -> Vec<(&'static str, String)> {
    let mut lines: Vec<_> = found.notes.iter().map(|note| ("note", note.clone())).collect();
    lines.extend(found.palette.map(|palette| ("palette", palette.map(hex).join(" "))));
    lines.extend(found.sheet.as_deref().map(|sheet| ("sheet", sheet_summary(sheet))));
    if let Some(flags) = found.flags {
        let flagged = flags.iter().filter(|&&flags| flags != 0).count();
        lines.push(("flags", format!("on {flagged} of {} sprites", flags.len())));
    }
    if let Some(Map { width, height, layers }) =
        found.map.as_ref().filter(|_| found.maps.len() == 1)
    {
        lines.push(("map", format!("{width}x{height} cells")));
        for (number, layer) in layers.iter().enumerate() {
            let filled = layer.iter().filter(|cell| cell.sprite.0 != 0).count();
            lines.push(("layer", format!("{number}: {filled} of {} cells filled", layer.len())));
        }
    }
    for (name, [w, h]) in found.maps.iter().filter(|_| found.maps.len() > 1) {
        lines.push(("map", format!("{name:?}: {}x{} cells", w.div_ceil(TILE), h.div_ceil(TILE))));
    }
    if let Some(frames @ [first, ..]) = found.frames.as_deref() {
        let height = first.pixels.len() / first.width;
        lines.push(("frames", format!("{} of {}x{height} pixels", frames.len(), first.width)));
    }
    for Tag { name, frames, direction, .. } in found.tags.iter().flatten() {
        // Aseprite shows frames counted from 1.
        lines.push((
            "tag",
            format!("{name:?}: frames {} to {}, {direction}", frames.start() + 1, frames.end() + 1),
        ));
    }
    if let Some(sound) = &found.sound {
        lines.push((
            "sound",
            format!(
                "{} of 64 effects, {} of 64 patterns",
                effects(sound).len(),
                patterns(sound).len()
            ),
        ));
    }
    lines.extend(found.items.iter().map(|item| ("item", format!("assets::{item}"))));
    let Room { cells_used, cells_free, bytes_used, bytes_free, .. } = found.room;
    let [used, free] = [bytes_used.div_ceil(1024), bytes_free / 1024];
    lines.push((
        "room",
        format!(
            "cells of art: {cells_used} used, {cells_free} left; KiB: {used} used, {free} left"
        ),
    ));
    lines
}

fn sheet_summary(sheet: &[u8]) -> String {
    let (unseen, which) = if sheet.contains(&CLEAR) {
        (CLEAR, "it has clear pixels, so colour 0 is drawn")
    } else {
        (0, "colour 0 starts transparent")
    };
    let drawn = || sheet.iter().enumerate().filter(|&(_, &pixel)| pixel != unseen);
    let cells: BTreeSet<_> = drawn().map(|(at, _)| (at % SIDE / TILE, at / SIDE / TILE)).collect();
    let colors: BTreeSet<_> = drawn().map(|(_, color)| color).collect();
    format!("{} of 256 cells drawn, in {} of 16 colours; {which}", cells.len(), colors.len())
}
