//! `recre8 run`, and the launcher.

mod interrupt;
mod outputs;
mod play;
mod shelf;
mod window;

use std::time::{Instant, SystemTime};

use anyhow::Result;
use recre8_desktop::KeyMap;
use recre8_machine::shell::Session;
use recre8_machine::{Input, PowerOn};

use crate::args::{RunArgs, WindowArgs};
use crate::source;
use outputs::Outputs;
use play::Play;

pub fn launcher(args: &WindowArgs) -> Result<()> {
    interrupt::catch();
    window::launcher(args, KeyMap::load()?)
}

pub fn cart(args: &RunArgs) -> Result<()> {
    let replay = args.replay.as_deref().map(recre8_test::read_replay).transpose()?;
    let outputs = Outputs::new(args)?;
    let keys = if args.headless { None } else { Some(KeyMap::load()?) };
    let cart = source::load(&args.cart)?;
    interrupt::catch();

    let session = match replay {
        Some(mut replay) => {
            replay.start.seed = args.seed.unwrap_or(replay.start.seed);
            Session::playing(cart.program, replay)
        }
        None => {
            let seed = args.seed.unwrap_or_else(|| if args.headless { 0 } else { fresh_seed() });
            Session::new(cart.program, PowerOn { seed, save: Vec::new() })
        }
    };
    let help = keys.as_ref().map(KeyMap::help).unwrap_or_default();
    let play = Play::new(cart.id, cart.title, session.with_help(help)).with_args(args, outputs);
    match keys {
        Some(keys) => window::play(play, args, keys),
        None => headless(play, args),
    }
}

fn headless(mut play: Play, args: &RunArgs) -> Result<()> {
    let start = Instant::now();
    play.step(|_| {});
    while !play.is_over()
        && !play.has_crashed()
        && (args.replay.is_none() || play.session().is_playing_back())
    {
        play.step(|session| session.advance(Input::NONE));
    }
    if args.stats {
        play.print_stats(play.ticks(), start.elapsed());
    }
    play.finish()
}

fn fresh_seed() -> u64 {
    // Short enough to read out and type again.
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_micros() as u64 % 1_000_000_000)
}
