//! The command line. The comments here are its `--help`.

use std::path::PathBuf;

use clap::{ArgGroup, Parser, Subcommand, ValueEnum, value_parser};

/// Recre8, a fantasy console for games written in Rust. With no command, it opens the launcher.
#[derive(Parser)]
#[command(name = "recre8", version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a cart
    Run(RunArgs),
}

#[derive(clap::Args)]
#[command(group(ArgGroup::new("ending").multiple(true)))]
pub struct RunArgs {
    /// The name of a bundled cart
    pub cart: PathBuf,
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
    /// Write the play as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Write the last frame as a PNG, 128x128 unless --scale is given
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Write the hash of the screen as displayed, one line a frame
    #[arg(long, value_name = "FILE")]
    pub hashes: Option<PathBuf>,
    /// Print the tick rate and the cost of a tick at the end
    #[arg(long)]
    pub stats: bool,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(clap::Args)]
pub struct WindowArgs {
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

#[derive(Clone, Copy, ValueEnum)]
pub enum Backend {
    /// pixels where there is a hardware adapter, and otherwise minifb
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
