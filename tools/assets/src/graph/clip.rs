//! A state's clip: its own frames, or an Aseprite tag.

use recre8::SpriteId;
use recre8::anim::{Clip, Playback};

use super::Twin;
use super::file::{Frame, Play, Several, State};
use crate::import::Import;
use crate::module::identifier;

const DEFAULT_SECONDS: f32 = 0.1;
const MAX_FRAMES: usize = 4096;
const MAX_MARKERS: usize = 64;

pub fn clip(state: &State, import: &Import) -> Result<Twin<Clip>, String> {
    let mut clip = match (&state.frames, &state.clip, &state.seconds) {
        (Some(frames), None, seconds) => own(frames.list(), seconds.as_ref(), import)?,
        (None, Some(name), None) => borrowed(name, import)?,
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
    if state.markers.values().map(|frames| frames.list().len()).sum::<usize>() > MAX_MARKERS {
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
    import: &Import,
) -> Result<Twin<Clip>, String> {
    let mut sprites = Vec::new();
    for frame in frames {
        sprites.extend(match frame {
            Frame::Number(number) => std::slice::from_ref(number),
            Frame::Name(name) => identifier(name)
                .and_then(|identifier| import.sprite_numbers.get(&identifier))
                .ok_or_else(|| format!("there is no sprite {name:?}; name it in assets.toml"))?,
        });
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
    let frames: Vec<_> = sprites.into_iter().map(SpriteId).zip(seconds).collect();
    let code: Vec<_> =
        frames.iter().map(|(id, time)| format!("(::recre8::{id:?}, {time:?})")).collect();
    let code = format!("Clip::from_static(Playback::Loop, &[{}])", code.join(", "));
    Ok(Twin { value: Clip::new(Playback::Loop, frames), code })
}

/// The tag's clip is already sound, so all that the check needs is a stand-in of its length.
fn borrowed(name: &str, import: &Import) -> Result<Twin<Clip>, String> {
    let found = identifier(name).and_then(|name| import.clip_lengths.get_key_value(&name));
    let (identifier, &length) = found.ok_or_else(|| {
        format!("there is no clip {name:?}; write an Aseprite file's name and then its tag's")
    })?;
    let value = Clip::uniform(Playback::Loop, &vec![0; length], DEFAULT_SECONDS);
    Ok(Twin { value, code: format!("super::clips::{identifier}") })
}
