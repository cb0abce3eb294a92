//! A project builds only the asset importers that it needs, so a new kind of file must turn one on.

use std::path::Path;

use anyhow::Result;
use recre8_files::{read, terminal, write_atomic};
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
    let Some(features) = dependency.entry("features").or_insert(value(Array::new())).as_array_mut()
    else {
        return Ok(());
    };
    let mut missing = recre8_assets::features_needed(&folder.join("assets"));
    missing.retain(|needed| !features.iter().any(|feature| feature.as_str() == Some(needed)));
    if !missing.is_empty() {
        features.extend(missing.iter().copied());
        dependency.fmt();
        write_atomic(&path, manifest.to_string().as_bytes())?;
        terminal::note(format_args!("Turned on the importers {missing:?} in {}", path.display()));
    }
    Ok(())
}
