//! The numbers that a pack's chunks are made of.

use alloc::vec::Vec;

/// Takes numbers off the front of a chunk.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn words(&mut self, count: usize) -> Option<impl Iterator<Item = u16> + use<'a>> {
        Some(
            self.bytes(count.checked_mul(2)?)?
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(u16::from_le_bytes),
        )
    }

    /// Reads records to the end of the chunk.
    pub fn records<T>(mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut records = Vec::new();
        while !self.0.is_empty() {
            records.push(read(&mut self)?);
        }
        Some(records)
    }
}

pub(super) fn put_words(to: &mut Vec<u8>, words: impl IntoIterator<Item = u16>) {
    for word in words {
        to.extend_from_slice(&word.to_le_bytes());
    }
}
