//! `recre8 new`: a plain Cargo project that needs nothing but Rust.

mod import;
mod names;

use std::path::Path;

use anyhow::Result;

use crate::args::NewArgs;
use crate::embedded::{self, LOCK_FILE, TEMPLATES};
use crate::tree::{self, Tree};
use crate::{kit, terminal};
use names::Names;

pub fn new(args: &NewArgs) -> Result<()> {
    let names = Names::for_folder(&args.folder)?;
    let mut tree = kit::files(&kit::FOR_CARTS)?;
    // Cargo drops what the project doesn't use, and keeps the versions that this release was tested with.
    tree.insert("Cargo.lock".into(), LOCK_FILE.into());
    add_template(&mut tree, "common", &names);
    match &args.from {
        Some(cart) => {
            add_template(&mut tree, "import", &names);
            import::add_assets(&mut tree, cart)?;
        }
        None => add_template(&mut tree, &args.template, &names),
    }
    tree::write_new(&tree, &args.folder)?;

    let folder = shell_word(&args.folder);
    terminal::output(format_args!(
        "Made {} in {folder}. Its game is in src/lib.rs.\n",
        names.title
    ));
    if args.from.is_some() {
        terminal::output(
            "The Lua is not converted: the sprites, flags, map and sound are in assets/, and the cart only shows the map.\n",
        );
    }
    terminal::output(format_args!(
        "  recre8 run {folder}     play it; saving a file reloads it at the same moment"
    ));
    terminal::output(format_args!("  recre8 test {folder}    check it against its goldens"));
    terminal::output(format_args!("  recre8 build {folder}   make a cartridge to share"));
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

/// A path as it would have to be typed.
pub fn shell_word(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = text
        .chars()
        .all(|c| c.is_alphanumeric() || "_-./".contains(c) || c == std::path::MAIN_SEPARATOR);
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
