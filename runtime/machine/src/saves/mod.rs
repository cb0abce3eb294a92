//! Keeping a cart's save between runs, the same way on a disk and in a browser.
//!
//! A front end gives a [`Store`], which only reads and writes bytes. The [`Keeper`] decides what goes in
//! it, so that no damaged file, second window or other game costs a player their save.
//!
//! This module is for Recre8's own front ends, and may change in any release.

mod container;
mod keeper;
mod merge;

pub use container::{MAX_SEALED_BYTES, Unreadable, seal, unseal};
pub use keeper::{Entry, Keeper, Owner, Store};
pub(crate) use merge::merge;
