//! A folder of files that is made in memory, and then written whole or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use recre8_files::DRAFT_PREFIX;

/// Contents by path, with `/` between a path's parts.
pub type Tree = BTreeMap<String, Vec<u8>>;

/// Writes `tree` into `folder`, which must be missing or empty.
pub fn write_new(tree: &Tree, folder: &Path) -> Result<()> {
    refuse_unless_empty(folder)?;
    let write = || -> Result<()> {
        fs::create_dir_all(folder)?;
        for left_over in fs::read_dir(folder)?.flatten().filter(is_draft) {
            // One that stays does no harm.
            let _ = fs::remove_dir_all(left_over.path());
        }
        let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(folder)?;
        for (path, bytes) in tree {
            let file = draft.path().join(path);
            fs::create_dir_all(file.parent().unwrap_or(draft.path()))
                .and_then(|()| fs::File::create_new(file)?.write_all(bytes))
                .with_context(|| path.clone())?;
        }
        for entry in fs::read_dir(draft.path())?.collect::<Result<Vec<_>, _>>()? {
            fs::rename(entry.path(), folder.join(entry.file_name()))?;
        }
        Ok(())
    };
    write().with_context(|| {
        format!("can't write the project to {}; choose another folder", folder.display())
    })
}

fn is_draft(entry: &fs::DirEntry) -> bool {
    entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
}

/// A fresh `git init` counts as empty, and so does what a killed `new` left.
fn refuse_unless_empty(folder: &Path) -> Result<()> {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    if folder.is_file()
        || entries.any(|entry| {
            !is_draft(&entry) && entry.file_name() != ".git" && entry.file_name() != ".DS_Store"
        })
    {
        bail!(
            "{} already exists and is not empty; choose a new folder, as nothing is ever overwritten",
            folder.display()
        );
    }
    Ok(())
}
