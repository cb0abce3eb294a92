//! The cartridge format, and what every wasm engine needs to run a cart: its limits, the words for its
//! traps, and a way to reach all of its state.
//!
//! This crate is for Recre8's own crates, and may change in any release. Other programs should use the
//! re-exports in `recre8-sandbox`, which will not.
//!
//! ```
//! use recre8_cartridge::{Cartridge, Details};
//!
//! let mut wasm = b"\0asm\x01\0\0\0".to_vec();
//! Details::new("drift-1", "Drift", "").append_to(&mut wasm);
//! let png = Cartridge::new(wasm, Default::default(), Vec::new()).encode()?;
//! assert_eq!(Details::read(&Cartridge::decode(&png)?.wasm).title, "Drift");
//! # Ok::<(), recre8_cartridge::CartridgeError>(())
//! ```

#[cfg(feature = "files")]
pub mod backtrace;
#[cfg(feature = "files")]
mod details;
#[cfg(feature = "files")]
mod exported;
#[cfg(feature = "files")]
mod format;
pub mod limits;
#[cfg(feature = "files")]
pub mod prepare;
#[cfg(feature = "files")]
mod sections;
mod trap;

#[cfg(feature = "files")]
pub use details::Details;
#[cfg(feature = "files")]
pub use exported::ExportedGame;
#[cfg(feature = "files")]
pub use format::{Cartridge, CartridgeError, SourceFile};
pub use trap::Trap;

/// The settings of the cargo profile that builds wasm to ship, whether a cart or the web's console.
pub const WASM_PROFILE: [&str; 5] =
    ["inherits='release'", "opt-level=3", "lto=true", "codegen-units=1", "strip=true"];
