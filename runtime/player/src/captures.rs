//! The files that a key or a crash makes. None replaces another, and each returns what to tell the player.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Result, ensure};
use recre8::TICKS_PER_SECOND;
use recre8_files::terminal::shell_word;
use recre8_files::{write_atomic, write_new, write_numbered};
use recre8_machine::replay::{Check, Replay};
use recre8_machine::shell::Session;

use crate::cart::Loaded;
use crate::gif;

const SCREENSHOT_SCALE: usize = 4;
const GIF_SCALE: usize = 3;
const GIF_TICKS: u32 = 10 * TICKS_PER_SECOND;

pub fn screenshot(cart: &Loaded, session: &mut Session) -> Result<String> {
    save_here(cart, "png", &session.machine().picture().to_png(SCREENSHOT_SCALE))
}

pub fn last_seconds_as_gif(cart: &Loaded, session: &mut Session) -> Result<String> {
    let from = session.machine().frame().saturating_sub(GIF_TICKS);
    save_here(cart, "gif", &gif::encode(session, from, GIF_SCALE)?)
}

fn save_here(cart: &Loaded, ending: &str, bytes: &[u8]) -> Result<String> {
    Ok(format!(
        "Saved {}",
        write_numbered(Path::new(""), &cart.details.file_stem(), ending, bytes)?.display()
    ))
}

/// For a project, a replay and a golden in its `tests/`; for any other cart, just a replay.
pub fn play_as_test(cart: &Loaded, session: &mut Session) -> Result<String> {
    let mut replay = named(cart, session);
    ensure!(!replay.inputs.is_empty(), "nothing has been played yet");
    let Some(project) = &cart.project else {
        return save_here(cart, "replay", replay.to_string().as_bytes());
    };
    let tests = project.join("tests");
    let paths = |name: &str| {
        [tests.join(format!("{name}.replay")), tests.join("golden").join(format!("{name}.png"))]
    };
    let mut names = (1_u32..).map(|number| format!("play_{number}"));
    let name = names.find(|name| !paths(name).iter().any(|path| path.exists())).unwrap_or_default();
    let [replay_path, golden_path] = paths(&name);

    // One golden can be looked at when it changes; a hash for every second can't.
    replay.marks.clear();
    replay.mark(Check::Screen(name));
    if session.machine().crash().is_none() {
        write_new(&golden_path, &session.machine().picture().to_png(1))?;
    }
    write_new(&replay_path, replay.to_string().as_bytes())?;
    Ok(format!("Saved the test {}", replay_path.display()))
}

fn named(cart: &Loaded, session: &Session) -> Replay {
    let mut replay = session.recording().clone();
    replay.cart = Some(cart.name());
    replay
}

/// The file is named by its content, so meeting the same crash again makes no second one.
pub fn crash_replay(cart: &Loaded, session: &Session) -> Result<String> {
    let (text, mut hasher) = (named(cart, session).to_string(), DefaultHasher::new());
    text.hash(&mut hasher);
    let name = format!("{}-{:08x}.replay", cart.details.file_stem(), hasher.finish() as u32);
    let write_in = |folder: &Path| {
        let path = folder.join(&name);
        write_atomic(&path, text.as_bytes()).map(|()| path)
    };
    let usual =
        recre8_desktop::data_dir().and_then(|folder| write_in(&folder.join("crashes")).ok());
    let path = usual.map_or_else(|| write_in(Path::new("")), Ok)?;
    Ok(format!(
        "To see it again: recre8 run {} --replay {}",
        shell_word(&cart.origin),
        shell_word(&path)
    ))
}
