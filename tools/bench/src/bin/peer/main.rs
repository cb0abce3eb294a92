//! The same scenes through Recre8 and through `pixel8-runtime`, in turn, as a Markdown table.
//!
//! ```text
//! cargo run --release --manifest-path tools/bench/Cargo.toml --target-dir target [WORD]
//! ```
//!
//! A word picks the scenes that have it in their names. It fails if the two consoles should draw the
//! same picture and do not. A missed target is only marked, since a busy computer can cause one.

mod game;
mod memset;
mod scenes;
mod stage;
mod table;

use anyhow::{Result, ensure};

use crate::table::Table;

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "times mean nothing in a debug build; add --release");
    let table = Table::begin(std::env::args().nth(1).unwrap_or_default());
    scenes::with_targets(&table)?;
    game::whole_frames(&table)?;
    game::effects(&table)?;
    scenes::everyday(&table)?;
    memset::fills(&table);
    Ok(())
}
