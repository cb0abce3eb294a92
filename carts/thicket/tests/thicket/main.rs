//! Thicket, played through the console and by its rules alone.

mod languages;
mod pointing;
mod rules;
mod runs;

use recre8_test::{Console, PowerOn};
use thicket::play::Play;
use thicket::saved::Run;
use thicket::{Screen, Thicket};

/// Long enough for one screen to give way to the next.
const CHANGE_TICKS: u32 = 45;

/// A row of the title's menu.
fn title_row(row: i32) -> (i32, i32) {
    (64, 61 + 13 * row)
}

/// In a garden, with the hedgehog's greeting over.
fn in_garden(level: usize) -> Console<Thicket> {
    let mut console = Console::boot(Thicket::default());
    *console.game_mut().screens.current_mut() = Screen::garden(Run { level, score: 0 });
    console.wait(1);
    console
}

fn play(console: &Console<Thicket>) -> &Play {
    match console.game().screens.current() {
        Screen::Garden(play) => play,
        _ => panic!("the game is not in a garden"),
    }
}

fn play_mut(console: &mut Console<Thicket>) -> &mut Play {
    match console.game_mut().screens.current_mut() {
        Screen::Garden(play) => play,
        _ => panic!("the game is not in a garden"),
    }
}

/// Another console, switched on with this one's save.
fn reopened(console: &Console<Thicket>) -> Console<Thicket> {
    let start = PowerOn { save: console.save().to_vec(), ..PowerOn::default() };
    let mut console = Console::boot_with(Thicket::default(), &start);
    console.wait(60);
    console
}
