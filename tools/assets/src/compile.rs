use std::fs;
use std::path::{Path, PathBuf};

use recre8::host::pack::Pack;
use recre8_files::{read, read_text};

use crate::module::Module;
use crate::{AssetError, csv_map, manifest, png_sheet};

const MAX_FILE_BYTES: u64 = 32 << 20;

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
}

/// Reads the files in `folder`. A missing folder is an empty one.
///
/// # Errors
///
/// For the first mistake in a file.
pub fn compile(folder: &Path) -> Result<Compiled, AssetError> {
    let (mut pack, mut module, mut warnings) = (Pack::default(), Module::default(), Vec::new());
    if let Some(path) = only_file(folder, "png")? {
        let sheet = png_sheet::decode(&read(&path, MAX_FILE_BYTES)?, &pack.palette)
            .map_err(|problem| AssetError::new(&path, problem))?;
        warnings.extend(sheet.warning.map(|warning| format!("{}: {warning}", path.display())));
        pack.transparent = (!sheet.has_clear_pixels).into();
        pack.sheet = sheet.pixels;
    }
    if let Some(path) = only_file(folder, "csv")? {
        pack.map = csv_map::parse(&read_text(&path, MAX_FILE_BYTES)?)
            .map_err(|problem| AssetError::new(&path, problem))?;
    }
    let path = folder.join("assets.toml");
    if path.exists() {
        manifest::apply(&read_text(&path, MAX_FILE_BYTES)?, &mut pack, &mut module)
            .map_err(|problem| AssetError::new(&path, problem))?;
    }
    Ok(Compiled { pack, code: module.to_string(), warnings })
}

fn only_file(folder: &Path, ending: &str) -> Result<Option<PathBuf>, AssetError> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    files.retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending)));
    files.sort();
    match &files[..] {
        [first, second, ..] => Err(AssetError::new(
            second,
            format_args!(
                "a cart has one .{ending} file, and {} is that; move one out",
                first.display()
            ),
        )),
        _ => Ok(files.pop()),
    }
}
