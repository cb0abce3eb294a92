//! The console as its users meet it: whole games, start-up, rebuilding, rewinding and saving.
//!
//! Given the names of some games, it measures only their rows of the table.

mod command;
mod history;
mod waiting;

use anyhow::{Result, ensure};

use command::Recre8;

const GAMES: [&str; 7] = ["moonrise", "summit", "bricks", "tanks", "delve", "comet", "thicket"];

fn main() -> Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    for name in &chosen {
        ensure!(GAMES.contains(&name.as_str()), "`{name}` is none of {}", GAMES.join(", "));
    }
    let recre8 = Recre8::build()?;
    println!("| game | ticks a second, native | as wasm | wasm, KiB | cartridge to first frame |");
    println!("|---|--:|--:|--:|--:|");
    for game in
        GAMES.into_iter().filter(|game| chosen.is_empty() || chosen.iter().any(|it| it == game))
    {
        let (wasm, cartridge) = (format!("{game}.wasm"), format!("{game}.png"));
        for output in [&wasm, &cartridge] {
            recre8.run(&["build", &recre8.cart(game), "-o", output])?;
        }
        let replay = format!("{}/tests/win.replay", recre8.cart(game));
        let [native, sandboxed] = [game, &wasm].map(|cart| recre8.ticks_a_second(cart, &replay));
        let start = recre8.best_time(20, &["run", &cartridge, "--headless", "--frames", "1"])?;
        println!(
            "| {game} | {:.0} | {:.0} | {:.0} | {start:.1?} |",
            native?,
            sandboxed?,
            recre8.kibibytes(&wasm)?
        );
    }
    if !chosen.is_empty() {
        return Ok(());
    }
    println!();
    history::report(&recre8)?;
    waiting::report(&recre8)
}
