//! A state's clip: its own frames, or an Aseprite tag.

use recre8::anim::{Clip, Playback};

use super::twin::Twin;
use crate::code::literals;
use crate::code::sprites::Known;
use crate::model::graph::{Frame, Play, Several, State};
use crate::names::identifier;
use crate::pack::Placed;
use crate::picture::TILE;

const DEFAULT_SECONDS: f32 = 0.1;
const MAX_FRAMES: usize = 4096;
const MAX_MARKERS: usize = 64;

pub fn clip(state: &State, known: &Known) -> Result<Twin<Clip>, String> {
    let mut clip = match (&state.frames, &state.clip, &state.seconds) {
        (Some(frames), None, seconds) => own(frames.list(), seconds.as_ref(), known)?,
        (None, Some(name), None) => borrowed(name, known)?,
        _ => return Err("give it either `frames` and their `seconds`, or a `clip`".into()),
    };
    if let Some(play) = state.play {
        let playback = match play {
            Play::Loop => Playback::Loop,
            Play::Once => Playback::Once,
            Play::PingPong => Playback::PingPong,
        };
        clip =
            clip.with(|c| c.playback(playback), format_args!("playback(Playback::{playback:?})"));
    }
    if state.markers.iter().map(|(_, frames)| frames.list().len()).sum::<usize>() > MAX_MARKERS {
        return Err(format!("it has over {MAX_MARKERS} markers; remove some"));
    }
    for (name, frames) in &state.markers {
        for frame in frames.list().iter().copied().map(usize::from) {
            let call = format_args!("marker({frame}, {name:?})");
            clip = clip.with(|clip| clip.marker(frame, name.clone()), call);
        }
    }
    Ok(clip)
}

fn own(
    frames: &[Frame],
    seconds: Option<&Several<f32>>,
    known: &Known,
) -> Result<Twin<Clip>, String> {
    let mut sprites = Vec::new();
    for frame in frames {
        match frame {
            Frame::Number(number) => sprites.push(Placed::Sheet(*number, [TILE; 2])),
            Frame::Name(name) => sprites.extend(
                identifier(name).and_then(|identifier| known.sprites.get(&identifier)).ok_or_else(
                    || format!("there is no sprite {name:?}; name it in assets.toml"),
                )?,
            ),
        }
        if sprites.len() > MAX_FRAMES {
            return Err(format!("it has over {MAX_FRAMES} frames; split it"));
        }
    }
    let seconds = match seconds {
        None => vec![DEFAULT_SECONDS; sprites.len()],
        Some(Several::One(each)) => vec![*each; sprites.len()],
        Some(Several::List(list)) if list.len() == sprites.len() => list.clone(),
        Some(Several::List(list)) => {
            let (frames, times) = (sprites.len(), list.len());
            return Err(format!(
                "it has {frames} frames and {times} times; give one time, or one each"
            ));
        }
    };
    let frames: Vec<_> = sprites.into_iter().zip(seconds).collect();
    let sprites = frames.iter().map(|&(placed, seconds)| (placed.sprite(), seconds));
    Ok(Twin {
        value: Clip::from_sprites(Playback::Loop, sprites),
        code: literals::clip("", "Loop", &frames),
    })
}

/// The tag's clip is already sound, so all that the check needs is a stand-in of its length.
fn borrowed(name: &str, known: &Known) -> Result<Twin<Clip>, String> {
    let found = identifier(name).and_then(|name| known.clip_lengths.get_key_value(&name));
    let (identifier, &length) = found.ok_or_else(|| {
        format!("there is no clip {name:?}; write an Aseprite file's name and then its tag's")
    })?;
    let value = Clip::uniform(Playback::Loop, &vec![0; length], DEFAULT_SECONDS);
    Ok(Twin { value, code: format!("super::clips::{identifier}") })
}
