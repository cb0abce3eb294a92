//! `recre8 new`.

use anyhow::Result;
use recre8_files::terminal::{self, shell_word};
use recre8_project::Origin;

use crate::args::NewArgs;

pub fn new(args: &NewArgs) -> Result<()> {
    let origin = args.from.as_deref().map_or(Origin::Template(&args.template), Origin::Pico8);
    let title = recre8_project::create(&args.folder, origin)?;

    let folder = shell_word(&args.folder);
    terminal::output(format_args!("Made {title} in {folder}. Its game is in src/lib.rs.\n"));
    if args.from.is_some() {
        terminal::output(
            "The Lua is not converted: the sprites, flags, map and sound are in assets/, and the cart only shows the map.\n",
        );
    }
    terminal::output(format_args!(
        "  recre8 run {folder}     play it; saving a file reloads it at the same moment"
    ));
    terminal::output(format_args!("  recre8 edit {folder}    make its art, maps and sound"));
    terminal::output(format_args!("  recre8 test {folder}    check it against its goldens"));
    terminal::output(format_args!("  recre8 build {folder}   make a cartridge to share"));
    Ok(())
}
