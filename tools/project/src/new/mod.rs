//! Making a plain Cargo project that needs nothing but Rust.

mod import;
mod names;

use std::path::Path;

use anyhow::Result;
use recre8_cartridge::SourceFile;
use recre8_files::terminal;

use crate::embedded::{self, LOCK_FILE, TEMPLATES};
use crate::tree::{self, Tree};
use crate::{kit, portable_names};
use names::Names;

/// What a new project starts from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// A folder under `templates/`, by name.
    Template(&'a str),
    /// The art, map and sound of a PICO-8 cart.
    Pico8(&'a Path),
}

/// Makes a project in `folder`, which must be missing or empty. Returns the game's title.
pub fn create(folder: &Path, origin: Origin) -> Result<String> {
    let names = Names::for_folder(folder)?;
    let mut tree = kit::files(&kit::FOR_CARTS)?;
    // Cargo drops what the project doesn't use, and keeps the versions that this release was tested with.
    tree.insert("Cargo.lock".into(), LOCK_FILE.into());
    add_template(&mut tree, "common", &names);
    match origin {
        Origin::Pico8(cart) => {
            add_template(&mut tree, "import", &names);
            import::add_assets(&mut tree, cart)?;
        }
        Origin::Template(name) => add_template(&mut tree, name, &names),
    }
    tree::write_new(&tree, folder)?;
    Ok(names.title)
}

/// Writes the project that a cartridge holds into `folder`, which must be missing or empty.
pub fn unpack(source: &[SourceFile], folder: &Path) -> Result<()> {
    let mut tree: Tree =
        source.iter().map(|file| (file.path().into(), file.bytes().into())).collect();
    let paths: Vec<_> = source.iter().map(SourceFile::path).collect();
    let is_strict = cfg!(any(windows, target_os = "macos"));
    let renamed = if is_strict { portable_names::replacements(&paths) } else { Vec::new() };
    for (path, other) in &renamed {
        if let Some(bytes) = tree.remove(*path) {
            tree.insert(other.clone(), bytes);
        }
    }
    tree::write_new(&tree, folder)?;
    for (path, other) in renamed {
        terminal::warning(format_args!(
            "{path} is unpacked as {other}, since not every system allows its name; mend whatever refers to it"
        ));
    }
    Ok(())
}

/// A file that ends in `.in` has its names filled in. Cargo would leave a real `Cargo.toml` or
/// `.gitignore` out of our package, or obey it.
fn add_template(tree: &mut Tree, template: &str, names: &Names) {
    for (path, bytes) in embedded::files_in(TEMPLATES, template) {
        match path.strip_suffix(".in") {
            Some(path) => {
                tree.insert(path.into(), names.fill(&String::from_utf8_lossy(bytes)).into())
            }
            None => tree.insert(path.into(), bytes.into()),
        };
    }
}
