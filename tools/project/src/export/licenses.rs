//! The licences that a program must carry for the crates in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use cargo_metadata::{MetadataCommand, Package};
use walkdir::WalkDir;

use crate::cargo::{cargo, not_runnable};
use crate::embedded::LICENSES;

const HEADING: &str = "\
This program is made with Recre8 (MIT OR Apache-2.0), and with Rust's standard library (MIT OR Apache-2.0,
copyright The Rust Project Developers). It also holds the crates below. Their licences follow.

";
const FILE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

/// A list of the crates that are linked into the package in `folder`, then each licence's text once.
/// `features` are cargo's flags for the build.
pub fn collect(folder: &Path, target: &str, features: &[&str]) -> Result<String> {
    let linked = linked_crates(folder, target, features)?;
    let options = features.iter().copied().chain(["--filter-platform", target]).map(String::from);
    let mut packages = MetadataCommand::new()
        .current_dir(folder)
        .other_options(Vec::from_iter(options))
        .exec()?
        .packages;
    packages.retain(|package| package.source.is_some() && linked.contains(&label(package)));
    packages.sort_by_key(label);

    let mut list = String::from(HEADING);
    let mut texts = Texts::default();
    for (_, text) in LICENSES {
        texts.add("Recre8", &String::from_utf8_lossy(text));
    }
    for package in &packages {
        let (name, license) = (label(package), package.license.as_deref().unwrap_or("see below"));
        writeln!(list, "{name}: {license}")?;
        let own = license_files(package);
        if own.is_empty() {
            let holders = package.authors.join(", ");
            let holders = if holders.is_empty() { "its authors" } else { &holders };
            writeln!(
                list,
                "    copyright {holders}; {}",
                package.repository.as_deref().unwrap_or_default()
            )?;
        }
        own.iter().for_each(|text| texts.add(&name, text));
    }
    let mut texts: Vec<_> = texts.0.into_values().collect();
    texts.sort();
    for (users, text) in texts {
        write!(list, "\n{}\nFor {}:\n\n{text}\n", "=".repeat(80), users.join(", "))?;
    }
    Ok(list)
}

/// Each text and who uses it. Texts that differ only in their spacing are one.
#[derive(Default)]
struct Texts(BTreeMap<String, (Vec<String>, String)>);

impl Texts {
    fn add(&mut self, user: &str, text: &str) {
        let lines = || text.trim_end().replace(['\r', '\x0c'], "");
        let entry = self.0.entry(text.split_whitespace().collect());
        entry.or_insert_with(|| (Vec::new(), lines())).0.push(user.into());
    }
}

/// As `cargo tree` names it.
fn label(package: &Package) -> String {
    format!("{} v{}", package.name, package.version)
}

/// `cargo metadata` also lists what only the build uses, and what features leave out.
fn linked_crates(folder: &Path, target: &str, features: &[&str]) -> Result<BTreeSet<String>> {
    let mut tree = cargo(folder);
    tree.args(["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never"]);
    let tree = tree
        .args(["--target", target])
        .args(features)
        .output()
        .map_err(|cause| not_runnable(&cause))?;
    ensure!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let first_two_words = |line: &str| line.split(' ').take(2).collect::<Vec<_>>().join(" ");
    Ok(String::from_utf8_lossy(&tree.stdout).lines().map(first_two_words).collect())
}

fn license_files(package: &Package) -> Vec<String> {
    let walk =
        WalkDir::new(package.manifest_path.with_file_name("")).max_depth(3).sort_by_file_name();
    let is_license = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        // egui's fonts have theirs under their own names.
        let is_of_font =
            name.ends_with(".TXT") && entry.path().with_file_name("").ends_with("fonts");
        is_of_font
            || (FILE_NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".RS"))
    };
    let files = walk.into_iter().flatten().filter(is_license);
    files.filter_map(|file| recre8_files::read_text(file.path(), 1 << 20).ok()).collect()
}
