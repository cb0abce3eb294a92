//! Random input that looks like a person's: directions held for a while, buttons tapped or held.

use fastrand::Rng;
use recre8::{Button, Buttons, MAX_PLAYERS};
use recre8_machine::{Hardware, TickInput};

use super::pointing::{Hand, typed};

/// One tick in this many chooses one of the game's entries in the pause menu.
const TICKS_TO_A_CHOICE: u32 = 600;

/// Gives the input of each tick, without end.
pub struct Player {
    rng: Rng,
    pads: Vec<Pad>,
    hand: Hand,
}

#[derive(Clone, Default)]
struct Pad {
    held: Buttons,
    ticks_to_turn: u32,
    /// For A, B, X and Y: the ticks until it is pressed or let go.
    ticks_to_toggle: [u32; 4],
    /// The longest that each is left alone. A play has favourite buttons and neglected ones.
    patience: [u32; 4],
}

impl Player {
    pub fn new(mut rng: Rng) -> Self {
        let players = if rng.u8(..4) == 0 { rng.usize(2..=MAX_PLAYERS) } else { 1 };
        let pad = |_| Pad { patience: [(); 4].map(|()| 8 << rng.u32(..7)), ..Pad::default() };
        Self { pads: (0..players).map(pad).collect(), hand: Hand::default(), rng }
    }

    /// The next tick's input, of the kinds that the game on `hardware` has asked for.
    pub fn tick(&mut self, hardware: &Hardware) -> TickInput {
        let (mut input, rng) = (TickInput::default(), &mut self.rng);
        for (held, pad) in input.pads.0.iter_mut().zip(&mut self.pads) {
            *held = pad.tick(rng);
        }
        if hardware.input_mode().uses_pointer {
            input.pointer = self.hand.tick(rng);
        }
        if hardware.input_mode().is_typing {
            input.add_text(&typed(rng));
        }
        if let Some(label) = rng.choice(hardware.pause_entries())
            && rng.u32(..TICKS_TO_A_CHOICE) == 0
        {
            input.choose(label);
        }
        input
    }
}

impl Pad {
    fn tick(&mut self, rng: &mut Rng) -> Buttons {
        if self.ticks_to_turn == 0 {
            self.held = (self.held - Buttons::DPAD) | direction(rng);
            self.ticks_to_turn = duration(rng);
        }
        self.ticks_to_turn -= 1;

        let actions = [Button::A, Button::B, Button::X, Button::Y];
        for ((button, wait), patience) in
            actions.into_iter().zip(&mut self.ticks_to_toggle).zip(self.patience)
        {
            if *wait == 0 {
                let presses = !self.held.contains(button) && rng.u8(..4) > 0;
                self.held.set(button, presses);
                *wait = if presses { duration(rng).div_ceil(2) } else { rng.u32(1..=patience) };
            }
            *wait -= 1;
        }
        self.held
    }
}

fn direction(rng: &mut Rng) -> Buttons {
    let across = Buttons::from(if rng.bool() { Button::Left } else { Button::Right });
    let along = Buttons::from(if rng.bool() { Button::Up } else { Button::Down });
    match rng.u8(..20) {
        0..3 => Buttons::NONE,
        3..10 => across,
        10..14 => along,
        14..19 => across | along,
        // A keyboard can hold opposite directions.
        _ => Buttons::from_bits(rng.u8(..)) & Buttons::DPAD,
    }
}

/// Mostly a moment, and now and then several seconds.
fn duration(rng: &mut Rng) -> u32 {
    let longest = rng.choice([4, 4, 12, 12, 30, 30, 60, 60, 120, 400]).unwrap_or(1);
    rng.u32(1..=longest)
}
