use std::path::{Path, PathBuf};

use recre8::host::pack::Pack;

use crate::features::{dependency_line, features_of};
use crate::folder::{Entry, identity, scan};
use crate::format::{Format, Importer, PNG, TILED_PART};
use crate::import::Import;
use crate::{AssetError, roles};

/// What an `assets/` folder becomes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// What the console loads.
    pub pack: Pack,
    /// The source of the module `assets`.
    pub code: String,
    /// What was accepted, but may not be what its author meant.
    pub warnings: Vec<String>,
    /// The files outside the folder that those in it refer to.
    pub outside_files: Vec<PathBuf>,
}

/// Reads the files in `folder` and its subfolders. A missing folder is an empty one.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("assets.toml"), "[sprites]\nhero = 1")?;
/// assert!(recre8_assets::compile(folder.path())?.code.contains("pub const HERO"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// For the first mistake in a file.
pub fn compile(folder: &Path) -> Result<Compiled, AssetError> {
    let entries = scan(folder)?;
    let dependency = dependency_line(folder, &features_of(&entries));
    let mut import = Import::default();

    // The maps and the names come first: they say which picture is the sheet, and what is free on it.
    let (early, late) = entries.iter().cloned().partition(|entry| entry.rank() < Format::rank(PNG));
    let early = roles::among_maps(&mut import, early);
    import_all(&mut import, &early, &dependency)?;
    let late = roles::among_pictures(&mut import, late)?;
    import_all(&mut import, &late, &dependency)?;
    roles::note_replaced_sound(&mut import, &late);
    import.finish();

    for Entry { path, .. } in
        entries.iter().filter(|entry| entry.format.is_none() || entry.is(TILED_PART))
    {
        if !import.used.contains(&identity(path)) {
            let why = match path.is_file().then(|| Format::of(path)).flatten() {
                Some(_) => "no map refers to it".into(),
                None => format!("it is none of {}", Format::all_endings()),
            };
            roles::set_aside(&mut import, path, &why);
        }
    }
    let home = identity(folder);
    let outside_files: Vec<_> =
        import.used.iter().filter(|file| !file.starts_with(&home)).cloned().collect();
    Ok(Compiled {
        pack: import.pack,
        code: import.module.to_string(),
        warnings: import.warnings,
        outside_files,
    })
}

fn import_all(import: &mut Import, entries: &[Entry], dependency: &str) -> Result<(), AssetError> {
    for alike in entries.chunk_by(|one, other| one.rank() == other.rank()) {
        // A tileset or a template is read with the map that refers to it.
        if let Some(format) = alike[0].format.filter(|format| format.name != TILED_PART) {
            let files: Vec<_> = alike.iter().map(|entry| entry.path.clone()).collect();
            run(import, format, &files, dependency)?;
        }
    }
    Ok(())
}

/// `dependency` is the line for `Cargo.toml` that would turn the importer on.
pub fn run(
    import: &mut Import,
    format: &Format,
    files: &[PathBuf],
    dependency: &str,
) -> Result<(), AssetError> {
    match format.importer {
        Some(Importer::Each(importer)) => {
            files.iter().try_for_each(|file| import.run(importer, file))
        }
        Some(Importer::Together(importer)) => importer(files, &mut import.pack, &mut import.module),
        None => Err(AssetError::new(
            &files[0],
            format_args!(
                "this {} needs an importer that is off; under [build-dependencies] in Cargo.toml, write:\n{dependency}",
                format.name
            ),
        )),
    }
}
