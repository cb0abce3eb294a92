//! Maps from Tiled.
//!
//! The `tiled` crate reads neither JSON nor XML-encoded layers, and trusts the sizes that a file states.
//! So every file first becomes an [`element::Element`] tree, which [`plain`] checks and rewrites as
//! the plainest TMX there is. That is what the crate sees.

mod data;
mod element;
mod json;
mod layers;
mod objects;
mod plain;
mod tileset;

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use recre8_files::read_text;
use tiled::{DefaultResourceCache, Loader, Orientation, ResourceReader};

use crate::folder::identity;
use crate::import::{Import, MAX_FILE_BYTES, Part, Source};
use crate::picture::TILE;

/// Tilesets and templates, for one map.
const MAX_FILES: usize = 1024;

pub fn import(import: &mut Import, source: &Source) -> Result<(), String> {
    import.alone_gives(Part::Map, "map, in which levels go side by side")?;
    import.gives(Part::Flags);
    let map = load(import, source, |loader| loader.load_tmx_map(&source.path))?;
    if map.orientation != Orientation::Orthogonal {
        return Err(format!(
            "it is {}, and the console's map is a square grid; make it orthogonal in Map Properties",
            map.orientation
        ));
    }
    if [map.tile_width, map.tile_height] != [TILE as u32; 2] {
        import.warn(format_args!(
            "its tiles are {}x{}, and the console's are {TILE}x{TILE}, so each cell shows only the sprite at its tile's column and row, and objects are scaled to match; use tiles of {TILE}x{TILE}",
            map.tile_width, map.tile_height
        ));
    }
    let found = layers::flatten(import, &map);
    let drawn = layers::import(import, &map, &found.tiles)?;
    if let Some(used) = map.tilesets().get(drawn.tileset) {
        tileset::import(import, used, &map)?;
    }
    objects::import(import, &map, &found.objects, drawn.origin)
}

/// A tileset by itself, for what its flags would be.
pub fn import_part(import: &mut Import, source: &Source) -> Result<(), String> {
    if element::parse(&source.text()?)?.name == "template" {
        import.notes.push("a template, which is read with the map that uses it".into());
        return Ok(());
    }
    import.gives(Part::Flags);
    let tileset = load(import, source, |loader| loader.load_tsx_tileset(&source.path))?;
    tileset::import_flags(import, &tileset)
}

fn load<'a, T>(
    import: &mut Import,
    source: &'a Source,
    how: impl FnOnce(&mut Loader<DefaultResourceCache, Files<'a>>) -> tiled::Result<T>,
) -> Result<T, String> {
    let mut loader = Loader::with_reader(Files { first: source, read: Vec::new() });
    let loaded = how(&mut loader);
    import.used.extend(loader.reader().read.iter().map(|path| identity(path)));
    loaded.map_err(|error| match error {
        tiled::Error::ResourceLoadingError { err, .. } => err.to_string(),
        other => format!("it, or a file that it refers to, is not as Tiled saves them ({other}); save it from Tiled again"),
    })
}

/// Hands the crate each file that it asks for, as plain TMX.
struct Files<'a> {
    first: &'a Source,
    read: Vec<PathBuf>,
}

impl Files<'_> {
    fn plain(&mut self, path: &Path) -> Result<String, String> {
        let is_first = self.read.is_empty();
        self.read.push(path.into());
        if is_first {
            return plain::rewrite(element::parse(&self.first.text()?)?);
        }
        if self.read.len() > MAX_FILES {
            return Err(format!(
                "it refers to over {MAX_FILES} files; use fewer tilesets and templates"
            ));
        }
        if !path.is_file() {
            return Err(format!(
                "it refers to {}, which is not there; put the file there, or find it again in Tiled",
                path.display()
            ));
        }
        let text = read_text(path, MAX_FILE_BYTES).map_err(|error| error.to_string())?;
        element::parse(&text)
            .and_then(plain::rewrite)
            .map_err(|problem| format!("in {}: {problem}", path.display()))
    }
}

impl ResourceReader for Files<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        self.plain(path).map(Cursor::new).map_err(io::Error::other)
    }
}
