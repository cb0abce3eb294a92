//! Frames, tags and slices from Aseprite.
//!
//! `aseprite-loader` parses the chunks. Its compositing draws hidden groups and no tilemaps, so that is done here.

mod blend;
mod cel;
mod composite;
mod document;

use aseprite_loader::binary::chunks::slice::SliceChunk;
use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};
use composite::Compositor;
use document::{Document, damaged};
use recre8::{Rect, vec2};

use super::source::Source;
use crate::model::{Art, Slice, SliceKey, Tag};

pub fn read(source: &Source) -> Result<Art, String> {
    let document = Document::parse(&source.bytes)?;
    let mut compositor = Compositor::new(&document)?;
    let mut frames = Vec::new();
    for (number, frame) in document.frames.iter().enumerate() {
        let picture = compositor
            .frame(number)
            .map_err(|problem| format!("frame {}: {problem}", number + 1))?;
        frames.push((picture, frame.milliseconds));
    }
    let tags = document.tags.iter().map(|found| tag(found, frames.len()));
    Ok(Art {
        tags: tags.collect::<Result<_, _>>()?,
        slices: document.slices.iter().filter_map(slice).collect(),
        ..Art::from_rgba(source.origin.clone(), frames)
    })
}

fn tag(tag: &tags::Tag<'_>, frames: usize) -> Result<Tag, String> {
    let direction = match tag.animation_direction {
        AnimationDirection::Forward => "forward",
        AnimationDirection::Reverse => "reverse",
        AnimationDirection::PingPong => "pingpong",
        AnimationDirection::PingPongReverse => "pingpong_reverse",
        AnimationDirection::Unknown(_) => {
            return Err(damaged(&format!("tag {:?} has no known direction", tag.name)));
        }
    };
    let [first, last] = [*tag.frames.start(), *tag.frames.end()].map(usize::from);
    if first >= frames {
        return Err(format!(
            "tag {:?} starts at frame {}, and there are {frames}; delete it",
            tag.name,
            first + 1
        ));
    }
    Ok(Tag {
        name: tag.name.into(),
        frames: first..=last.clamp(first, frames - 1),
        direction,
        repeat: tag.animation_repeat,
    })
}

/// The file measures a pivot and a centre from the slice's own corner.
fn slice(chunk: &SliceChunk<'_>) -> Option<Slice> {
    let keys = chunk.slice_keys.iter().map(|key| {
        let (x, y) = (key.x as f32, key.y as f32);
        SliceKey {
            frame: key.frame_number as usize,
            bounds: Rect::new(x, y, key.width as f32, key.height as f32),
            center: key.nine_patch.map(|inner| {
                let (w, h) = (inner.width as f32, inner.height as f32);
                Rect::new(x + inner.x as f32, y + inner.y as f32, w, h)
            }),
            pivot: key.pivot.map(|pivot| vec2(x + pivot.x as f32, y + pivot.y as f32)),
        }
    });
    let mut keys: Vec<_> = keys.collect();
    keys.sort_by_key(|key| key.frame);
    if let [first, _, ..] = &keys[..]
        && first.frame > 0
    {
        // It is not there before its first key, and the format writes that as a box of no size.
        let nothing = Rect::new(0.0, 0.0, 0.0, 0.0);
        let center = first.center.and(Some(nothing));
        keys.insert(0, SliceKey { frame: 0, bounds: nothing, center, pivot: first.pivot });
    }
    (!keys.is_empty()).then(|| Slice { name: chunk.name.into(), keys })
}
