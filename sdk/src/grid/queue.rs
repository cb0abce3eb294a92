//! Gives back numbers in the order of the times for which they were put in.

use alloc::vec;
use alloc::vec::Vec;

/// More than the longest wait, which is a diagonal step into the dearest cell.
const SLOTS: usize = 2048;
const NONE: u32 = u32::MAX;

/// A ring with a list for each time. In an interpreter it is several times as quick as a heap.
pub(super) struct Queue {
    /// The time of what was last taken out.
    pub(super) now: u32,
    firsts: [u32; SLOTS],
    /// A bit for each list that is not empty.
    filled: [u64; SLOTS / 64],
    /// What follows each number in its list.
    nexts: Vec<u32>,
}

impl Queue {
    /// For the numbers below `count`, each of which may be put in once.
    pub(super) fn new(count: usize) -> Self {
        Self { now: 0, firsts: [NONE; SLOTS], filled: [0; SLOTS / 64], nexts: vec![0; count] }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, number: usize, wait: u32) {
        let slot = self.now.wrapping_add(wait) as usize % SLOTS;
        self.nexts[number] = core::mem::replace(&mut self.firsts[slot], number as u32);
        self.filled[slot / 64] |= 1 << (slot % 64);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let mut number = self.firsts[self.now as usize % SLOTS];
        if number == NONE {
            self.advance()?;
            number = self.firsts[self.now as usize % SLOTS];
        }
        self.firsts[self.now as usize % SLOTS] = self.nexts[number as usize];
        Some(number as usize)
    }

    /// Goes on from a time whose list is used up to the next that has one.
    #[inline(always)]
    fn advance(&mut self) -> Option<()> {
        self.filled[self.now as usize % SLOTS / 64] &= !(1 << (self.now % 64));
        let limit = self.now + SLOTS as u32;
        while self.now < limit {
            let ahead = self.filled[self.now as usize % SLOTS / 64] >> (self.now % 64);
            if ahead != 0 {
                self.now += ahead.trailing_zeros();
                return Some(());
            }
            self.now = (self.now | 63) + 1;
        }
        None
    }
}
