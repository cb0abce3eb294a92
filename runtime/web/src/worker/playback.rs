//! A replay that the player has opened, and what to tell them of it.

use recre8_machine::replay::{CartName, Check, MAX_FILE_BYTES, Replay};
use recre8_machine::shell::Session;

/// Reads `file` as a replay of `cart`. An error says why it is not one.
pub fn read_replay(file: &[u8], cart: &CartName) -> Result<Replay, String> {
    if file.len() as u64 > MAX_FILE_BYTES {
        return Err(format!("it is over {} MiB, so it is not a replay", MAX_FILE_BYTES >> 20));
    }
    let text = recre8_files::decode_text(file).ok_or("it is not text, so it is not a replay")?;
    let replay = text.parse::<Replay>().map_err(|error| error.to_string())?;
    if let Some(other) = replay.other_cart(&cart.id) {
        return Err(format!("it is a recording of another game, \"{}\"", other.title));
    }
    // A game that crashes as it starts leaves a recording with a version and no ticks.
    let is_recording = text.lines().any(|line| line.starts_with("version"));
    if replay.inputs.is_empty() && replay.checkpoint.is_none() && !is_recording {
        return Err("it has no ticks, so there is nothing to play".into());
    }
    Ok(replay)
}

/// What a replay is expected to do.
pub struct Playback {
    ticks: u32,
    has_hashes: bool,
}

impl Playback {
    pub fn of(replay: &Replay) -> Self {
        let has_hashes = replay.marks.iter().any(|mark| matches!(mark.check, Check::Hash(_)));
        Self { ticks: replay.inputs.len() as u32, has_hashes }
    }

    /// What to say of a playback that has not differed from its hashes, once it is over.
    pub fn verdict(&self, session: &Session) -> Option<String> {
        let matched = if self.has_hashes { ", and matched its recording" } else { "" };
        match session.machine().crash().map(|crash| crash.frame) {
            Some(frame) if frame < self.ticks => Some(format!(
                "The replay has crashed the game on frame {frame} of its {}.",
                self.ticks
            )),
            Some(frame) => {
                Some(format!("The replay has ended in a crash on frame {frame}{matched}."))
            }
            None if session.is_playing_back() => None,
            None => Some(format!("The replay has ended{matched}.")),
        }
    }
}
