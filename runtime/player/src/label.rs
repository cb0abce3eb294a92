//! The frame of a game that stands for it, on a cartridge and in the launcher.

use recre8::text::Font;
use recre8::{Color, TextStyle};
use recre8_machine::replay::Replay;
use recre8_machine::{Crash, Input, Machine, Picture};

use crate::cart::Code;

/// Long enough for a title screen to settle.
const IDLE_TICKS: usize = 150;

/// The last frame of `replay`; without one, what the game shows when it is left alone for a moment.
pub fn take(code: &Code, replay: Option<Replay>) -> Result<Picture, Crash> {
    let replay = replay.unwrap_or_else(|| {
        let mut idle = Replay::default();
        idle.inputs = vec![Input::NONE; IDLE_TICKS];
        idle
    });
    let mut machine = Machine::starting(code.program(), &replay.full_start());
    replay.ticks().try_for_each(|input| machine.tick_with(input))?;
    // A replay with no ticks would not have reported a crash at power-on.
    match machine.crash() {
        Some(crash) => Err(crash.clone()),
        None => Ok(machine.picture()),
    }
}

/// For a game that gives no frame.
pub fn plain() -> Picture {
    let mut hardware = recre8_machine::Hardware::default();
    let mut gfx = recre8::Graphics::new(&mut hardware);
    gfx.clear(Color::DARK_PURPLE);
    gfx.print("Recre8", 64, 56, TextStyle::new(Color::PINK).font(Font::SMALL).centered().scale(3));
    hardware.picture()
}
