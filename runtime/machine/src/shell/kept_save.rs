//! The save that outlasts a run. Going back in time, or running ticks again, leaves it be.

use std::sync::Arc;

use crate::saves::merge;

pub(super) struct KeptSave {
    bytes: Arc<[u8]>,
    has_changed: bool,
}

impl KeptSave {
    pub fn new(bytes: &[u8]) -> Self {
        Self { bytes: bytes.into(), has_changed: false }
    }

    pub fn get(&self) -> &[u8] {
        &self.bytes
    }

    pub fn take_changed(&mut self) -> Option<&[u8]> {
        std::mem::take(&mut self.has_changed).then_some(&self.bytes)
    }

    /// Takes the values that the cart changed, from its save `before` to its save `after`. After a
    /// rewind the cart has forgotten some that it saved, and those stay.
    pub fn follow(&mut self, before: &Arc<[u8]>, after: &Arc<[u8]>) {
        if !Arc::ptr_eq(before, after) {
            let is_in_step = Arc::ptr_eq(before, &self.bytes) || *before == self.bytes;
            self.bytes = if is_in_step {
                after.clone()
            } else {
                merge(before, after, &self.bytes).save.into()
            };
            self.has_changed = true;
        }
    }

    /// Takes the save as the cart has left it at power-on.
    pub fn follow_boot(&mut self, after: &Arc<[u8]>) {
        self.has_changed |= *after != self.bytes;
        self.bytes = after.clone();
    }
}
