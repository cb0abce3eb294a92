//! `recre8 run`, and the launcher.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Result};
use recre8_player::{Builds, BuiltIn, Loaded, Player, WindowSettings};
use recre8_project::{Builder, Echo, QuickBuild, Watcher};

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
    let project = match Source::find(&args.cart)? {
        Source::Project(project) => *project,
        source => return player.play(source.load()?, None),
    };
    let watcher = has_window.then(|| Watcher::new(&project));
    let mut quick = QuickCarts { builder: Builder::new(project), compiled: None };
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

/// A project's quick builds, as carts.
struct QuickCarts {
    builder: Builder,
    /// The last that took the compiler.
    compiled: Option<Loaded>,
}

impl QuickCarts {
    fn build(&mut self, echo: Echo) -> Result<Loaded> {
        let wasm = match self.builder.build(echo)? {
            QuickBuild::Wasm(wasm) => wasm,
            QuickBuild::Assets(swap) => {
                return Ok(self
                    .compiled
                    .as_ref()
                    .context("the last build could not be loaded")?
                    .with_assets(swap));
            }
        };
        self.compiled = None;
        let project = self.builder.project().clone();
        let mut cart = Loaded::from_wasm_with_backtraces(&wasm, &project.folder)?;
        cart.project = Some(project.folder.clone());
        cart.shipping_build = Some(Arc::new(move || load_project(&project, Echo::Afterwards)));
        Ok(self.compiled.insert(cart).clone())
    }
}
