//! Which importers a folder needs, and how to turn them on.

use std::path::Path;

use recre8_files::read_text;
use toml::{Table, Value};

use super::folder::{Entry, scan};
use super::format::Format;
use super::source::MAX_FILE_BYTES;

const CRATE: &str = env!("CARGO_PKG_NAME");

/// The features of this crate that the files in a folder call for, in alphabetical order.
///
/// ```
/// assert!(recre8_assets::features_needed("no/such/folder".as_ref()).is_empty());
/// ```
#[must_use]
pub fn features_needed(assets_folder: &Path) -> Vec<&'static str> {
    // A folder that can't be read is reported when it is compiled.
    features_of(&scan(assets_folder).unwrap_or_default())
}

pub fn features_of(entries: &[Entry]) -> Vec<&'static str> {
    // A tileset is read only for a map.
    let entries = entries.iter().filter(|entry| !entry.is(Format::TiledPart));
    let mut features: Vec<_> = entries.filter_map(|entry| entry.format?.feature()).collect();
    features.sort_unstable();
    features.dedup();
    features
}

/// What to say of a file whose reader is not built. `features` are those that its folder needs.
pub fn importer_is_off(format: Format, assets_folder: &Path, features: &[&str]) -> String {
    let mut features = features.to_vec();
    features.extend(format.feature().filter(|own| !features.contains(own)));
    format!(
        "this {} needs an importer that is off; under [build-dependencies] in Cargo.toml, write:\n{}",
        format.name(),
        dependency_line(assets_folder, &features)
    )
}

/// The cart's own line for this crate, with all of `features`, so that one edit is enough.
fn dependency_line(assets_folder: &Path, features: &[&str]) -> String {
    let manifest = read_text(&assets_folder.with_file_name("Cargo.toml"), MAX_FILE_BYTES).ok();
    let manifest = manifest.and_then(|text| text.parse::<Table>().ok());
    let present = manifest.and_then(|all| all.get("build-dependencies")?.get(CRATE).cloned());
    let mut line = match present.unwrap_or_else(|| env!("CARGO_PKG_VERSION").into()) {
        Value::Table(line) => line,
        version => Table::from_iter([("version".into(), version)]),
    };
    line.insert("features".into(), features.to_vec().into());
    format!("{CRATE} = {}", Value::Table(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_whose_importer_is_off_fails_with_the_line_for_cargo_toml() {
        let cart = tempfile::tempdir().unwrap();
        let manifest = "[build-dependencies]\nrecre8-assets.path = \"kit\"";
        std::fs::write(cart.path().join("Cargo.toml"), manifest).unwrap();
        let error = importer_is_off(Format::TiledMap, &cart.path().join("assets"), &["aseprite"]);
        assert!(error.starts_with("this Tiled map needs"), "{error}");
        let expected = r#"recre8-assets = { features = ["aseprite", "tiled"], path = "kit" }"#;
        assert_eq!(error.lines().last().unwrap().parse::<Table>(), expected.parse());
    }
}
