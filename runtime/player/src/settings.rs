//! How to play a cart. The comments on the fields are the `--help` of each program that plays one.

use std::path::PathBuf;
use std::str::FromStr;

use clap::{ArgGroup, ValueEnum, value_parser};

/// The flags of a run.
#[derive(Clone, Default, clap::Args)]
#[command(group(ArgGroup::new("ending").multiple(true)))]
pub struct Settings {
    /// Run without a window, as fast as possible, until --frames or the end of --replay
    #[arg(long, requires = "ending")]
    pub headless: bool,
    /// Stop after N frames
    #[arg(long, value_name = "N", group = "ending")]
    pub frames: Option<u32>,
    /// Seed the random numbers [default: the replay's; else 0 headless, and the time in a window]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Take the buttons from a replay; in a window, you take over where it ends
    #[arg(long, value_name = "FILE", group = "ending")]
    pub replay: Option<PathBuf>,
    /// Start at this frame of the replay, or at its end
    #[arg(long, value_name = "N|end", requires = "replay")]
    pub seek: Option<Seek>,
    /// Write the play as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Write the last frame as a PNG, 128x128 unless --scale is given
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Write the hash of the screen as displayed, one line a frame
    #[arg(long, value_name = "FILE")]
    pub hashes: Option<PathBuf>,
    /// Write the play as a GIF at true speed, 128x128 unless --scale is given
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Leave the first N frames out of the GIF
    #[arg(long, value_name = "N", default_value_t = 0, requires = "gif")]
    pub gif_from: u32,
    /// Write the sound as 16-bit audio
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// Write these files even over ones that are not earlier outputs
    #[arg(long)]
    pub force: bool,
    /// Keep the save in this folder [default: your data folder in a window, and nowhere headless]
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// Print the tick rate and the cost of a tick at the end
    #[arg(long)]
    pub stats: bool,
    /// The window's own flags.
    #[command(flatten)]
    pub window: WindowSettings,
}

/// A frame of a replay.
#[derive(Clone, Copy)]
pub enum Seek {
    /// After so many ticks.
    Frame(u32),
    /// After the last.
    End,
}

impl FromStr for Seek {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("end") {
            return Ok(Self::End);
        }
        text.parse().map(Self::Frame).map_err(|_| "give the number of a frame, or `end`")
    }
}

/// The flags of a window.
#[derive(Clone, Default, clap::Args)]
pub struct WindowSettings {
    /// Show each pixel N times as wide and high
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=32))]
    pub scale: Option<u32>,
    /// Start in fullscreen
    #[arg(long)]
    pub fullscreen: bool,
    /// How to show the window
    #[arg(long, value_enum, default_value = "auto")]
    pub backend: Backend,
}

/// What draws the window.
#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Backend {
    /// pixels where there is a hardware adapter, and otherwise minifb
    #[default]
    Auto,
    /// On the GPU
    Pixels,
    /// On the CPU
    Minifb,
}

impl From<Backend> for recre8_desktop::Backend {
    fn from(backend: Backend) -> Self {
        match backend {
            Backend::Auto => Self::Auto,
            Backend::Pixels => Self::Pixels,
            Backend::Minifb => Self::Minifb,
        }
    }
}
