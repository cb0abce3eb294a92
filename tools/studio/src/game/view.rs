//! What the game's thread shows the window, and what the window asks of it.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use recre8_machine::shell::{KeyHelp, Status};
use recre8_machine::{InputMode, Picked, Picture};
use recre8_player::{Line, Loaded};

/// The game, as of its last tick.
#[derive(Clone, Default, PartialEq)]
pub struct View {
    /// Its screen, once it has been built.
    pub picture: Option<Arc<Picture>>,
    /// Where it is in time.
    pub status: Status,
    /// The places in time where it has crashed, since it was last built.
    pub crashes: Vec<u32>,
    /// Which input it wants.
    pub input_mode: InputMode,
    /// The names of the keyboard's keys.
    pub keys: Arc<KeyHelp>,
    /// The last of what it and the console have said.
    pub log: Arc<VecDeque<Line>>,
    /// How its last build went.
    pub build: Build,
    /// The replay that it was started from, if any.
    pub replay: Option<PathBuf>,
    /// What was picked, until the window takes it.
    pub picked: Option<Picked>,
}

/// How a build went.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Build {
    /// It has not ended.
    #[default]
    Running,
    /// It is being played.
    Done,
    /// It failed, with these words. The last good one plays on.
    Failed(Arc<str>),
}

pub(super) enum Request {
    Building,
    Built {
        cart: Box<Loaded>,
        is_assets_only: bool,
    },
    /// The last build, with the assets that the next is likely to have.
    Foreseen(Box<Loaded>),
    Unchanged,
    Failed(String),
    OpenReplay(PathBuf, u32),
    LeaveReplay,
    Seek(u32),
    Pick(u8, u8),
    ShowShapes(bool),
    Mute(bool),
    ClearLog,
    Close,
}
