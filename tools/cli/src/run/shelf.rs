//! The carts that the launcher offers.

use recre8_machine::shell::{Controls, KeyHelp, Launcher, LauncherChoice, LauncherEntry, Session};
use recre8_machine::{Input, Machine, Native, Picture, PowerOn};

use super::play::Play;
use crate::bundled::{self, Bundled};
use crate::source::Loaded;

/// Long enough for a title screen to settle.
const TICKS_BEFORE_PICTURE: u32 = 150;

pub struct Shelf {
    launcher: Launcher,
    help: KeyHelp,
}

pub enum Choice {
    Play(Box<Play>),
    Quit,
}

impl Shelf {
    pub fn new(help: KeyHelp) -> Self {
        Self {
            launcher: Launcher::new(bundled::ALL.iter().map(entry).collect(), help.clone()),
            help,
        }
    }

    pub fn tick(&mut self, controls: Controls) -> Option<Choice> {
        Some(match self.launcher.tick(controls)? {
            LauncherChoice::Quit => Choice::Quit,
            LauncherChoice::Play(index) => {
                let cart = Loaded::from(&bundled::ALL[index]);
                let start = PowerOn { seed: super::fresh_seed(), save: Vec::new() };
                let session =
                    Session::new(cart.program, start).with_help(self.help.clone()).after(controls);
                Choice::Play(Box::new(Play::new(cart.id, cart.title, session)))
            }
        })
    }

    pub fn resume(&mut self, held: Controls) {
        self.launcher.resume(held);
    }

    pub fn picture(&self) -> Picture {
        self.launcher.picture()
    }
}

fn entry(bundled: &Bundled) -> LauncherEntry {
    let mut machine = Machine::power_on(Native::new(bundled.cart), &PowerOn::default());
    // A crash shows itself when the cart is played.
    let _ = (0..TICKS_BEFORE_PICTURE).try_for_each(|_| machine.tick(Input::NONE));
    LauncherEntry {
        title: bundled.title.into(),
        about: bundled.about.into(),
        picture: machine.picture(),
    }
}
