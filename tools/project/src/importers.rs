//! A project builds only the asset importers that it needs, so a new kind of file must turn one on.

use std::path::Path;

use anyhow::Result;
use recre8_files::{read, read_text, terminal, write_atomic};
use toml_edit::{Array, DocumentMut, value};

/// Adds the missing features of `recre8-assets` to the manifest, so that plain `cargo test` works too.
/// Where the manifest is not in the usual form, the build's own error says what to write.
pub fn enable(folder: &Path) -> Result<()> {
    let path = folder.join("Cargo.toml");
    let text = String::from_utf8(read(&path, u64::MAX)?).unwrap_or_default();
    let Ok(mut manifest) = text.parse::<DocumentMut>() else { return Ok(()) };
    let Some(dependency) = manifest
        .as_table_mut()
        .get_mut("build-dependencies")
        .and_then(|all| all.as_table_like_mut()?.get_mut("recre8-assets")?.as_table_like_mut())
    else {
        return Ok(());
    };
    let known = features_of_copy(folder, dependency.get("path").and_then(|path| path.as_str()));
    let Some(features) = dependency.entry("features").or_insert(value(Array::new())).as_array_mut()
    else {
        return Ok(());
    };
    let mut missing = recre8_assets::features_needed(&folder.join("assets"));
    missing.retain(|needed| !features.iter().any(|feature| feature.as_str() == Some(needed)));
    // A project keeps the SDK that it was made with, which may be from before an importer.
    missing.retain(|needed| known.as_ref().is_none_or(|known| known.contains_key(*needed)));
    if !missing.is_empty() {
        features.extend(missing.iter().copied());
        dependency.fmt();
        write_atomic(&path, manifest.to_string().as_bytes())?;
        terminal::note(format_args!("Turned on the importers {missing:?} in {}", path.display()));
    }
    Ok(())
}

/// The features of the project's copy of `recre8-assets`, which is at `path` in `folder`.
fn features_of_copy(folder: &Path, path: Option<&str>) -> Option<toml::Table> {
    let manifest = read_text(&folder.join(path?).join("Cargo.toml"), u64::MAX).ok()?;
    manifest.parse::<toml::Table>().ok()?.remove("features")?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_importer_is_turned_on_only_if_the_projects_own_sdk_has_it() {
        for (features, is_on) in [("tiled = []", false), ("fonts = []", true)] {
            let project = tempfile::tempdir().unwrap();
            for (name, text) in [
                ("Cargo.toml", "[build-dependencies]\nrecre8-assets = { path = 'kit' }"),
                ("kit/Cargo.toml", &format!("[features]\n{features}")),
                ("assets/title.ttf", ""),
            ] {
                let file = project.path().join(name);
                std::fs::create_dir_all(file.parent().unwrap()).unwrap();
                std::fs::write(file, text).unwrap();
            }
            enable(project.path()).unwrap();
            let manifest = read_text(&project.path().join("Cargo.toml"), u64::MAX).unwrap();
            assert_eq!(manifest.contains("fonts"), is_on, "{manifest}");
        }
    }
}
