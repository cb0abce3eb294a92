//! The SDK's crates, as source that goes into a project.
//!
//! They are not on crates.io, so each project carries a copy. Exports build the console from the same source.

use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::embedded::{self, KIT, ROOT_MANIFEST};
use crate::manifest;
use crate::tree::Tree;

/// Where in a project the crates go.
pub const FOLDER: &str = "sdk";
/// The crates that a cart's project needs.
pub const FOR_CARTS: [&str; 6] =
    ["recre8", "recre8-assets", "recre8-files", "recre8-machine", "recre8-macros", "recre8-test"];

const README: &str = concat!(
    "# The Recre8 SDK\n\n",
    "A copy of version ",
    env!("CARGO_PKG_VERSION"),
    ", so that this project builds anywhere. Commit it, and don't edit it.\n",
    "To move to a later version, replace this folder with the one that its `recre8 new` makes.\n\n",
    "It is licensed under ",
    env!("CARGO_PKG_LICENSE"),
    ".\n"
);

/// The named crates, each in its own folder under [`FOLDER`].
pub fn files(crates: &[&str]) -> Result<Tree> {
    let root: Table = ROOT_MANIFEST.parse()?;
    let mut tree = Tree::from([(format!("{FOLDER}/README.md"), README.into())]);
    for name in crates {
        for (path, bytes) in embedded::files_in(KIT, name) {
            let bytes = if path == "Cargo.toml" {
                library_manifest(bytes, &root)?.into()
            } else {
                bytes.to_vec()
            };
            tree.insert(format!("{FOLDER}/{name}/{path}"), bytes);
        }
    }
    Ok(tree)
}

/// The manifest of the library alone, which finds its siblings beside it.
fn library_manifest(original: &[u8], root: &Table) -> Result<String> {
    let mut manifest: Table = str::from_utf8(original)?.parse()?;
    manifest.retain(|key, _| {
        !matches!(key, "dev-dependencies" | "lints" | "test" | "example" | "bench")
    });
    manifest::flatten(&mut manifest, root);
    let package = manifest
        .get_mut("package")
        .and_then(Value::as_table_mut)
        .context("a crate has no package")?;
    package.retain(|key, _| !matches!(key, "links" | "build" | "readme"));
    manifest::for_each_dependency(&mut manifest, |name, dependency| {
        if embedded::files_in(KIT, name).next().is_some() {
            dependency.insert("path".into(), format!("../{name}").into());
        }
    });
    Ok(manifest.to_string())
}
