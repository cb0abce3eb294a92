//! Embeds what the command must carry to make projects: the SDK's source, a lock file and the templates.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Each of these tells us where its source is, through its `links` key.
const KIT: [&str; 8] = [
    "recre8",
    "recre8-assets",
    "recre8-cartridge",
    "recre8-files",
    "recre8-machine",
    "recre8-macros",
    "recre8-test",
    "recre8-web",
];
const KIT_FOR_EXPORTS: [&str; 3] = ["recre8-desktop", "recre8-player", "recre8-sandbox"];

fn main() -> io::Result<()> {
    let here = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let mut kit = Vec::new();
    for name in KIT.iter().chain(KIT_FOR_EXPORTS.iter().filter(|_| cfg!(feature = "export"))) {
        let variable = format!("DEP_{}_SOURCE", name.to_uppercase().replace('-', "_"));
        let source = PathBuf::from(env::var_os(variable).ok_or(io::ErrorKind::NotFound)?);
        for part in ["Cargo.toml", "src"] {
            list(&source.join(part), &format!("{name}/{part}"), &mut kit)?;
        }
    }
    let mut templates = Vec::new();
    list(&here.join("templates"), "", &mut templates)?;

    // In a checkout this is the workspace's folder; a packaged crate has a lock file of its own.
    let root = here
        .ancestors()
        .find(|folder| folder.join("Cargo.lock").exists())
        .ok_or(io::ErrorKind::NotFound)?;
    let mut code = table("KIT", &kit) + &table("TEMPLATES", &templates);
    if cfg!(feature = "export") {
        let licenses = ["LICENSE-MIT", "LICENSE-APACHE"].map(|name| (name.into(), root.join(name)));
        code += &table(
            "LICENSES",
            &Vec::from_iter(licenses.into_iter().filter(|(_, path)| path.exists())),
        );
    }
    for (name, file) in [("LOCK_FILE", "Cargo.lock"), ("ROOT_MANIFEST", "Cargo.toml")] {
        let _ = writeln!(code, "pub const {name}: &str = include_str!({:?});", root.join(file));
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("embedded.rs"), code)
}

fn list(path: &Path, name: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    println!("cargo::rerun-if-changed={}", path.display());
    if !path.is_dir() {
        files.push((name.trim_start_matches('/').into(), path.into()));
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    entries.iter().try_for_each(|entry| {
        list(&entry.path(), &format!("{name}/{}", entry.file_name().display()), files)
    })
}

fn table(name: &str, files: &[(String, PathBuf)]) -> String {
    let rows: Vec<_> = files
        .iter()
        .map(|(name, path)| format!("({name:?}, include_bytes!({path:?})),\n"))
        .collect();
    format!("pub const {name}: &[(&str, &[u8])] = &[\n{}];\n", rows.concat())
}
