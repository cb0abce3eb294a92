//! Declares a module for the `api/` of each release in `tests/fixtures`.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=../fixtures");
    let fixtures = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../fixtures");
    let entries = fs::read_dir(fixtures).unwrap().map(|entry| entry.unwrap().path());
    let mut releases: Vec<PathBuf> = entries.filter(|path| path.is_dir()).collect();
    releases.sort();
    assert!(!releases.is_empty());

    let mut modules = String::new();
    for release in releases {
        let name = release.file_name().unwrap().to_str().unwrap().replace('.', "_");
        modules += &format!("#[path = {:?}]\nmod v{name};\n", release.join("api/mod.rs"));
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("releases.rs"), modules).unwrap();
}
