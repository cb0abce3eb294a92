//! What is read from a store as a game starts, and what is written as it saves.

use super::container::{CRC_32, Unreadable, seal, unseal};
use super::merge::merge;

/// One of the things that a [`Store`] holds for each id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    /// The save.
    Save,
    /// Which game the save belongs to.
    Owner,
    /// A save that was set aside, numbered from 1.
    Kept(u32),
}

/// Where saves are kept. Each error is a sentence for the player.
#[allow(clippy::missing_errors_doc, reason = "each fails when the store refuses")]
pub trait Store {
    /// An entry's bytes, if it is there.
    fn read(&self, id: &str, entry: Entry) -> Result<Option<Vec<u8>>, String>;

    /// Replaces or creates an entry, whole or not at all.
    fn write(&mut self, id: &str, entry: Entry, bytes: &[u8]) -> Result<(), String>;

    /// Moves the save to an entry that is not there yet.
    fn move_save(&mut self, id: &str, to: Entry) -> Result<(), String>;

    /// What a player should look for, to find an entry.
    fn name(&self, id: &str, entry: Entry) -> String;

    /// The bytes that stand for `save` here.
    fn encode(&self, save: &[u8]) -> Vec<u8> {
        seal(save)
    }

    /// The save that `stored` stands for.
    fn decode(&self, stored: &[u8]) -> Result<Vec<u8>, Unreadable> {
        unseal(stored).map(Vec::from)
    }
}

/// A game, as far as is needed to tell it from another that claims the same id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owner {
    title: String,
    author: String,
}

impl Owner {
    /// Each is one line, and the author may be empty.
    #[must_use]
    pub fn new(title: &str, author: &str) -> Self {
        Self { title: title.into(), author: author.into() }
    }

    fn encode(&self) -> String {
        format!("version 1\n{}\n{}\n", self.title, self.author)
    }

    fn decode(stored: &[u8]) -> Option<Self> {
        let mut lines = str::from_utf8(stored).ok()?.strip_prefix("version 1\n")?.lines();
        Some(Self::new(lines.next()?, lines.next()?))
    }

    /// The id under which it saves when `id` is another game's.
    fn own_id(&self, id: &str) -> String {
        format!("{id}+{:08x}", CRC_32.checksum(self.encode().as_bytes()))
    }

    /// An author often fills in their name after the first build.
    fn is_same_game(&self, other: &Self) -> bool {
        let is_unsigned = self.author.is_empty() || other.author.is_empty();
        self.title == other.title && (is_unsigned || self.author == other.author)
    }
}

/// Reads and writes one cart's save in a [`Store`], for the length of a run.
pub struct Keeper<S> {
    store: S,
    id: String,
    /// The cart's save as it was read, or last written.
    base: Vec<u8>,
    /// The owner to write down with the first save, and the id to write it under.
    claim: Option<(String, Owner)>,
    /// Where this run keeps another window's save, once it has had to.
    other_window: Option<Entry>,
    notices: Vec<String>,
}

impl<S: Store> Keeper<S> {
    /// Reads the save of the cart `id`. One that is damaged or too new is set aside. If it belongs to
    /// another game than `owner`, this game gets a copy of its own.
    ///
    /// # Errors
    ///
    /// If the store can't be read, in which case nothing must be written to it either.
    pub fn open(store: S, id: &str, owner: Option<Owner>) -> Result<Self, String> {
        let mut keeper = Self {
            store,
            id: id.into(),
            base: Vec::new(),
            claim: None,
            other_window: None,
            notices: Vec::new(),
        };
        let first_owner = keeper.owner_of(id)?;
        keeper.base = keeper.read()?.unwrap_or_default();
        match (owner, first_owner) {
            (Some(owner), Some(first)) if !owner.is_same_game(&first) => {
                keeper.open_copy(owner, first)?;
            }
            (Some(owner), None) => keeper.claim = Some((id.into(), owner)),
            _ => {}
        }
        Ok(keeper)
    }

    /// A game that is retitled again and again must go on from its last title's save, so a new copy
    /// starts from the newest copy. The owner of `ID+` says which that is.
    fn open_copy(&mut self, owner: Owner, mut source: Owner) -> Result<(), String> {
        let id = self.id.clone();
        let (own_id, newest) = (owner.own_id(&id), format!("{id}+"));
        self.id.clone_from(&own_id);
        if let Some(own) = self.read()? {
            self.base = own;
            return Ok(());
        }
        if let Some(last) = self.owner_of(&newest)? {
            self.id = last.own_id(&id);
            if let Some(save) = self.read()? {
                (self.base, source) = (save, last);
            }
        }
        (self.id, self.claim) = (own_id, Some((newest, owner)));
        self.notices.push(format!(
            "this game has the same id as \"{}\", so it saves to a copy of that game's save",
            source.title
        ));
        Ok(())
    }

    fn owner_of(&self, id: &str) -> Result<Option<Owner>, String> {
        Ok(self.store.read(id, Entry::Owner)?.as_deref().and_then(Owner::decode))
    }

    /// The cart's save as it was read, or last written.
    pub fn save(&self) -> &[u8] {
        &self.base
    }

    /// Stores the values that have changed in `save`, beside any that another window has stored since.
    /// If that window changed the same value, its save is set aside.
    ///
    /// # Errors
    ///
    /// If the store refuses. Calling it again tries again.
    pub fn write(&mut self, save: &[u8]) -> Result<(), String> {
        let stored = self.read()?;
        if let Some((id, owner)) = self.claim.clone() {
            // Nothing says whose the stored save is, so it may be another game's, and a copy is kept.
            if let Some(stored) = &stored
                && !stored.is_empty()
                && *stored == self.base
            {
                self.set_aside_once(stored)?;
            }
            self.store.write(&id, Entry::Owner, owner.encode().as_bytes())?;
            self.claim = None;
        }
        let theirs = stored.unwrap_or_else(|| self.base.clone());
        let merged = merge(&self.base, save, &theirs);
        if merged.has_overridden {
            self.keep_other_windows(&theirs)?;
        }
        self.keep(Entry::Save, &merged.save)?;
        self.base = save.into();
        Ok(())
    }

    /// Makes `save` the whole of the stored save, and sets aside the one that was there.
    ///
    /// # Errors
    ///
    /// If the store refuses.
    pub fn replace(&mut self, save: &[u8]) -> Result<(), String> {
        if let Some(stored) = self.read()?.filter(|stored| stored != save) {
            self.set_aside_once(&stored)?;
        }
        self.keep(Entry::Save, save)?;
        self.base = save.into();
        Ok(())
    }

    /// The save that was set aside last, if there is one that can be read.
    pub fn last_kept(&self) -> Option<Vec<u8>> {
        let kept = (1..).map_while(|number| self.store.read(&self.id, Entry::Kept(number)).ok()?);
        kept.filter_map(|stored| self.store.decode(&stored).ok()).last()
    }

    /// What the player should be told, once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn read(&mut self) -> Result<Option<Vec<u8>>, String> {
        let Some(stored) = self.store.read(&self.id, Entry::Save)? else { return Ok(None) };
        let problem = match self.store.decode(&stored) {
            Ok(save) => return Ok(Some(save)),
            Err(problem) => problem,
        };
        let aside = self.free_entry()?;
        self.store.move_save(&self.id, aside).map_err(|error| {
            let name = self.store.name(&self.id, Entry::Save);
            format!("{name} {problem}, and can't be set aside ({error}); move it away")
        })?;
        let name = self.store.name(&self.id, aside);
        self.notices
            .push(format!("the save {problem}, so the game starts afresh; it is kept as {name}"));
        Ok(None)
    }

    /// A write that fails is tried again and again, and a copy for each try would fill the store.
    fn set_aside_once(&mut self, save: &[u8]) -> Result<(), String> {
        if self.last_kept().as_deref() == Some(save) {
            return Ok(());
        }
        self.keep(self.free_entry()?, save)
    }

    /// Two windows that both save on every tick would fill the store, so a run uses one entry.
    fn keep_other_windows(&mut self, theirs: &[u8]) -> Result<(), String> {
        let entry = match self.other_window {
            Some(entry) => entry,
            None => self.free_entry()?,
        };
        self.keep(entry, theirs)?;
        if self.other_window.replace(entry).is_none() {
            self.notices.push(format!(
                "another window of this game saved the same thing; its save is kept as {}",
                self.store.name(&self.id, entry)
            ));
        }
        Ok(())
    }

    fn keep(&mut self, entry: Entry, save: &[u8]) -> Result<(), String> {
        let bytes = self.store.encode(save);
        self.store.write(&self.id, entry, &bytes)
    }

    fn free_entry(&self) -> Result<Entry, String> {
        let mut number = 1;
        while self.store.read(&self.id, Entry::Kept(number))?.is_some() {
            number += 1;
        }
        Ok(Entry::Kept(number))
    }
}
