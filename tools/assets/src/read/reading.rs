//! What the readers of one folder share: the model so far, and the pictures that maps refer to.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::features::importer_is_off;
use super::folder::identity;
use super::format::Format;
use super::manifest::Settings;
use super::manifest_file::{Clear, PictureSettings};
use super::source::{MAX_FILE_BYTES, Source};
use super::{gif_file, png_file};
use crate::error::{AssetError, Origin, Report};
use crate::model::{Art, Frame, Model, Named, Tileset};
use crate::names::is_name_of;

/// Of all pictures and their frames together.
const MAX_PIXELS: usize = 64 << 20;
/// The usual `user` for [`Reading::cut_picture`].
pub const TILESET: &str = "the map's tileset";

#[derive(Default)]
pub struct Reading {
    pub model: Model,
    pub report: Report,
    pub settings: Settings,
    /// The `assets/` folder, and the cargo features that it needs.
    pub folder: PathBuf,
    pub features: Vec<&'static str>,
    /// Whether the folder may be from before some of its files could be read.
    pub is_from_first_release: bool,
    /// The identities of pictures that an editor lists as tilesets, which its levels may not use.
    pub unused_tilesets: HashSet<PathBuf>,
    /// How many cells the layers of Tiled's maps have had, which a small file can make very many.
    #[cfg(feature = "tiled")]
    pub tiled_cells: usize,
    /// The place of each picture in the model, by its file's identity.
    pictures: HashMap<PathBuf, usize>,
    pixels: usize,
}

impl Reading {
    pub fn new(folder: &Path, features: Vec<&'static str>) -> Self {
        Self { folder: folder.into(), features, ..Self::default() }
    }

    pub fn source(&mut self, path: &Path, limit: u64) -> Result<Source, AssetError> {
        self.model.files.insert(identity(path));
        Source::read(path, limit)
    }

    pub fn has_read(&self, path: &Path) -> bool {
        self.model.files.contains(&identity(path))
    }

    /// The text of a file that another refers to.
    pub fn referred_text(&mut self, path: &Path, limit: u64) -> Result<String, String> {
        if !path.is_file() {
            return Err(format!(
                "it refers to {}, which is not there; put the file there, or find it again in the editor",
                path.display()
            ));
        }
        let source = self.source(path, limit).map_err(|error| error.to_string())?;
        source.text().map_err(|problem| format!("in {}: {problem}", path.display()))
    }

    pub fn importer_is_off(&self, format: Format) -> String {
        importer_is_off(format, &self.folder, &self.features)
    }

    /// For formats that the first release left unread. Such a file must not stop its cart from building.
    pub fn warn_importer_is_off(&mut self, file: &Path, format: Format) {
        // The warning quotes it. To `recre8 run`, a new input is also the sign that the features need a look.
        self.model.files.insert(identity(&self.folder.with_file_name("Cargo.toml")));
        self.report.warn(&Origin::of(file), self.importer_is_off(format));
    }

    /// What `[pictures]` says of a file.
    pub fn settings_of(&self, file: &Path) -> Option<&Named<PictureSettings>> {
        self.settings.pictures.iter().find(|Named { name, .. }| is_name_of(name, file))
    }

    /// Reads a picture, unless it has been read, and gives its place in the model.
    pub fn picture(&mut self, path: &Path, format: Format) -> Result<usize, AssetError> {
        if let Some(&known) = self.pictures.get(&identity(path)) {
            return Ok(known);
        }
        let source = self.source(path, MAX_FILE_BYTES)?;
        let mut art =
            self.decode(&source, format).map_err(|problem| source.origin.error(problem))?;
        let own = self.settings_of(path).and_then(|settings| settings.value.clear);
        if let Some(Clear(key)) = own.or(self.settings.clear) {
            art.draws_black = true;
            if let Some(key) = key {
                art.make_clear(key);
            }
        }
        let picture = self.add_picture(art)?;
        self.pictures.insert(identity(path), picture);
        Ok(picture)
    }

    pub fn add_picture(&mut self, art: Art) -> Result<usize, AssetError> {
        self.pixels += art.frames.len() * art.first().pixels.len();
        if self.pixels > MAX_PIXELS {
            return Err(art.origin.error(format_args!(
                "with it, the pictures have over {MAX_PIXELS} pixels in all; take out those that the game doesn't need"
            )));
        }
        self.model.pictures.push(art);
        Ok(self.model.pictures.len() - 1)
    }

    /// As [`picture`](Self::picture), for one that a map takes pieces of. `user` is what an error says it belongs to.
    pub fn cut_picture(&mut self, path: &Path, user: &str) -> Result<usize, String> {
        let problem = match Format::of(path) {
            Some(format) if format.is_picture() || format == Format::Pico8 => {
                let format = if format == Format::Pico8 { Format::Png } else { format };
                let picture = self.picture(path, format).map_err(|error| error.to_string())?;
                self.model.pictures[picture].is_cut = true;
                return Ok(picture);
            }
            _ if path.is_file() => {
                "is not a PNG, a GIF or an Aseprite file; save it as one, and choose that"
            }
            _ => "does not exist; put it there, or choose it again",
        };
        // So that its arrival is noticed.
        self.model.files.insert(identity(path));
        Err(format!("{}: it is the image of {user}, and {problem} in the editor", path.display()))
    }

    /// Gives its place in the model. Maps that each hold a copy of one tileset share it.
    pub fn add_tileset(&mut self, tileset: Tileset) -> usize {
        let all = &mut self.model.tilesets;
        let is_same = |other: &Tileset| {
            other.picture == tileset.picture
                && other.name == tileset.name
                && *other == Tileset { origin: other.origin.clone(), ..tileset.clone() }
        };
        all.iter().position(is_same).unwrap_or_else(|| {
            all.push(tileset);
            all.len() - 1
        })
    }

    pub fn decode(&mut self, source: &Source, format: Format) -> Result<Art, String> {
        let origin = source.origin.clone();
        match format {
            Format::Gif => Ok(Art::new(origin, gif_file::decode(&source.bytes)?)),
            Format::Png => {
                let png = png_file::decode(&source.bytes)?;
                if png.is_animated {
                    let why = "only its first frame is read; export it as a GIF, or with its frames side by side";
                    self.report.warn(&source.origin, why);
                }
                Ok(Art::from_rgba(origin, vec![(png.picture, Frame::USUAL_MILLISECONDS)]))
            }
            #[cfg(feature = "aseprite")]
            Format::Aseprite => super::aseprite::read(source),
            other => Err(self.importer_is_off(other)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_warning_of_an_importer_that_is_off_makes_cargo_toml_an_input() {
        let mut reading = Reading::new(Path::new("cart/assets"), Vec::new());
        reading.warn_importer_is_off(Path::new("cart/assets/world.ldtk"), Format::Ldtk);
        assert!(reading.report.warnings[0].1.contains(r#"features = ["ldtk"]"#));
        assert!(reading.has_read(Path::new("cart/Cargo.toml")));
    }
}
