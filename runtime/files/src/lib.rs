//! Careful file and text handling, shared by the Recre8 tools: atomic writes, reads with a limit,
//! text in whichever encoding an editor saved it, and strangers' text made safe to print.

mod draft;
mod error;
mod read;
#[doc(hidden)]
pub mod terminal;
mod text;
mod write;

pub use error::FileError;
pub use read::{read, read_text};
pub use text::{decode_text, printable};
pub use write::{check_writable, is_stream, write_atomic, write_new, write_numbered};
// For Recre8's own programs, as `terminal` is. They may change in any release.
#[doc(hidden)]
pub use {draft::DRAFT_PREFIX, write::write_program};
