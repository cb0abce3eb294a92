//! A layer's cells with their repeats taken out, so that many large maps fit in a cart.

use alloc::vec;
use alloc::vec::Vec;

use super::bytes::{Reader, put_words};
use crate::map::Cell;

/// Marks a step that copies earlier cells. The other bits of a step's first word count its cells.
const COPY: u16 = 1 << 15;
const MAX_COUNT: usize = COPY as usize - 1;
/// A copy takes two words, and the step after it a third.
const MIN_COPY: usize = 4;

/// The cells of one layer, row by row, as steps: either a count and that many cells, or a count
/// with its top bit set and how far back to copy them from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedCells(Vec<u16>);

enum Step<'a> {
    Plain(&'a [u16]),
    Copy { count: usize, distance: usize },
}

impl PackedCells {
    /// Packs cells.
    #[must_use]
    pub fn new(cells: &[Cell]) -> Self {
        let cells = Vec::from_iter(cells.iter().map(|cell| cell.bits()));
        let mut words = Vec::new();
        // Where each run of `MIN_COPY` cells was last seen, by its hash.
        let mut seen = vec![0; 1 << 12];
        let (mut at, mut plain_from) = (0, 0);
        while at + MIN_COPY <= cells.len() {
            let run = u64::from(cells[at]) << 48
                | u64::from(cells[at + 1]) << 32
                | u64::from(cells[at + 2]) << 16
                | u64::from(cells[at + 3]);
            let slot = &mut seen[(run.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52) as usize];
            let (distance, mut count) = (at - *slot, 0);
            *slot = at;
            if 0 < distance && distance <= usize::from(u16::MAX) {
                while count < MAX_COUNT
                    && at + count < cells.len()
                    && cells[at + count] == cells[at + count - distance]
                {
                    count += 1;
                }
            }
            if count < MIN_COPY {
                at += 1;
                continue;
            }
            put_plain(&mut words, &cells[plain_from..at]);
            words.extend([COPY | count as u16, distance as u16]);
            at += count;
            plain_from = at;
        }
        put_plain(&mut words, &cells[plain_from..]);
        Self(words)
    }

    /// The cells again.
    #[must_use]
    pub fn unpack(&self) -> Vec<Cell> {
        let (mut cells, mut words) = (Vec::new(), &self.0[..]);
        while let Some(step) = take_step(&mut words) {
            match step {
                Step::Plain(plain) => cells.extend(plain.iter().copied().map(Cell::from_bits)),
                // A copy may overlap itself, and then repeats what it has just made.
                Step::Copy { count, distance } => {
                    let (start, end) = (cells.len() - distance, cells.len() + count);
                    while cells.len() < end {
                        cells.extend_from_within(start..cells.len().min(start + end - cells.len()));
                    }
                }
            }
        }
        cells
    }

    /// Its size in a pack.
    #[must_use]
    pub fn bytes(&self) -> usize {
        size_of::<u32>() + size_of_val(&self.0[..])
    }

    pub(super) fn write(&self, to: &mut Vec<u8>) {
        to.extend((self.0.len() as u32).to_le_bytes());
        put_words(to, self.0.iter().copied());
    }

    /// Checks that the steps make exactly `area` cells, without making them.
    pub(super) fn read(from: &mut Reader, area: usize) -> Option<Self> {
        let count = from.u32()? as usize;
        let all = Vec::from_iter(from.words(count)?);
        let (mut words, mut made) = (&all[..], 0);
        while !words.is_empty() && made <= area {
            made += match take_step(&mut words)? {
                Step::Plain(plain) => plain.len(),
                Step::Copy { count, distance } => {
                    (1..=made).contains(&distance).then_some(count)?
                }
            };
        }
        (made == area).then_some(Self(all))
    }
}

fn put_plain(words: &mut Vec<u16>, cells: &[u16]) {
    for part in cells.chunks(MAX_COUNT) {
        words.push(part.len() as u16);
        words.extend_from_slice(part);
    }
}

fn take_step<'a>(words: &mut &'a [u16]) -> Option<Step<'a>> {
    let first = *words.split_off_first()?;
    let count = usize::from(first & !COPY);
    Some(match first & COPY {
        0 => Step::Plain(words.split_off(..count)?),
        _ => Step::Copy { count, distance: usize::from(*words.split_off_first()?) },
    })
}
