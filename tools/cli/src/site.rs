//! What `tools/site` runs: a page for each bundled cart, and one that lists them.

use std::path::Path;

use anyhow::Result;
use recre8_cartridge::Cartridge;
use recre8_files::{terminal, write_atomic};
use recre8_player::{Loaded, OutputGuard, OutputKind};
use recre8_project::web::{self, SiteEntry};
use recre8_project::{Echo, Project};

use crate::build::{cache_folder, take_label};
use crate::bundled::{self, Bundled};

/// `carts` is the folder of the bundled carts' projects.
pub fn site(carts: &Path, folder: &Path, force: bool) -> Result<()> {
    let page = |name: &str| folder.join(format!("{name}.html"));
    let mut guard = OutputGuard::new(force);
    for name in bundled::ALL.iter().map(|bundled| bundled.name).chain(["index"]) {
        guard.allow(&page(name), OutputKind::Page)?;
    }
    let mut entries = Vec::new();
    for &Bundled { name, title, about, is_game, .. } in bundled::ALL {
        let project = Project::open(&carts.join(name))?;
        let wasm = project.compile(Echo::Live)?;
        let label = take_label(&Loaded::from_wasm(&wasm, &project.folder)?, Some(&project))?;
        let html = web::page(&Cartridge::new(wasm, label.clone(), Vec::new()), &cache_folder()?)?;
        write_atomic(&page(name), web::link_to_index(&html).as_bytes())?;
        entries.push(SiteEntry { name, title, about, is_game, label });
    }
    write_atomic(&page("index"), web::index_page(&entries).as_bytes())?;
    terminal::output(format_args!("Wrote {} and {} carts", page("index").display(), entries.len()));
    Ok(())
}
