//! Sprites, clips and slices.

use std::collections::HashMap;

use super::literals::{self, POINT, RECT, SPRITE, SPRITE_ID};
use super::module::{Module, Typed, array};
use crate::error::{AssetError, Origin, Report};
use crate::model::{Art, Model, NamedSprites, Slice, SliceKey, Tag};
use crate::names::identifier;
use crate::pack::{Packed, Placed};
use crate::picture::TILE;

/// In one clip, with its repeats written out.
const MAX_STEPS: usize = 4096;

/// What a graph can refer to, by identifier.
#[derive(Default)]
pub struct Known {
    pub sprites: HashMap<String, Vec<Placed>>,
    pub clip_lengths: HashMap<String, usize>,
}

pub fn add(
    root: &mut Module,
    model: &Model,
    packed: &Packed,
    report: &mut Report,
) -> Result<Known, AssetError> {
    let mut known = Known::default();
    for sprites in &model.sprites {
        add_sprites(root, model, &sprites.origin, &sprites.name, numbered_sprites(sprites))?;
        let size = sprites.cells.unwrap_or([1, 1]).map(|cells| usize::from(cells) * TILE);
        let placed = sprites.numbers.iter().map(|&number| Placed::Sheet(number, size)).collect();
        known.sprites.extend(identifier(&sprites.name).map(|name| (name, placed)));
    }
    for &picture in &model.whole_pictures {
        let (art, frames) = (&model.pictures[picture], &packed.frames[&picture]);
        // A PICO-8 cart's sheet is reached by numbers alone.
        if art.is_indexed {
            continue;
        }
        let is_taken = identifier(&art.name).is_none_or(|name| known.sprites.contains_key(&name));
        // The sheet has its numbers too, so it gives way to a sprite of the same name.
        let gives_way = is_taken && frames.len() == 1 && model.sheet == Some(picture);
        // A name that `assets.toml` has is left to be refused.
        let is_listed =
            model.sprites.iter().any(|it| identifier(&it.name) == identifier(&art.name));
        let name = if is_taken && !gives_way && !is_listed {
            name_with_folder(art, report)
        } else {
            art.name.clone()
        };
        if !gives_way {
            add_sprites(root, model, &art.origin, &name, picture_sprites(frames))?;
            known.sprites.extend(identifier(&name).map(|name| (name, frames.clone())));
        }
        add_clips(root, &mut known, art, &name, frames)?;
        for slice in &art.slices {
            let all = Vec::from_iter(0..frames.len());
            add_slice(root, art, &format!("{name} {}", slice.name), slice, &all);
        }
    }
    Ok(known)
}

fn name_with_folder(art: &Art, report: &mut Report) -> String {
    let folder = art.origin.file.parent().and_then(|folder| folder.file_name());
    let name = format!("{} {}", folder.unwrap_or_default().to_string_lossy(), art.name);
    let made = identifier(&name).unwrap_or_default();
    let problem =
        format!("it is sprites::{made}, since its own name is taken; rename it to choose");
    report.warn(&art.origin, problem);
    name
}

/// One constant's value: a sprite, or an array of them.
struct Sprites {
    /// `SPRITE` or `SPRITE_ID`.
    kind: &'static str,
    values: Vec<String>,
    is_list: bool,
}

impl Sprites {
    fn typed(&self) -> Typed {
        let Self { kind, values, is_list } = self;
        if *is_list { array(kind, values) } else { (kind.to_string(), values.concat()) }
    }
}

fn add_sprites(
    root: &mut Module,
    model: &Model,
    origin: &Origin,
    name: &str,
    sprites: Sprites,
) -> Result<(), AssetError> {
    if !model.has_one_sprite_type || sprites.kind == SPRITE {
        return root.add("sprites", origin, name, sprites.typed());
    }
    let values = sprites.values.iter().map(|id| format!("{SPRITE}::new({id})")).collect();
    root.add("sprites", origin, name, Sprites { kind: SPRITE, values, ..sprites }.typed())?;
    root.add("sprite_ids", origin, name, sprites.typed())
}

fn numbered_sprites(sprites: &NamedSprites) -> Sprites {
    let value = |number: &u8| match sprites.cells {
        Some([w, h]) => format!("{SPRITE}::new({SPRITE_ID}({number})).cells({w}, {h})"),
        None => format!("{SPRITE_ID}({number})"),
    };
    let kind = if sprites.cells.is_some() { SPRITE } else { SPRITE_ID };
    Sprites { kind, values: sprites.numbers.iter().map(value).collect(), is_list: sprites.is_list }
}

fn picture_sprites(frames: &[Placed]) -> Sprites {
    let ids = frames.iter().map(|frame| frame.id().map(|id| format!("{SPRITE_ID}({})", id.0)));
    let (kind, values) = match ids.collect::<Option<Vec<_>>>() {
        Some(ids) => (SPRITE_ID, ids),
        None => (SPRITE, frames.iter().copied().map(literals::sprite).collect()),
    };
    Sprites { kind, values, is_list: frames.len() > 1 }
}

fn add_clips(
    root: &mut Module,
    known: &mut Known,
    art: &Art,
    name: &str,
    frames: &[Placed],
) -> Result<(), AssetError> {
    let whole =
        Tag { name: String::new(), frames: 0..=frames.len() - 1, direction: "forward", repeat: 0 };
    for tag in art.tags.iter().chain((art.tags.is_empty() && frames.len() > 1).then_some(&whole)) {
        let (playback, order) = steps(tag).map_err(|problem| art.origin.error(problem))?;
        let step = |&frame: &usize| {
            (frames[frame], f32::from(art.frames[frame].milliseconds.max(1)) / 1000.0)
        };
        let clip =
            literals::clip("::recre8::anim::", playback, &Vec::from_iter(order.iter().map(step)));
        let typed = ("::recre8::anim::Clip".into(), clip);
        let identifier =
            root.inner("clips").add_numbered(&art.origin, &format!("{name} {}", tag.name), typed);
        for slice in art.slices.iter().filter(|slice| slice.keys.len() > 1 && !art.tags.is_empty())
        {
            add_slice(root, art, &format!("{identifier} {}", slice.name), slice, &order);
        }
        known.clip_lengths.insert(identifier, order.len());
    }
    Ok(())
}

/// One value if the slice never changes, and otherwise one for each of `frames`.
fn add_slice(root: &mut Module, art: &Art, name: &str, slice: &Slice, frames: &[usize]) {
    let key_of = |&frame: &usize| {
        &slice.keys[slice.keys.partition_point(|key| key.frame <= frame).max(1) - 1]
    };
    let mut add = |group, name: &str, kind: &str, value: &dyn Fn(&SliceKey) -> Option<String>| {
        let typed = match &slice.keys[..] {
            [only] => value(only).map(|value| (kind.into(), value)),
            _ => frames
                .iter()
                .map(key_of)
                .map(value)
                .collect::<Option<Vec<_>>>()
                .map(|all| array(kind, &all)),
        };
        if let Some(typed) = typed {
            root.inner(group).add_numbered(&art.origin, name, typed);
        }
    };
    add("slices", name, RECT, &|key| Some(literals::rect(key.bounds)));
    add("slices", &format!("{name} center"), RECT, &|key| key.center.map(literals::rect));
    add("pivots", name, POINT, &|key| key.pivot.map(literals::point));
}

/// The variant of `Playback`, and the frames in order.
fn steps(tag: &Tag) -> Result<(&'static str, Vec<usize>), String> {
    let bounces = tag.direction.starts_with("pingpong");
    let mut pass: Vec<usize> = tag.frames.clone().collect();
    if tag.direction.ends_with("reverse") {
        pass.reverse();
    }
    if tag.repeat == 0 {
        return Ok((if bounces { "PingPong" } else { "Loop" }, pass));
    }
    if pass.len() * usize::from(tag.repeat) > MAX_STEPS {
        return Err(format!(
            "tag {:?} repeats {} times, which is over {MAX_STEPS} frames; lower that, or turn Repeat off to loop",
            tag.name, tag.repeat
        ));
    }
    // Each way of a ping-pong is one repeat, and shows its turning frame once.
    let mut order = pass.clone();
    for _ in 1..tag.repeat {
        if bounces {
            pass.reverse();
        }
        order.extend(&pass[usize::from(bounces && pass.len() > 1)..]);
    }
    Ok(("Once", order))
}
