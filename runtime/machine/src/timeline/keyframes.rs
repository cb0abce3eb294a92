//! Which snapshots a timeline keeps.

use std::collections::BTreeMap;

use crate::{Machine, Snapshot};

/// Going back runs at most this many ticks again, until the history outgrows `MAX_BYTES`.
const FIRST_INTERVAL: u32 = 120;
const MAX_BYTES: usize = 56 << 20;
const MAX_NEARBY: usize = 16;

pub(super) struct Keyframes {
    /// One for each multiple of `interval`, with the memory that it adds to those before it.
    regular: BTreeMap<u32, (Snapshot, usize)>,
    /// Extra ones just before the place that a rewind has reached.
    nearby: BTreeMap<u32, Snapshot>,
    interval: u32,
    bytes: usize,
    is_enabled: bool,
}

impl Default for Keyframes {
    fn default() -> Self {
        let (regular, nearby) = Default::default();
        Self { regular, nearby, interval: FIRST_INTERVAL, bytes: 0, is_enabled: true }
    }
}

impl Keyframes {
    pub fn disable(&mut self) {
        self.is_enabled = false;
    }

    pub fn clear(&mut self) {
        *self = Self { is_enabled: self.is_enabled, ..Self::default() };
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Takes a snapshot if one is due.
    pub fn offer(&mut self, machine: &mut Machine) {
        let frame = machine.frame();
        let is_due = self.is_enabled
            && frame.is_multiple_of(self.interval)
            && !self.regular.contains_key(&frame);
        if is_due && let Some(snapshot) = machine.snapshot() {
            let earlier = self.regular.range(..frame).next_back().map(|(_, (earlier, _))| earlier);
            let bytes = snapshot.own_bytes(earlier);
            self.regular.insert(frame, (snapshot, bytes));
            self.bytes += bytes;
            if self.bytes > MAX_BYTES && self.regular.len() > 2 {
                self.thin();
            }
        }
    }

    pub fn add_nearby(&mut self, machine: &mut Machine) {
        let frame = machine.frame();
        self.nearby.split_off(&frame);
        if self.is_enabled
            && let Some(snapshot) = machine.snapshot()
        {
            self.nearby.insert(frame, snapshot);
            if self.nearby.len() > MAX_NEARBY {
                self.nearby.pop_first();
            }
        }
    }

    /// Drops every other snapshot. One that stays may now be alone in holding what the one before it
    /// shared, so it is counted as the larger of the two.
    fn thin(&mut self) {
        self.interval = self.interval.saturating_mul(2);
        let mut dropped = 0;
        self.regular.retain(|frame, (_, bytes)| {
            let stays = frame.is_multiple_of(self.interval);
            if stays {
                *bytes = std::mem::take(&mut dropped).max(*bytes);
            } else {
                dropped = *bytes;
            }
            stays
        });
        self.bytes = self.regular.values().map(|(_, bytes)| bytes).sum();
    }

    pub fn forget_after(&mut self, frame: u32) {
        while let Some(last) = self.regular.last_entry().filter(|last| *last.key() > frame) {
            self.bytes -= last.remove().1;
        }
        self.nearby.retain(|&at, _| at <= frame);
    }

    /// The last snapshot at or before `frame`.
    pub fn latest(&self, frame: u32) -> Option<&Snapshot> {
        let regular =
            self.regular.range(..=frame).next_back().map(|(at, (snapshot, _))| (at, snapshot));
        let nearby = self.nearby.range(..=frame).next_back();
        regular.into_iter().chain(nearby).max_by_key(|(at, _)| **at).map(|(_, snapshot)| snapshot)
    }
}
