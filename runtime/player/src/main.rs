//! A program that only plays cartridges. With one added to its end, it is an exported game.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use recre8_player::{Loaded, Player, Settings, exit_code, play_own_game};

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
    if let Some(outcome) = play_own_game() {
        return exit_code(outcome);
    }
    let Args { cart, settings } = Args::parse();
    exit_code(
        Player::new(settings, &cart)
            .and_then(|player| player.play(Loaded::from_file(&cart)?, None)),
    )
}
