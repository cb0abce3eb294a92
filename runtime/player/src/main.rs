//! A program that only plays cartridges.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use recre8_player::{Loaded, Player, Settings, exit_code};

/// Plays a Recre8 cartridge.
#[derive(Parser)]
#[command(name = "recre8-player", version)]
struct Args {
    /// A cartridge or a .wasm file
    cart: PathBuf,
    #[command(flatten)]
    settings: Settings,
}

fn main() -> ExitCode {
    let Args { cart, settings } = Args::parse();
    exit_code(
        Player::new(settings, &cart)
            .and_then(|player| player.play(Loaded::from_file(&cart)?, None)),
    )
}
