//! This program, once `recre8 build --for` has made it into a game.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser};
use recre8_cartridge::{Cartridge, ExportedGame};
use recre8_files::terminal;

use crate::cart::Loaded;
use crate::player::Player;
use crate::settings::Settings;

/// A game made with Recre8.
#[derive(Parser)]
struct Args {
    /// Print the licences of the code in this program
    #[arg(long)]
    licenses: bool,
    #[command(flatten)]
    settings: Settings,
}

/// Plays the game that this program carries, as the command line asks. `None` if it carries none.
pub fn play_own_game() -> Option<Result<()>> {
    let program = std::env::current_exe().ok()?;
    let read = |path: &Path| ExportedGame::read_contents(File::open(path).ok()?);
    // In an app for macOS, the program is `Contents/MacOS/NAME`.
    let read_bundle = || read(&program.ancestors().nth(2)?.join(ExportedGame::IN_BUNDLE));
    let (cartridge, licenses) = read(&program).or_else(read_bundle)?;
    Some(play(&program, &cartridge, &licenses))
}

fn play(program: &Path, cartridge: &[u8], licenses: &str) -> Result<()> {
    let cartridge = Cartridge::decode_without_source(cartridge)
        .with_context(|| format!("{} is damaged; download it again", program.display()))?;
    let cart = Loaded::from_wasm(&cartridge.wasm, program)?;
    let about = format!("{}, a game made with Recre8", cart.details.title);
    let args = Args::from_arg_matches(&Args::command().about(about).get_matches())?;
    if args.licenses {
        terminal::output(licenses);
        return Ok(());
    }
    Player::exported(args.settings, program, cartridge.label)?.play(cart, None)
}
