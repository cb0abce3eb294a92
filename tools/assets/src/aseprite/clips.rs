//! Tags, as `anim` clips.

use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};

use super::document::damaged;
use crate::import::{Import, Source};
use crate::module::identifier;
use crate::sheet::Placed;
use crate::{Frame, Tag};

/// In one clip, with its repeats written out.
const MAX_STEPS: usize = 4096;

pub fn import(
    import: &mut Import,
    source: &Source,
    tags: &[tags::Tag<'_>],
    frames: &[Frame],
    placed: &[Placed],
) -> Result<(), String> {
    let tags = tags.iter().map(|tag| read(tag, frames.len())).collect::<Result<Vec<_>, _>>()?;
    let whole =
        Tag { name: String::new(), frames: 0..=frames.len() - 1, direction: "forward", repeat: 0 };
    for tag in tags.iter().chain((tags.is_empty() && frames.len() > 1).then_some(&whole)) {
        let (playback, order) = steps(tag)?;
        let step = |&frame: &usize| {
            let seconds = f32::from(frames[frame].milliseconds.max(1)) / 1000.0;
            format!("(::recre8::SpriteId({}), {seconds:?})", placed[frame].cell)
        };
        let steps = order.iter().map(step).collect::<Vec<_>>().join(", ");
        let clip = format!(
            "::recre8::anim::Clip::from_static(::recre8::anim::Playback::{playback}, &[{steps}])"
        );
        let name = format!("{} {}", source.stem(), tag.name);
        import.clip_lengths.extend(identifier(&name).map(|name| (name, order.len())));
        import
            .module
            .add("clips", name.trim(), "::recre8::anim::Clip", clip)
            .map_err(|problem| format!("among its tags, {problem}"))?;
    }
    import.tags = Some(tags);
    Ok(())
}

fn read(tag: &tags::Tag<'_>, frames: usize) -> Result<Tag, String> {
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
        frames: first..=last.min(frames - 1),
        direction,
        repeat: tag.animation_repeat,
    })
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
