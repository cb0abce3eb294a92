//! `recre8 run`, and the launcher.

mod interrupt;
mod keepsakes;
mod options;
mod outputs;
mod play;
mod reload;
mod shelf;
mod sound;
mod window;

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use recre8_desktop::KeyMap;
use recre8_machine::Input;

use crate::args::{RunArgs, WindowArgs};
use crate::source::Loaded;
use options::Options;
use play::Play;
use reload::Reloader;

pub fn launcher(args: &WindowArgs, cartridges: Option<&Path>) -> Result<()> {
    let keys = KeyMap::load()?;
    let shelf = shelf::Shelf::new(cartridges, keys.help())?;
    interrupt::catch();
    window::launcher(shelf, args, keys)
}

pub fn cart(args: &RunArgs) -> Result<()> {
    let mut options = Options::from_args(args)?;
    if args.headless {
        let play = Play::start(Loaded::find(&args.cart)?, options);
        interrupt::catch();
        return headless(play, args);
    }
    let keys = KeyMap::load()?;
    options.help = keys.help();
    let own_files: Vec<&Path> =
        [&args.record, &args.save_dir].into_iter().filter_map(Option::as_deref).collect();
    // Watching starts before the first build, so that an edit made during it is not missed.
    let edits = args
        .cart
        .join("Cargo.toml")
        .exists()
        .then(|| reload::Edits::watch(&args.cart, &own_files))
        .flatten();
    let play = Play::start(Loaded::find(&args.cart)?, options);
    interrupt::catch();
    window::play(play, edits.map(Reloader::start), args, keys)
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
