//! All of a project's sound files together. They share their names, and the cart's 64 places.

use std::path::{Path, PathBuf};

use recre8::host::bank::INSTRUMENTS;
use recre8_assets::editing::identifier;
use recre8_assets::sound::editing::{self, EffectOutline, Numbered, PieceOutline};

use super::effect::Effect;
use super::file::{MusicEdit, SoundFile, uses, without_place};

/// The sound files of one project, in the order that a build reads them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    /// Each with its path.
    pub files: Vec<(PathBuf, SoundFile)>,
}

impl Library {
    /// Compiles them, as a build would.
    pub fn link(&self) -> Result<Numbered, String> {
        editing::link(self.files.iter().map(|(path, file)| (&**path, file.text())))
            .map_err(|mistake| mistake.to_string())
    }

    /// The library after `change`, unless that fails or would break a build that works now.
    pub fn changed(
        &self,
        change: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<Self, String> {
        let mut changed = self.clone();
        change(&mut changed)?;
        match changed.link() {
            Err(mistake) if self.link().is_ok() => Err(without_place(&mistake)),
            _ => Ok(changed),
        }
    }

    /// Every effect and instrument.
    pub fn effects(&self) -> impl Iterator<Item = &EffectOutline> {
        self.files.iter().flat_map(|(_, file)| file.effects())
    }

    /// Every piece of music.
    pub fn pieces(&self) -> impl Iterator<Item = &PieceOutline> {
        self.files.iter().flat_map(|(_, file)| file.pieces())
    }

    /// The effect of that name.
    pub fn effect(&self, name: &str) -> Option<Effect> {
        self.files.iter().find_map(|(_, file)| file.effect(name))
    }

    /// The piece of that name.
    pub fn piece(&self, name: &str) -> Option<&PieceOutline> {
        self.pieces().find(|piece| piece.name == name)
    }

    /// The effects that a note may have as its wave. An imported cart's have numbers to say so.
    pub fn instruments(&self) -> impl Iterator<Item = &str> {
        let can_be =
            |it: &&EffectOutline| it.is_instrument || it.at.is_some_and(|at| at < INSTRUMENTS);
        self.effects().filter(can_be).map(|effect| &*effect.name)
    }

    /// Whether the effect of that name is new since `before`, or has changed.
    pub(crate) fn has_changed(&self, before: &Self, effect: &str) -> bool {
        self.effect(effect) != before.effect(effect)
    }

    /// The pieces that play an effect, and the effects that have it as an instrument.
    pub(crate) fn users(&self, name: &str) -> Vec<&str> {
        let pieces = self.pieces().filter(|piece| !uses(piece, name).is_empty());
        pieces.map(|piece| &*piece.name).chain(self.players_of(name)).collect()
    }

    fn players_of(&self, instrument: &str) -> impl Iterator<Item = &str> {
        let plays = move |effect: &&EffectOutline| {
            effect.notes.iter().any(|note| note.instrument.as_deref() == Some(instrument))
        };
        self.effects().filter(plays).map(|effect| &*effect.name)
    }

    /// The file that has an effect.
    pub(crate) fn file_of_effect(&self, name: &str) -> Option<&Path> {
        let has_it = |file: &SoundFile| file.effects().iter().any(|effect| effect.name == name);
        self.files.iter().find(|(_, file)| has_it(file)).map(|(path, _)| &**path)
    }

    /// The file that has a piece.
    pub(crate) fn file_of_piece(&self, name: &str) -> Option<&Path> {
        self.files.iter().find(|(_, file)| file.piece(name).is_some()).map(|(path, _)| &**path)
    }

    /// `stem` if nothing is called that, or else the first of `stem_2`, `stem_3` and so on.
    pub fn free_name(&self, stem: &str) -> String {
        let names = self.effects().map(|it| &it.name).chain(self.pieces().map(|it| &it.name));
        let taken = Vec::from_iter(names.map(|name| as_in_code(name)));
        let numbered = (2..).map(|n| format!("{}_{n}", without_number(stem)));
        let mut candidates = [stem.to_owned()].into_iter().chain(numbered);
        candidates.find(|name| !taken.contains(&as_in_code(name))).unwrap_or_default()
    }

    /// The file at `path`, which is made if there is none.
    pub fn file(&mut self, path: &Path) -> &mut SoundFile {
        let at = self.files.iter().position(|(own, _)| own == path).unwrap_or_else(|| {
            self.files.push((path.into(), SoundFile::default()));
            self.files.len() - 1
        });
        &mut self.files[at].1
    }

    /// Makes the effect of that name into `new`.
    pub fn set_effect(&mut self, name: &str, new: &Effect) -> Result<(), String> {
        self.with_effect(name)?.set_effect(name, new)
    }

    /// Renames an effect, and its uses in every file.
    pub fn rename_effect(&mut self, old: &str, new: &str) -> Result<(), String> {
        check_name(old, new, self.effects().map(|effect| &effect.name))?;
        // Its own file goes first, since that is where the parser looks at a name.
        self.with_effect(old)?.rename_effect(old, new)?;
        self.files.iter_mut().try_for_each(|(_, file)| file.rename_effect(old, new))
    }

    /// Takes an effect out, and out of the music that plays it.
    pub fn remove_effect(&mut self, name: &str) -> Result<(), String> {
        self.check_not_played(name)?;
        self.files.iter_mut().try_for_each(|(_, file)| file.remove_effect(name))
    }

    /// Lets other effects have this one as their wave, or not.
    pub(crate) fn set_instrument(&mut self, name: &str, is_instrument: bool) -> Result<(), String> {
        if !is_instrument {
            self.check_not_played(name)?;
        }
        self.with_effect(name)?.set_instrument(name, is_instrument)
    }

    /// Renames a piece, and the effects that are named after it and that nothing else uses.
    pub(crate) fn rename_piece(&mut self, old: &str, new: &str) -> Result<(), String> {
        check_name(old, new, self.pieces().map(|piece| &piece.name))?;
        let is_own = |name: &&String| self.users(name) == [old];
        let own = Vec::from_iter(self.effects().map(|effect| &effect.name).filter(is_own).cloned());
        for name in own {
            if let Some(ending) = name.strip_prefix(old).filter(|ending| ending.starts_with('_')) {
                self.rename_effect(&name, &self.free_name(&format!("{new}{ending}")))?;
            }
        }
        self.with_piece(old)?.rename_piece(old, new)
    }

    /// Takes a piece out, and leaves its effects.
    pub(crate) fn remove_piece(&mut self, name: &str) -> Result<(), String> {
        self.with_piece(name)?.remove_piece(name)
    }

    /// Changes a piece's patterns.
    pub fn edit_piece(&mut self, name: &str, edit: MusicEdit) -> Result<(), String> {
        self.with_piece(name)?.edit_piece(name, edit)
    }

    fn check_not_played(&self, name: &str) -> Result<(), String> {
        match self.players_of(name).find(|&player| player != name) {
            Some(player) => {
                Err(format!("`{player}` has notes in `{name}`; give them another wave first"))
            }
            None => Ok(()),
        }
    }

    fn with_effect(&mut self, name: &str) -> Result<&mut SoundFile, String> {
        let path = self.file_of_effect(name).ok_or(format!("there is no sound called `{name}`"))?;
        let path = path.to_owned();
        Ok(self.file(&path))
    }

    fn with_piece(&mut self, name: &str) -> Result<&mut SoundFile, String> {
        let path = self.file_of_piece(name).ok_or(format!("there is no music called `{name}`"))?;
        let path = path.to_owned();
        Ok(self.file(&path))
    }
}

/// `jump` for `jump_2`.
pub fn without_number(name: &str) -> &str {
    match name.rsplit_once('_') {
        Some((stem, number)) if number.parse::<u8>().is_ok() => stem,
        _ => name,
    }
}

/// The constant that a name becomes. Two names may become one.
pub fn as_in_code(name: &str) -> String {
    identifier(name).unwrap_or_default()
}

fn check_name<'a>(
    old: &str,
    new: &str,
    mut taken: impl Iterator<Item = &'a String>,
) -> Result<(), String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-".contains(c);
    if new.is_empty() || !new.chars().all(is_plain) {
        return Err(format!("`{new}` is not a name; use the letters a to z, digits and `_`"));
    }
    match taken.find(|name| *name != old && as_in_code(name) == as_in_code(new)) {
        Some(name) => Err(format!("there is already one called `{name}`; choose another name")),
        None => Ok(()),
    }
}
