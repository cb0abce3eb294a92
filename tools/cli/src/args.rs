//! The command line. The comments here are its `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, Resettable, TypedValueParser};
use clap::{Parser, Subcommand, value_parser};
use recre8_player::{Settings, WindowSettings};
use recre8_project::export::Platform;

/// Recre8, a fantasy console for games written in Rust. With no command, it opens the launcher.
#[derive(Parser)]
#[command(name = "recre8", version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowSettings,
    /// Also list the cartridges in this folder [default: the current one]
    #[arg(long, value_name = "DIR")]
    pub carts: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a cart, or a sound file
    Run(RunArgs),
    /// Open the studio: a project's sprites, maps, sound and tests, beside its running game
    Edit {
        /// The project
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
    },
    /// Make a new project
    New(NewArgs),
    /// Make a cartridge, a wasm file, a web page or a program from a project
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
        /// A cartridge, an asset file, an assets folder or a project
        #[arg(value_name = "PATH")]
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        /// Write a PNG of its maps, pictures and fonts, as the console draws them
        #[arg(long, value_name = "FILE.png")]
        picture: Option<PathBuf>,
    },
    /// Build the site of the bundled games, for tools/site
    #[command(hide = true)]
    Site {
        carts: PathBuf,
        folder: PathBuf,
        #[arg(long)]
        force: bool,
    },
    /// Print the licences of the crates in a package's program, for tools/release
    #[command(hide = true)]
    Licenses { package: PathBuf, target: String },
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
    #[arg(long, value_name = "NAME", default_value = "blank", value_parser = ["blank", "platformer", "topdown", "tank", "pointer"])]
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
    /// What to write: a .png cartridge, a .wasm file, an .html page, or a .zip of the page or the program [default: DIR/NAME.png]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Make a program for this system, which needs neither Recre8 nor Rust
    #[arg(long = "for", value_name = "SYSTEM", ignore_case = true, value_parser = platform_parser())]
    pub platform: Option<Platform>,
    /// Leave the project's source out of a cartridge
    #[arg(long)]
    pub no_source: bool,
    /// Write the file even over one that is not an earlier output
    #[arg(long)]
    pub force: bool,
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
    /// Write the file even over one that is not an earlier output
    #[arg(long)]
    pub force: bool,
    /// Seed the random play [default: another each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// What `build` makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Cartridge,
    Wasm,
    Page,
    PageZip,
    Program(Platform),
    ProgramZip(Platform),
}

impl BuildArgs {
    /// What `--for` and the output's ending ask for, or why they don't go together.
    pub fn format(&self) -> Result<Format, &'static str> {
        let Some(output) = &self.output else {
            return Ok(self.platform.map_or(Format::Cartridge, Format::Program));
        };
        let ending = output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (self.platform, &*ending) {
            (None, "png") => Ok(Format::Cartridge),
            (None, "wasm") => Ok(Format::Wasm),
            (None, "html" | "htm") => Ok(Format::Page),
            (None, "zip") => Ok(Format::PageZip),
            (None, _) => Err(
                "its ending says what to make: use .png, .wasm, .html or .zip; or add --for to make a program",
            ),
            (Some(platform), "zip") => Ok(Format::ProgramZip(platform)),
            (Some(Platform::MacOs), "app") => Ok(Format::Program(Platform::MacOs)),
            (Some(Platform::MacOs), _) => Err("a program for macOS is an .app, or a .zip of one"),
            (Some(_), "png" | "wasm" | "html" | "htm" | "app") | (Some(Platform::Linux), "exe") => {
                Err("that ending is not for a program on this system; change it, or --for")
            }
            (Some(platform), _) => Ok(Format::Program(platform)),
        }
    }
}

fn platform_parser() -> impl TypedValueParser<Value = Platform> {
    PossibleValuesParser::new(["linux", "windows", "macos"]).map(|name| {
        match &*name.to_lowercase() {
            "linux" => Platform::Linux,
            "windows" => Platform::Windows,
            _ => Platform::MacOs,
        }
    })
}

#[derive(clap::Args)]
// A sound file ends by itself, so `would_never_end` takes over this check.
#[command(mut_arg("headless", |flag| flag.requires(Resettable::Reset)))]
pub struct RunArgs {
    /// A bundled name, a project folder, a cartridge, a .wasm file or a .sound file
    pub cart: PathBuf,
    #[command(flatten)]
    pub settings: Settings,
}

impl RunArgs {
    pub fn would_never_end(&self) -> bool {
        self.settings.headless && self.settings.frames.is_none() && self.settings.replay.is_none()
    }
}
