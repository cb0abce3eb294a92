//! Lists the pages, so that a new one can't be left out.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    // `cargo package --workspace` builds even this crate, away from the pages.
    if Path::new("Cargo.toml.orig").exists() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=../../docs");
    let root = Path::new("../..").canonicalize()?;
    let mut pages = vec![root.join("README.md")];
    for folder in ["docs", "docs/studio"] {
        for entry in fs::read_dir(root.join(folder))? {
            pages.push(entry?.path());
        }
    }
    pages.retain(|page| page.extension().is_some_and(|ending| ending == "md"));
    let module = |page: &PathBuf| {
        let name = page.strip_prefix(&root).unwrap_or(page).with_extension("");
        let name = name.to_string_lossy().to_lowercase().replace(['-', '/', '\\'], "_");
        format!("#[doc = include_str!({page:?})]\nmod r#{name} {{}}\n")
    };
    fs::write(out.join("pages.rs"), pages.iter().map(module).collect::<String>())
}
