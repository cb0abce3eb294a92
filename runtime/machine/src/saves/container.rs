//! A save as it is stored: `R8SV`, a version byte, the save's CRC-32 as a little-endian `u32`, and the save.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use recre8::MAX_SAVE_BYTES;

/// With no table, which would add 20 KiB to every web page.
pub(super) const CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const MAGIC: &[u8] = b"R8SV";
const VERSION: u8 = 1;

/// The most bytes that [`seal`] gives.
pub const MAX_SEALED_BYTES: usize = MAGIC.len() + 5 + MAX_SAVE_BYTES;

/// Why stored bytes give no save. It reads as the end of "the save ...".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// It is cut or altered, or was never a save.
    #[error("is damaged")]
    Damaged,
    /// It is in a later version of the format.
    #[error("is from a newer Recre8")]
    Newer,
}

/// `save` with its version and its checksum.
#[must_use]
pub fn seal(save: &[u8]) -> Vec<u8> {
    [MAGIC, &[VERSION], &CRC_32.checksum(save).to_le_bytes(), save].concat()
}

/// The save that [`seal`] was given.
///
/// # Errors
///
/// If `sealed` is not what this version of it gave.
pub fn unseal(sealed: &[u8]) -> Result<&[u8], Unreadable> {
    match sealed.strip_prefix(MAGIC) {
        Some(&[VERSION, a, b, c, d, ref save @ ..])
            if save.len() <= MAX_SAVE_BYTES
                && u32::from_le_bytes([a, b, c, d]) == CRC_32.checksum(save) =>
        {
            Ok(save)
        }
        Some([version, ..]) if *version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
