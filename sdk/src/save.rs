//! The save, as named values.
//!
//! The host keeps plain bytes. The SDK fills them with the line `version 1`, then a line for each value:
//! its name as a JSON string, a tab, and its JSON. JSON says what type it holds, so a value whose type
//! has changed since is found out, and is never misread.

use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Context;

const HEADER: &[u8] = b"version 1\n";

/// The save: up to 64 KiB of named values that outlast a run. It starts empty in tests.
impl Context<'_> {
    /// The value saved as `name`, unless there is none or it is not a `T`.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn game_over(ctx: &mut Context, score: u32) {
    /// let best: u32 = ctx.load("best").unwrap_or(0);
    /// ctx.save("best", &best.max(score));
    /// # }
    /// ```
    #[must_use]
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let (save, prefix) = (self.whole_save(), prefix(name));
        serde_json::from_slice(lines(&save)?.find_map(|line| line.strip_prefix(&prefix[..]))?).ok()
    }

    /// Saves `value` as `name`: a number, a `String`, an array, a tuple, or any type of your own that
    /// derives serde's traits. It is on disk within a second.
    ///
    /// Returns whether it was saved. If not, the save is as it was, and the log says why.
    pub fn save<T: Serialize + DeserializeOwned>(&mut self, name: &str, value: &T) -> bool {
        match serde_json::to_vec(value) {
            Ok(json) if serde_json::from_slice::<T>(&json).is_ok() => {
                self.replace_line(name, Some(&json))
            }
            Ok(_) => self.refuse(name, "it would not load again; a float must be finite"),
            Err(_) => {
                self.refuse(name, "JSON can't hold it; a map's keys must be strings or numbers")
            }
        }
    }

    /// Removes the value saved as `name`.
    pub fn forget(&mut self, name: &str) {
        self.replace_line(name, None);
    }

    fn replace_line(&mut self, name: &str, json: Option<&[u8]>) -> bool {
        let (old, prefix) = (self.whole_save(), prefix(name));
        let Some(old_lines) = lines(&old) else {
            return self.refuse(name, "the save is from a newer version of this cart");
        };
        let mut new = HEADER.to_vec();
        for line in old_lines.filter(|line| !line.starts_with(&prefix)) {
            new.extend_from_slice(line);
        }
        if let Some(json) = json {
            new.extend_from_slice(&[&prefix[..], json, b"\n"].concat());
        }
        self.host.write_save(&new) != 0
            || self.refuse(name, "the save would pass 64 KiB; save less")
    }

    fn refuse(&mut self, name: &str, reason: &str) -> bool {
        self.log(format_args!("`{name}` was not saved: {reason}"));
        false
    }

    fn whole_save(&self) -> Vec<u8> {
        let mut save = vec![0; self.host.read_save(&mut []) as usize];
        self.host.read_save(&mut save);
        save
    }
}

fn prefix(name: &str) -> Vec<u8> {
    let mut prefix = serde_json::to_vec(name).unwrap_or_default();
    prefix.push(b'\t');
    prefix
}

/// The values' lines with their ends, unless the save is in another layout.
fn lines(save: &[u8]) -> Option<impl Iterator<Item = &[u8]>> {
    let values = if save.is_empty() { save } else { save.strip_prefix(HEADER)? };
    Some(values.split_inclusive(|&byte| byte == b'\n'))
}
