//! The carts that the launcher offers: the built-in ones, then the cartridges in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use recre8_cartridge::CartridgeError;
use recre8_files::terminal;
use recre8_machine::Picture;
use recre8_machine::shell::{
    Controls, KeyHelp, Launcher, LauncherChoice, LauncherEntry, TickControls,
};

use crate::cart::{Loaded, details_or_name};
use crate::cart_file::{has_ending, read_cart_to_play};
use crate::label;

/// The most pictures in a folder that are opened to see whether they are cartridges.
const MOST_FILES: usize = 500;

/// A cart that the launcher offers whatever is in its folder.
pub struct BuiltIn {
    /// The cart.
    pub cart: Loaded,
    /// A line about it.
    pub about: String,
}

/// The launcher, and the cart that each of its entries stands for.
pub struct Picker {
    launcher: Launcher,
    built_in: Vec<BuiltIn>,
    cartridges: Vec<PathBuf>,
}

pub enum Choice {
    Play(Box<Loaded>),
    Quit,
}

impl Picker {
    /// Lists `folder`, or else the current one.
    pub fn new(built_in: Vec<BuiltIn>, folder: Option<&Path>, help: KeyHelp) -> Result<Self> {
        let pictures = match folder {
            Some(folder) => pictures_in(folder)
                .with_context(|| format!("can't list {}; check --carts", folder.display()))?,
            None => pictures_in(Path::new(".")).unwrap_or_default(),
        };
        let (cartridges, found): (Vec<_>, Vec<_>) = pictures
            .into_iter()
            .filter_map(|path| cartridge_entry(&path).map(|entry| (path, entry)))
            .unzip();
        let own = built_in.iter().map(|BuiltIn { cart, about }| LauncherEntry {
            title: cart.details.title.clone(),
            about: about.clone(),
            picture: label::take(&cart.code, None).unwrap_or_else(|_| label::plain()),
        });
        Ok(Self { launcher: Launcher::new(own.chain(found).collect(), help), built_in, cartridges })
    }

    pub fn tick(&mut self, controls: &TickControls) -> Option<Choice> {
        let LauncherChoice::Play(index) = self.launcher.tick_with(controls)? else {
            return Some(Choice::Quit);
        };
        let cart = match self.built_in.get(index) {
            Some(built_in) => Ok(built_in.cart.clone()),
            None => Loaded::from_file(&self.cartridges[index - self.built_in.len()]),
        };
        match cart {
            Ok(cart) => Some(Choice::Play(Box::new(cart))),
            Err(error) => {
                self.notify(format!("{error:#}"));
                None
            }
        }
    }

    pub fn resume(&mut self, held: Controls) {
        self.launcher.resume(held);
    }

    pub fn set_help(&mut self, help: KeyHelp) {
        self.launcher.set_help(help);
    }

    pub fn notify(&mut self, text: String) {
        self.launcher.notify(text);
    }

    pub fn picture(&self) -> Picture {
        self.launcher.picture()
    }
}

fn pictures_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| has_ending(path, "png") && path.is_file());
    paths.sort();
    if paths.len() > MOST_FILES {
        terminal::warning(format_args!(
            "only the first {MOST_FILES} pictures in {} are looked at",
            folder.display()
        ));
        paths.truncate(MOST_FILES);
    }
    Ok(paths)
}

/// An ordinary picture is passed over in silence, but a cartridge that can't be played is not.
fn cartridge_entry(path: &Path) -> Option<LauncherEntry> {
    let cartridge = match read_cart_to_play(path) {
        Ok(cartridge) => cartridge,
        Err(error) => {
            use CartridgeError::{Cut, Damaged, Newer};
            if matches!(error.downcast_ref(), Some(Cut | Damaged(_) | Newer(_))) {
                terminal::warning(format_args!("{error:#}"));
            }
            return None;
        }
    };
    let details = details_or_name(&cartridge.wasm, path);
    let about = match details.author.as_str() {
        "" => path.file_name()?.display().to_string(),
        author => format!("by {author}"),
    };
    Some(LauncherEntry { title: details.title, about, picture: cartridge.label })
}
