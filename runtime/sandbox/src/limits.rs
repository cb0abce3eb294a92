//! What a wasm cart and a cartridge may use.

pub use recre8_cartridge::limits::{
    BOOT_TICKS, MAX_CARTRIDGE_BYTES, MAX_MEMORY_BYTES, MAX_SOURCE_FILES, MAX_UNPACKED_BYTES,
    MAX_WASM_BYTES, TICK_HOST_WORK, TICK_INSTRUCTIONS,
};

/// What a host call costs before it does anything, and for each byte that it is lent, in pixels.
pub(crate) const CALL_WORK: u64 = 64;
pub(crate) const BYTE_WORK: u64 = 8;
pub(crate) const MAX_CALL_DEPTH: usize = 10_000;
pub(crate) const MAX_VALUE_STACK_BYTES: usize = 8 << 20;
pub(crate) const MAX_TABLES: usize = 4;
pub(crate) const MAX_TABLE_ELEMENTS: usize = 100_000;
pub(crate) const MAX_LOCALS: u64 = 2_000_000;
