//! The project's own `assets.toml`, which it may not have yet.

use std::path::PathBuf;
use std::sync::Arc;

use super::Manifest;
use crate::assets::Assets;
use crate::panel::Context;

pub(crate) fn path(assets: &Assets) -> PathBuf {
    let usual = assets.folder.join("assets.toml");
    let found = assets.files.iter().find(|file| file.as_os_str().eq_ignore_ascii_case(&usual));
    found.cloned().unwrap_or(usual)
}

/// A project that has none has an empty one.
pub(crate) fn load(cx: &mut Context) -> Result<Arc<Manifest>, String> {
    let path = path(cx.assets);
    if !cx.files.exists(&path) {
        return Ok(Arc::default());
    }
    cx.files.get(&path).map_err(|problem| format!("Mend assets.toml first: {problem}"))
}

/// Makes the file only if there is something to say in it.
pub(crate) fn save(cx: &mut Context, label: &str, manifest: Manifest) -> Result<(), String> {
    let old = load(cx);
    if *old.clone().unwrap_or_default() == manifest {
        return Ok(());
    }
    old?;
    cx.files.put(&path(cx.assets), label, manifest)
}
