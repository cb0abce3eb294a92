//! `recre8 run`, and the launcher.

use std::path::Path;
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use recre8_player::{Builds, BuiltIn, Player, WindowSettings};
use recre8_project::{Echo, QuickCarts, Watcher};

use crate::args::RunArgs;
use crate::bundled;
use crate::source::Source;

pub fn launcher(settings: &WindowSettings, cartridges: Option<&Path>) -> Result<()> {
    let built_in = bundled::ALL
        .iter()
        .map(|bundled| BuiltIn { cart: bundled.load(), about: bundled.about.into() });
    recre8_player::launcher(built_in.collect(), cartridges, settings)
}

pub fn cart(args: RunArgs) -> Result<()> {
    let has_window = !args.settings.headless;
    let player = Player::new(args.settings, &args.cart)?;
    let project = match Source::find(&args.cart)? {
        Source::Project(project) => *project,
        source => return player.play(source.load()?, None),
    };
    let watcher = has_window.then(|| Watcher::new(&project));
    let mut quick = QuickCarts::new(project);
    let cart = quick.build(Echo::Live)?;
    player.play(cart, watcher.map(|watcher| rebuild_on_edits(quick, watcher)))
}

fn rebuild_on_edits(mut quick: QuickCarts, mut watcher: Watcher) -> Builds {
    let (built, builds) = mpsc::channel();
    thread::spawn(move || {
        loop {
            watcher.wait();
            if built.send(quick.build(Echo::Afterwards)).is_err() {
                break;
            }
        }
    });
    builds
}
