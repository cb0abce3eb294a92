//! The assets of a project that starts from a PICO-8 cart.

#[path = "../../templates/import/src/view.rs"]
mod view;

use std::path::Path;

use anyhow::Result;
use recre8::text::Font;
use recre8::{Context, Graphics};
use recre8_files::terminal;
use recre8_machine::Hardware;

use crate::tree::{self, Tree};

pub fn add_assets(tree: &mut Tree, cart: &Path) -> Result<()> {
    let imported = recre8_assets::pico8::project_files(cart)?;
    if !imported.has_music {
        terminal::note(
            "The game starts its music at pattern 0, which is silent; src/lib.rs can start another",
        );
    }
    let assets: Tree = imported.files.into_iter().collect();
    tree.insert("tests/golden/start.png".into(), first_frame(&assets)?);
    tree.extend(assets.into_iter().map(|(name, bytes)| (format!("assets/{name}"), bytes)));
    Ok(())
}

/// The golden, drawn by the project's own drawing code from the project's own files.
fn first_frame(assets: &Tree) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    tree::write_new(assets, folder.path())?;
    let mut hardware = Hardware::default();
    hardware.load_pack(recre8_assets::compile(folder.path())?.pack);
    Context::new(&mut hardware).set_font(Font::SMALL);
    view::View::default().draw(&mut Graphics::new(&mut hardware));
    Ok(hardware.picture().to_png(1))
}
