//! What a wasm cart and a cartridge may use.

/// The largest wasm file, with its code and data.
pub const MAX_WASM_BYTES: usize = 4 << 20;
/// The most memory that a cart can grow to.
pub const MAX_MEMORY_BYTES: usize = 16 << 20;
/// The most wasm instructions in one tick, as wasmi counts them. It is counted and not timed, so a cart
/// that fits on one computer fits on all.
pub const TICK_INSTRUCTIONS: u64 = 40_000_000;
/// The most work that a cart can ask of the console in one tick, in pixels drawn: about 4,000 screens.
pub const TICK_HOST_WORK: u64 = 64 << 20;
/// Power-on may use this many ticks' worth of both.
pub const BOOT_TICKS: u64 = 3;
/// The largest cartridge file.
pub const MAX_CARTRIDGE_BYTES: usize = 32 << 20;
/// The most that a cartridge may hold once it is decompressed.
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// The most source files in a cartridge.
pub const MAX_SOURCE_FILES: usize = 10_000;
