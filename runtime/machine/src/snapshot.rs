use std::sync::Arc;

use crate::sheet::Sheet;
use crate::{Hardware, ProgramState, SCREEN_PIXELS};

/// All of a machine between two ticks: the cart, the screen and draw state, the sheet and map, random
/// numbers, pads, the sound sequencer and the save.
#[derive(Clone)]
pub struct Snapshot {
    pub(crate) hardware: Hardware,
    pub(crate) program: ProgramState,
    pub(crate) budget_used: Option<f32>,
}

impl Snapshot {
    /// About how much memory it takes, less what it shares with `earlier`.
    pub(crate) fn own_bytes(&self, earlier: Option<&Self>) -> usize {
        let (now, before) = (&self.hardware, earlier.map(|earlier| &earlier.hardware));
        let shares_sheet =
            before.is_some_and(|before| Arc::ptr_eq(&before.sheet.pixels, &now.sheet.pixels));
        let shares_save = before.is_some_and(|before| Arc::ptr_eq(&before.save, &now.save));
        size_of::<Self>()
            + SCREEN_PIXELS
            + self.program.own_bytes()
            + now.map.own_bytes(before.map(|before| &before.map))
            + if shares_sheet { 0 } else { Sheet::OWN_BYTES }
            + if shares_save { 0 } else { now.save.len() }
    }
}
