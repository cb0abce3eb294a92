//! What both tabs work on: the project's sound as it is now, and the way to change it and to hear it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use recre8::host::bank::Bank;
use recre8_assets::sound::editing::{self, Numbered};

use super::effect::Effect;
use super::file::SoundFile;
use super::library::Library;
use super::playback::Playback;
use super::player::Heads;
use crate::files::Document;
use crate::panel::Context;

const IMPORT: &str = "pico8.sound";

#[derive(Default)]
pub struct ProjectSound {
    /// The files that could be read. It is another `Arc` whenever one has changed.
    pub library: Arc<Library>,
    /// What they last compiled to.
    pub linked: Numbered,
    pub mistakes: Vec<String>,
    pub playback: Playback,
    /// The effect that was last chosen, in either tab.
    pub effect: Option<String>,
    /// The revision of the assets that was last looked at.
    revision: Option<u64>,
    paths: Vec<PathBuf>,
    /// The folder's listing may not have these yet.
    created: Vec<PathBuf>,
    sources: Vec<(PathBuf, Result<Arc<SoundFile>, String>)>,
    /// A PICO-8 cart's sound, which is used only while there is no sound file.
    import: Option<SoundFile>,
}

impl ProjectSound {
    /// Follows the files, whoever has changed them.
    pub fn refresh(&mut self, cx: &mut Context) {
        let is_new = self.revision.replace(cx.assets.revision) != Some(cx.assets.revision);
        if is_new {
            self.paths = editing::sound_files(&cx.assets.folder).unwrap_or_default();
            self.import = self.paths.is_empty().then(|| import(cx)).flatten();
        }
        let unlisted = self.created.iter().filter(|path| !self.paths.contains(path));
        let mut sources = Vec::new();
        for path in self.paths.iter().chain(unlisted) {
            if cx.files.exists(path) {
                sources.push((path.clone(), cx.files.get::<SoundFile>(path)));
            }
        }
        if is_new || sources != self.sources {
            self.sources = sources;
            self.compile();
        }
    }

    fn compile(&mut self) {
        let (mut library, mut mistakes) = (Library::default(), Vec::new());
        for (path, source) in &self.sources {
            match source {
                Ok(file) => library.files.push((path.clone(), SoundFile::clone(file))),
                Err(mistake) => mistakes.push(mistake.clone()),
            }
        }
        if let Some(import) = self.import.clone().filter(|_| self.is_imported()) {
            library.files.push(("PICO-8".into(), import));
        }
        match library.link() {
            Ok(linked) => self.linked = linked,
            // A file that can't be read explains any name that is missing.
            Err(mistake) if mistakes.is_empty() => mistakes.push(mistake),
            Err(_) => {}
        }
        self.playback.with(|player| player.set_bank(&self.linked.bank));
        (self.library, self.mistakes) = (library.into(), mistakes);
    }

    pub fn is_imported(&self) -> bool {
        self.sources.is_empty() && self.import.is_some()
    }

    /// The effect that is open, and its name.
    pub fn chosen_effect(&self) -> Option<(Effect, String)> {
        let name = self.effect.clone()?;
        Some((self.library.effect(&name)?, name))
    }

    pub fn has_files(&self) -> bool {
        !self.sources.is_empty() || self.is_imported()
    }

    pub fn copy_import(&mut self, cx: &mut Context) {
        if let Some(file) = self.import.clone() {
            let outcome =
                self.put(cx, &cx.assets.folder.join(IMPORT), "copying the cart's sound", file);
            self.finish_edit(cx, outcome);
        }
    }

    /// Makes a change to any of the files, or says why not. `label` ends the words "Undo ...".
    pub fn edit(
        &mut self,
        cx: &mut Context,
        label: &str,
        change: impl FnOnce(&mut Library) -> Result<(), String>,
    ) -> bool {
        let changed = match self.is_imported() {
            true => Err("a PICO-8 cart is not changed here; make a copy to edit".into()),
            false => self.library.changed(change),
        };
        let outcome = changed.and_then(|library| {
            library.files.into_iter().try_for_each(|(path, file)| self.put(cx, &path, label, file))
        });
        self.finish_edit(cx, outcome)
    }

    /// The same, for a change that has to reach each use of a name.
    pub fn edit_everywhere(
        &mut self,
        cx: &mut Context,
        label: &str,
        change: impl FnOnce(&mut Library) -> Result<(), String>,
    ) -> bool {
        let has_unread = self.sources.iter().any(|(_, source)| source.is_err());
        self.edit(cx, label, |library| match has_unread {
            true => Err("the file with a mistake may use that name; mend it first".into()),
            false => change(library),
        })
    }

    fn put(
        &mut self,
        cx: &mut Context,
        path: &Path,
        label: &str,
        file: SoundFile,
    ) -> Result<(), String> {
        if self.sources.iter().any(|(known, source)| known == path && source.is_ok()) {
            return cx.files.put(path, label, file);
        }
        if !self.created.iter().any(|created| created == path) {
            self.created.push(path.into());
        }
        // It must not take the place of a file that has only just appeared.
        cx.files.create(path, label, file)
    }

    /// Returns whether the edit was made.
    fn finish_edit(&mut self, cx: &mut Context, outcome: Result<(), String>) -> bool {
        self.refresh(cx);
        if let Err(reason) = &outcome {
            cx.warn(format!("Not done: {reason}"));
        }
        outcome.is_ok()
    }

    /// The file for a new effect or a new piece: `near` or another of that sort, or else any.
    pub fn file_for_new(&self, cx: &Context, is_music: bool, near: Option<&Path>) -> PathBuf {
        let name = if is_music { "music.sound" } else { "effects.sound" };
        let suits = |(path, file): &&(PathBuf, SoundFile)| {
            path.ends_with(name) || file.pieces().is_empty() != is_music
        };
        let files = &self.library.files;
        let near = files.iter().find(|(path, _)| Some(&**path) == near);
        let home = near.filter(suits).or(files.iter().find(suits)).or(near).or(files.first());
        home.map_or_else(|| cx.assets.folder.join(name), |(path, _)| path.clone())
    }

    pub fn heads(&self) -> Heads {
        self.playback.with(|player| player.heads())
    }

    pub fn play_effect(&self, name: &str, first: usize) {
        if let Some(number) = self.linked.effect(name) {
            self.playback.with(|player| player.play_effect(number, first as u8));
        }
    }

    /// The note that an effect has got to, by itself or in the music.
    pub fn head_of(&self, name: &str) -> Option<u8> {
        let (number, heads) = (self.linked.effect(name)?, self.heads());
        if let Some((playing, note)) = heads.effect {
            return (playing == number).then_some(note);
        }
        let sounds = self.linked.bank.patterns[usize::from(heads.music?.0)].sounds();
        heads.notes[sounds.iter().position(|&sound| sound == Some(number))?]
    }
}

/// With no sound file, any sound that the assets have is a PICO-8 cart's.
fn import(cx: &Context) -> Option<SoundFile> {
    let is_cart = |path: &PathBuf| {
        let name = path.to_string_lossy().to_lowercase();
        name.ends_with(".p8") || name.ends_with(".p8.png")
    };
    let packed = &cx.assets.compiled.as_ref()?.pack.sound;
    if !cx.assets.files.iter().any(is_cart) || Bank::decode(packed) == Bank::default() {
        return None;
    }
    SoundFile::decode(Path::new(IMPORT), recre8_assets::sound::to_text(packed).as_bytes()).ok()
}
