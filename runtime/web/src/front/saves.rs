//! The page's requests about the player's save.

#![allow(unsafe_code, reason = "naming an export is unsafe")]

use std::cell::RefCell;

use recre8_machine::saves::{Keeper, Owner, seal, unseal};

use super::storage::LocalStorage;
use crate::bridge::{report, take_parts, take_texts};

#[derive(Default)]
struct Saves {
    /// `None` where the storage can't be read.
    keeper: Option<Keeper<LocalStorage>>,
    latest: Vec<u8>,
    is_unwritten: bool,
    /// Whether `latest` comes from a file, and the stored save has yet to be set aside for it.
    is_imported: bool,
}

thread_local! {
    static SAVES: RefCell<Saves> = RefCell::default();
}

impl Saves {
    fn write(&mut self) {
        let write = if self.is_imported { Keeper::replace } else { Keeper::write };
        let is_written =
            self.keeper.as_mut().is_some_and(|keeper| write(keeper, &self.latest).is_ok());
        self.is_unwritten = !is_written;
        self.is_imported &= !is_written;
        report(if is_written { "saved" } else { "not_saved" }, []);
        self.pass_on_notices();
    }

    fn pass_on_notices(&mut self) {
        for notice in self.keeper.iter_mut().flat_map(Keeper::take_notices) {
            report("notice", notice);
        }
    }
}

/// Takes the cart's id, title and author.
#[unsafe(no_mangle)]
extern "C" fn open_save() {
    let [id, title, author] = take_texts();
    let keeper = Keeper::open(LocalStorage, &id, Some(Owner::new(&title, &author))).ok();
    let latest = keeper.as_ref().map(|keeper| keeper.save().into()).unwrap_or_default();
    let mut saves = Saves { keeper, latest, ..Saves::default() };
    saves.pass_on_notices();
    SAVES.set(saves);
}

/// Answers with the save that a game should start from.
#[unsafe(no_mangle)]
extern "C" fn get_save() {
    SAVES.with_borrow(|saves| report("answer", &saves.latest));
}

/// Takes the cart's save, for `flush_save` to store.
#[unsafe(no_mangle)]
extern "C" fn set_save() {
    let [save] = take_parts();
    SAVES.with_borrow_mut(|saves| {
        saves.is_unwritten |= saves.latest != save;
        saves.latest = save;
    });
}

#[unsafe(no_mangle)]
extern "C" fn flush_save() {
    SAVES.with_borrow_mut(|saves| {
        if saves.is_unwritten {
            saves.write();
        }
    });
}

/// Answers with the save as a file, if the game has one.
#[unsafe(no_mangle)]
extern "C" fn export_save() {
    SAVES.with_borrow(|saves| {
        if !saves.latest.is_empty() {
            report("answer", seal(&saves.latest));
        }
    });
}

/// Answers with the save that was set aside last as a file, if there is one.
#[unsafe(no_mangle)]
extern "C" fn export_kept_save() {
    if let Some(save) = SAVES.with_borrow(|saves| saves.keeper.as_ref()?.last_kept()) {
        report("answer", seal(&save));
    }
}

/// Takes a file, and makes it the save. Answers only if it can't, with the end of "the save ...".
#[unsafe(no_mangle)]
extern "C" fn import_save() {
    let [file] = take_parts();
    match unseal(&file) {
        Ok(save) => SAVES.with_borrow_mut(|saves| {
            (saves.latest, saves.is_imported) = (save.into(), true);
            saves.write();
        }),
        Err(problem) => report("answer", problem.to_string()),
    }
}
