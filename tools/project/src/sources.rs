//! The whole of a project, for a cartridge to carry.

use std::path::Path;

use anyhow::{Context, Result, bail};
use ignore::{DirEntry, WalkBuilder};
use recre8_cartridge::limits::{MAX_SOURCE_FILES, MAX_UNPACKED_BYTES};
use recre8_cartridge::{Cartridge, CartridgeError, ExportedGame, SourceFile};
use recre8_files::{read, read_text, terminal};
use toml::Table;

use crate::tree::Tree;
use crate::{kit, manifest, portable_names};

/// Other hidden files belong to the author's tools, and may hold secrets.
const HIDDEN_BUT_NEEDED: [&str; 3] = [".gitignore", ".gitattributes", ".cargo"];

pub struct Sources<'a> {
    pub folder: &'a Path,
    pub target_folder: &'a Path,
    pub workspace_folder: &'a Path,
}

impl Sources<'_> {
    /// Every file but those that `.gitignore` names, hidden ones, build output, exports and other cartridges.
    pub fn collect(&self, output: &Path) -> Result<Vec<SourceFile>> {
        let mut tree = self.read_tree(output)?;
        if !tree.contains_key("Cargo.toml") {
            bail!(
                "a .gitignore above {} ignores its files, so there is no source to pack; move the project, or build with --no-source",
                self.folder.display()
            );
        }
        self.refuse_outside_assets()?;
        self.make_standalone(&mut tree)?;
        let paths: Vec<_> = tree.keys().map(String::as_str).collect();
        for (path, other) in portable_names::replacements(&paths) {
            terminal::warning(format_args!(
                "on Windows or macOS, {path} will be unpacked as {other}; rename it to keep the project whole there"
            ));
        }
        let file = |(path, bytes): (String, Vec<u8>)| {
            SourceFile::new(&path, bytes).with_context(|| {
                format!("the name {path:?} can't be unpacked on every system; rename the file, or build with --no-source")
            })
        };
        tree.into_iter().map(file).collect()
    }

    fn read_tree(&self, output: &Path) -> Result<Tree> {
        let left_out = [output, self.target_folder].map(|path| path.canonicalize().ok());
        let wanted = move |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_hidden = name.starts_with('.') && !HIDDEN_BUT_NEEDED.contains(&&*name);
            let is_hidden = is_hidden
                || (entry.path().parent().is_some_and(|folder| folder.ends_with(".cargo"))
                    && name != "config.toml");
            let is_built =
                (entry.depth() == 1 && name == "target") || is_exported_app(entry.path());
            !is_hidden
                && !is_built
                && !entry.path().canonicalize().is_ok_and(|path| left_out.contains(&Some(path)))
        };
        let mut walk = WalkBuilder::new(self.folder);
        walk.standard_filters(false)
            .git_ignore(true)
            .git_exclude(true)
            .parents(true)
            .require_git(false)
            .follow_links(true)
            .filter_entry(wanted);

        let folder = self.folder.canonicalize()?;
        let (mut tree, mut room) = (Tree::new(), MAX_UNPACKED_BYTES as u64);
        for entry in walk.build() {
            let entry = entry.context("can't pack the project's source; build with --no-source")?;
            let Some(size) =
                entry.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
            else {
                continue;
            };
            if !entry.path().canonicalize()?.starts_with(&folder) {
                bail!(
                    "{} links to outside the project, so it is not packed; copy it in, ignore it, or build with --no-source",
                    entry.path().display()
                );
            }
            if size > room || tree.len() == MAX_SOURCE_FILES {
                bail!("at {}, {}", entry.path().display(), CartridgeError::TooLarge);
            }
            let bytes = read(entry.path(), room)?;
            if !is_built_game(&bytes) {
                room -= bytes.len() as u64;
                let parts: Vec<_> = entry
                    .path()
                    .strip_prefix(self.folder)?
                    .iter()
                    .map(|part| part.to_string_lossy())
                    .collect();
                tree.insert(parts.join("/"), bytes);
            }
        }
        Ok(tree)
    }

    /// A Tiled map may keep its tileset anywhere.
    fn refuse_outside_assets(&self) -> Result<()> {
        let compiled = recre8_assets::compile(&self.folder.join("assets"));
        let used = compiled.map(|assets| assets.outside_files).unwrap_or_default();
        let folder = self.folder.canonicalize()?;
        match used.iter().find(|file| !file.starts_with(&folder)) {
            Some(file) => bail!(
                "the assets use {}, which is outside the project and can't be packed; move it in, or build with --no-source",
                file.display()
            ),
            None => Ok(()),
        }
    }

    /// A cart in a larger workspace takes along what it inherits, the lock file and the SDK.
    fn make_standalone(&self, tree: &mut Tree) -> Result<()> {
        let parse = |folder: &Path| -> Result<Table> {
            Ok(read_text(&folder.join("Cargo.toml"), u64::MAX)?.parse()?)
        };
        let (mut manifest, folder) = (parse(self.folder)?, self.folder.canonicalize()?);
        let is_member = self.workspace_folder.canonicalize()? != folder;
        manifest::flatten(&mut manifest, &parse(self.workspace_folder)?);

        let (mut needs_kit, mut outside) = (false, None);
        manifest::for_each_dependency(&mut manifest, |name, dependency| {
            let Some(path) = dependency.get("path").and_then(|path| path.as_str()) else { return };
            let within = path.trim_start_matches("./").trim_end_matches('/');
            if tree.contains_key(&format!("{within}/Cargo.toml")) {
                return;
            }
            if kit::FOR_CARTS.contains(&name) {
                needs_kit = true;
                dependency.insert("path".into(), format!("{}/{name}", kit::FOLDER).into());
            } else {
                outside = Some(path.to_owned());
            }
        });
        if let Some(path) = outside {
            bail!(
                "the dependency at {path} is outside {}, or ignored, so its source can't be packed; move it in, or build with --no-source",
                self.folder.display()
            );
        }
        if needs_kit {
            tree.extend(kit::files(&kit::FOR_CARTS)?);
        }
        if needs_kit || is_member {
            manifest.insert(
                "workspace".into(),
                Table::from_iter([("exclude".into(), vec![kit::FOLDER].into())]).into(),
            );
            tree.insert("Cargo.toml".into(), manifest.to_string().into());
        }
        // The versions of the dependencies decide the frames too, so the lock file goes even if ignored.
        if let Ok(lock) = read(&self.workspace_folder.join("Cargo.lock"), u64::MAX) {
            tree.insert("Cargo.lock".into(), lock);
        }
        Ok(())
    }
}

/// Whether `recre8 build` made `file`.
fn is_built_game(file: &[u8]) -> bool {
    Cartridge::decode(file).is_ok()
        || ExportedGame::decode(file).is_some()
        || ExportedGame::is_archive(file)
}

pub fn is_exported_app(folder: &Path) -> bool {
    folder.join("Contents").join(ExportedGame::IN_BUNDLE).is_file()
}
