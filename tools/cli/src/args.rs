//! The command line. The comments here are its `--help`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ArgGroup, Parser, Subcommand, ValueEnum, value_parser};

/// Recre8, a fantasy console for games written in Rust. With no command, it opens the launcher.
#[derive(Parser)]
#[command(name = "recre8", version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowArgs,
    /// Also list the cartridges in this folder [default: the current one]
    #[arg(long, value_name = "DIR")]
    pub carts: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a cart
    Run(RunArgs),
    /// Make a new project
    New(NewArgs),
    /// Make a cartridge, a wasm file or a web page from a project
    Build(BuildArgs),
    /// Write out the project that a cartridge holds
    Unpack {
        /// The cartridge
        cartridge: PathBuf,
        /// A new or empty folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Run a project's tests natively, then its replays as wasm
    Test {
        /// The project
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        /// Accept the screens as the new goldens
        #[arg(long)]
        bless: bool,
    },
    /// Play at random on all cores, and shrink any crash to a short replay
    Fuzz(FuzzArgs),
    /// Describe a cartridge or an asset file, as the console sees it
    Inspect {
        /// The file
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Build the site of the bundled games, for tools/site
    #[command(hide = true)]
    Site { carts: PathBuf, folder: PathBuf },
    /// Print a script that completes this command in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub struct NewArgs {
    /// A new or empty folder, which also names the game
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The game to start from
    #[arg(long, value_name = "NAME", default_value = "blank", value_parser = ["blank", "platformer", "topdown", "tank"])]
    pub template: String,
    /// Start from the art, map and sound of a PICO-8 cart (.p8 or .p8.png); its Lua is not converted
    #[arg(long, value_name = "CART.p8", conflicts_with = "template")]
    pub from: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct BuildArgs {
    /// A project, or a cartridge or wasm file to convert
    #[arg(value_name = "DIR", default_value = ".")]
    pub cart: PathBuf,
    /// What to write: a .png cartridge, a .wasm file or an .html page [default: DIR/NAME.png]
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(with_format))]
    pub output: Option<(PathBuf, Format)>,
    /// Leave the project's source out of a cartridge
    #[arg(long)]
    pub no_source: bool,
}

#[derive(clap::Args)]
pub struct FuzzArgs {
    /// A project, or any other cart that `run` takes
    #[arg(value_name = "DIR", default_value = ".")]
    pub cart: PathBuf,
    /// How long to play
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(u64).range(1..))]
    pub seconds: u64,
    /// Where to write what is found [default: DIR/crash-N.replay]
    #[arg(short, long, value_name = "FILE.replay")]
    pub output: Option<PathBuf>,
    /// Seed the random play [default: another each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Cartridge,
    Wasm,
    Page,
}

fn with_format(path: PathBuf) -> Result<(PathBuf, Format), &'static str> {
    let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Format::Cartridge,
        Some("wasm") => Format::Wasm,
        Some("html" | "htm") => Format::Page,
        _ => return Err("its ending says what to make: use .png, .wasm or .html"),
    };
    Ok((path, format))
}

#[derive(clap::Args)]
#[command(group(ArgGroup::new("ending").multiple(true)))]
pub struct RunArgs {
    /// A bundled name, a project folder, a cartridge or a .wasm file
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
    /// Write the play as a GIF at true speed, 128x128 unless --scale is given
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Leave the first N frames out of the GIF
    #[arg(long, value_name = "N", default_value_t = 0, requires = "gif")]
    pub gif_from: u32,
    /// Write the sound as 16-bit audio
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// Keep the save in this folder [default: your data folder in a window, and nowhere headless]
    #[arg(long, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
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
