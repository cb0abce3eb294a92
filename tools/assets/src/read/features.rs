//! Which importers a folder needs, and how to turn them on.

use std::path::Path;

use recre8_files::read_text;
use toml::de::{DeTable, DeValue};

use super::folder::{Entry, scan};
use super::format::Format;
use super::source::MAX_FILE_BYTES;
use crate::sort::sort_by_key;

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
    // A tileset is read only for a map, and a level only for its project.
    let entries =
        entries.iter().filter(|entry| !entry.is(Format::TiledPart) && !entry.is(Format::LdtkLevel));
    let mut features: Vec<_> = entries.filter_map(|entry| entry.format?.feature()).collect();
    sort_by_key(&mut features, |&feature| feature);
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
    let text =
        read_text(&assets_folder.with_file_name("Cargo.toml"), MAX_FILE_BYTES).unwrap_or_default();
    let manifest = DeTable::parse(&text).ok();
    let present = manifest
        .as_ref()
        .and_then(|all| all.get_ref().get("build-dependencies")?.get_ref().get(CRATE));
    let mut parts = vec![format!("features = {features:?}")];
    match present.map(|value| (value.get_ref(), value.span())) {
        Some((DeValue::Table(keys), _)) => {
            for (key, value) in keys.iter().filter(|(key, _)| key.get_ref() != "features") {
                parts.push(format!("{key} = {}", &text[value.span()]));
            }
        }
        Some((_, version)) => parts.push(format!("version = {}", &text[version])),
        None => parts.push(format!("version = {:?}", env!("CARGO_PKG_VERSION"))),
    }
    format!("{CRATE} = {{ {} }}", parts.join(", "))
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
        assert_eq!(error.lines().last(), Some(expected));
    }
}
