//! `recre8 run`, and the launcher.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use recre8_player::{Builds, BuiltIn, Player, WindowSettings};
use recre8_project::{Echo, Project, Watcher};

use crate::args::RunArgs;
use crate::bundled;
use crate::source::{Source, load_project};

pub fn launcher(settings: &WindowSettings, cartridges: Option<&Path>) -> Result<()> {
    let built_in = bundled::ALL
        .iter()
        .map(|bundled| BuiltIn { cart: bundled.load(), about: bundled.about.into() });
    recre8_player::launcher(built_in.collect(), cartridges, settings)
}

pub fn cart(args: RunArgs) -> Result<()> {
    let has_window = !args.settings.headless;
    let player = Player::new(args.settings, &args.cart)?;
    let source = Source::find(&args.cart)?;
    let watcher = source.project().filter(|_| has_window).map(Watcher::new);
    let cart = source.load()?;
    player.play(cart, watcher.map(|watcher| rebuild_on_edits(args.cart, watcher)))
}

fn rebuild_on_edits(folder: PathBuf, mut watcher: Watcher) -> Builds {
    let (built, builds) = mpsc::channel();
    thread::spawn(move || {
        loop {
            watcher.wait();
            let build =
                Project::open(&folder).and_then(|project| load_project(&project, Echo::Afterwards));
            if built.send(build).is_err() {
                break;
            }
        }
    });
    builds
}
