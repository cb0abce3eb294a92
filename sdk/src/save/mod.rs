//! The save, as named values.

mod exact;
mod types;
mod values;

use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Context;
pub(crate) use types::saved_as;
pub(crate) use values::Values;

/// JSON that loads as `value` again, or why there is none.
fn to_json<T: Serialize + DeserializeOwned>(value: &T) -> Result<Vec<u8>, &'static str> {
    let json = to_exact_json(value)?;
    match serde_json::from_slice::<T>(&json) {
        Ok(_) => Ok(json),
        Err(_) => Err("it would not load again; check its `Deserialize`"),
    }
}

/// The same, for a type that need not load as itself.
pub(crate) fn to_exact_json(value: &impl Serialize) -> Result<Vec<u8>, &'static str> {
    let json = serde_json::to_vec(value)
        .map_err(|_| "JSON can't hold it; a map's keys must be strings or numbers")?;
    if exact::is_exact(value) {
        Ok(json)
    } else {
        Err("a float must be finite, and a `Some` can't hold `None` or `()`")
    }
}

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
        serde_json::from_slice(self.saved_values()?.get(name)?).ok()
    }

    /// Saves `value` as `name`: a number, a `String`, a [`Vec2`](crate::Vec2), a [`Rect`](crate::Rect),
    /// an array, a tuple, or any type of your own that derives serde's traits. It is on disk within a second.
    ///
    /// Returns whether it was saved. If not, the save is as it was, and the log says why.
    pub fn save<T: Serialize + DeserializeOwned>(&mut self, name: &str, value: &T) -> bool {
        match to_json(value) {
            Ok(json) => self.change_save(name, Some(&json)),
            Err(reason) => self.refuse(name, reason),
        }
    }

    /// Removes the value saved as `name`.
    pub fn forget(&mut self, name: &str) {
        self.change_save(name, None);
    }

    /// Hands the host what has changed, if anything has.
    pub(crate) fn write_save(&mut self) {
        if let Some(Some(values)) = self.saved.get_mut()
            && let Some(bytes) = values.take_changed()
        {
            self.host.write_save(&bytes);
        }
    }

    fn change_save(&mut self, name: &str, json: Option<&[u8]>) -> bool {
        self.saved_values();
        let Some(Some(values)) = self.saved.get_mut() else {
            return self.refuse(name, "the save is from a newer version of this cart");
        };
        if !values.set(name, json) {
            return self.refuse(name, "the save would pass 64 KiB; save less");
        }
        if !self.writes_save_once {
            self.write_save();
        }
        true
    }

    fn refuse(&mut self, name: &str, reason: &str) -> bool {
        self.log(format_args!("`{name}` was not saved: {reason}"));
        false
    }

    /// `None` if the save is in another layout.
    fn saved_values(&self) -> Option<&Values> {
        let read = || {
            let mut save = alloc::vec![0; self.host.read_save(&mut []) as usize];
            self.host.read_save(&mut save);
            Values::parse(save)
        };
        self.saved.get_or_init(read).as_ref()
    }
}
