//! Naming and flagging sprites.
//!
//! The file gives flags to names. So that any one cell can have a flag, the cells that have no name of
//! their own are listed under one for the flag, as in `solid_tiles = { at = [5, 9], flags = ["solid"] }`.

use std::collections::BTreeSet;
use std::path::Path;

use recre8_assets::Item as Constant;
use recre8_assets::editing::{identifier, numbered};
use toml_edit::{Array, InlineTable, Item, Value};

use super::tables::{self, lengthen, list, retain, set, shorten, table, unset};
use super::{Manifest, Named};
use crate::files::file_name;

/// The entry that keeps other pictures out of cells that were erased.
const RESERVED: &str = "reserved_cells";

impl Named {
    /// Whether it is only there to give cells a flag or to reserve them, and is no sprite's name.
    pub(crate) fn is_bookkeeping(&self) -> bool {
        let name = self.name.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end_matches('_');
        let is_for_flag = matches!(&self.flags[..], [flag] if name == tiles_of(flag));
        self.is_list
            && self.cells == [1, 1]
            && (is_for_flag || name == RESERVED && self.flags.is_empty())
    }
}

fn tiles_of(flag: &str) -> String {
    format!("{flag}_tiles")
}

impl Manifest {
    /// The constant that a sprite's name makes, or why it can't be used. `replaced` is the name that it
    /// would take the place of, and `others` are the constants of the other files.
    pub(crate) fn check_name(
        &self,
        name: &str,
        replaced: Option<&str>,
        others: &[&Constant],
    ) -> Result<String, String> {
        let constant = constant_of(name)?;
        let mut names = self.sprites().iter().filter(|it| Some(&*it.name) != replaced);
        let path = format!("sprites::{constant}");
        if let Some(same) = names.find(|it| identifier(&it.name).as_ref() == Some(&constant)) {
            return Err(format!("{:?} is {path} already. Choose another name.", same.name));
        }
        match others.iter().find(|item| item.path == path) {
            Some(item) => {
                let file = file_name(&item.file);
                Err(format!("{file} is {path} already. Choose another name."))
            }
            None => Ok(constant),
        }
    }

    /// Names sprites of a size in cells. Several make an array. The name has been checked.
    pub fn add_name(&mut self, name: &str, numbers: &[u8], cells: [u8; 2]) {
        let mut entry = Item::Value(at(numbers, false));
        if cells != [1, 1] {
            lengthen(&mut entry);
            set(&mut entry, "cells", list(&cells));
        }
        self.change(|document| drop(table(document, "sprites").insert(name, entry)));
    }

    /// The new name has been checked.
    pub fn rename(&mut self, old: &str, new: &str) {
        self.change(|document| tables::rename(table(document, "sprites"), old, new));
    }

    /// Takes a name away. Its sprites keep their flags.
    pub fn remove_name(&mut self, name: &str) {
        let Some(named) = self.named(name).cloned() else { return };
        self.change(|document| tables::remove(document, "sprites", name));
        for flag in &named.flags {
            self.set_flag(&Vec::from_iter(named.covered()), flag, true);
        }
    }

    /// Changes which sprites a name stands for.
    pub fn set_numbers(&mut self, name: &str, numbers: &[u8]) {
        self.set_at(name, at(numbers, false));
    }

    /// Gives a bit a name, or says why not.
    pub fn add_flag(&mut self, name: &str, bit: u8) -> Result<(), String> {
        let constant = constant_of(name)?;
        if self.mask_of(name) != 0 {
            return Err(format!("There is a flags::{constant} already. Choose another name."));
        }
        self.change(|document| drop(table(document, "flags").insert(name, i64::from(bit).into())));
        Ok(())
    }

    /// Turns a flag on or off for some cells, and for no others.
    pub fn set_flag(&mut self, cells: &[u8], flag: &str, is_on: bool) {
        let (mask, cells) = (self.mask_of(flag), BTreeSet::from_iter(cells.iter().copied()));
        if is_on {
            return self.raise(&cells, flag);
        }
        let has_it = |named: &&Named| {
            named.flags.iter().any(|it| self.mask_of(it) == mask)
                && named.covered().any(|it| cells.contains(&it))
        };
        let mut still_flagged = BTreeSet::new();
        for named in Vec::from_iter(self.sprites().iter().filter(has_it).cloned()) {
            let rest = Vec::from_iter(named.covered().filter(|cell| !cells.contains(cell)));
            if !named.is_bookkeeping() {
                self.take_flag_from(&named.name, mask);
                still_flagged.extend(rest);
            } else if rest.is_empty() {
                self.change(|document| tables::remove(document, "sprites", &named.name));
            } else {
                self.set_at(&named.name, list(&rest));
            }
        }
        self.raise(&still_flagged, flag);
    }

    /// Keeps other pictures out of some blank cells.
    pub(crate) fn reserve(&mut self, cells: &[u8]) {
        self.list_cells(cells, None);
    }

    /// Sets a key of a picture's entry. `name` is for a picture that has none yet.
    pub(crate) fn set_picture(&mut self, file: &Path, name: &str, key: &str, value: Value) {
        let name = self.picture(file).map_or(name, |(name, _)| name).to_owned();
        self.change(|document| {
            let pictures = table(document, "pictures");
            set(pictures.entry(&name).or_insert(InlineTable::new().into()), key, value);
        });
    }

    /// Lists a CSV map under `[maps]`, unless it is there. `layers` are the names of its files.
    pub(crate) fn list_map(&mut self, name: &str, layers: &[String]) {
        self.change(|document| {
            let entry = InlineTable::from_iter([("layers", Array::from_iter(layers))]);
            table(document, "maps").entry(name).or_insert(entry.into());
        });
    }

    fn named(&self, name: &str) -> Option<&Named> {
        self.sprites().iter().find(|named| named.name == name)
    }

    fn raise(&mut self, cells: &BTreeSet<u8>, flag: &str) {
        let mask = self.mask_of(flag);
        let lacking =
            Vec::from_iter(cells.iter().copied().filter(|&it| self.flags_of(it) & mask == 0));
        if lacking.is_empty() || mask == 0 {
            return;
        }
        let is_theirs =
            |it: &&Named| !it.is_bookkeeping() && BTreeSet::from_iter(it.covered()) == *cells;
        match self.sprites().iter().find(is_theirs).map(|named| named.name.clone()) {
            Some(name) => self.change_entry(&name, |entry| {
                lengthen(entry);
                let mut flags =
                    entry.get("flags").and_then(Item::as_array).cloned().unwrap_or_default();
                flags.push(flag);
                set(entry, "flags", flags.into());
            }),
            None => self.list_cells(&lacking, Some(flag)),
        }
    }

    fn take_flag_from(&mut self, name: &str, mask: u8) {
        let before = self.clone();
        self.change_entry(name, |entry| {
            let Some(flags) = entry.get_mut("flags").and_then(Item::as_array_mut) else { return };
            retain(flags, |it| it.as_str().is_none_or(|it| before.mask_of(it) != mask));
            if flags.is_empty() {
                unset(entry, "flags");
                shorten(entry);
            }
        });
    }

    /// Adds cells to the list of those that have a flag, or to that of the reserved ones.
    fn list_cells(&mut self, cells: &[u8], flag: Option<&str>) {
        let is_the_list =
            |it: &&Named| it.is_bookkeeping() && it.flags.first().map(|it| &**it) == flag;
        if let Some(known) = self.sprites().iter().find(is_the_list).cloned() {
            let all = BTreeSet::from_iter(known.numbers.iter().chain(cells).copied());
            return self.set_at(&known.name, list(&Vec::from_iter(all)));
        }
        let is_free = |name: &str| self.check_name(name, None, &[]).is_ok();
        let name = numbered(&flag.map_or(RESERVED.into(), tiles_of), is_free);
        let mut entry = Item::Value(at(cells, true));
        if let Some(flag) = flag {
            lengthen(&mut entry);
            set(&mut entry, "flags", Array::from_iter([flag]).into());
        }
        self.change(|document| drop(table(document, "sprites").insert(&name, entry)));
    }

    fn set_at(&mut self, name: &str, numbers: Value) {
        self.change_entry(name, |entry| {
            let was_short = !entry.is_table_like();
            lengthen(entry);
            set(entry, "at", numbers);
            if was_short {
                shorten(entry);
            }
        });
    }

    fn change_entry(&mut self, name: &str, change: impl FnOnce(&mut Item)) {
        self.change(|document| {
            if let Some(entry) = table(document, "sprites").get_mut(name) {
                change(entry);
            }
        });
    }
}

fn at(numbers: &[u8], is_list: bool) -> Value {
    match numbers {
        &[only] if !is_list => i64::from(only).into(),
        _ => list(numbers),
    }
}

fn constant_of(name: &str) -> Result<String, String> {
    identifier(name)
        .ok_or_else(|| format!("{name:?} makes no Rust name. Give it a letter or a digit."))
}
