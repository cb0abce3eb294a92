//! Which snapshots a timeline keeps.

use std::collections::BTreeMap;

use crate::{Machine, Snapshot};

/// Going back runs at most this many ticks again, until the history outgrows `MAX_BYTES`.
const FIRST_INTERVAL: u32 = 120;
const MAX_BYTES: usize = 56 << 20;
/// A rewind leaves a snapshot of each of this many frames before it, and of every `SPARSE`th before those.
const DENSE: u32 = 48;
const SPARSE: u32 = 16;
/// Past this, a rewind leaves only a snapshot at each doubling of the distance.
const MAX_NEARBY_BYTES: usize = 32 << 20;

pub(super) struct Keyframes {
    /// One for each multiple of `interval`, with the memory that it adds to those before it.
    regular: BTreeMap<u32, (Snapshot, usize)>,
    /// Extra ones just before the place that a rewind has reached.
    nearby: BTreeMap<u32, (Snapshot, usize)>,
    interval: u32,
    bytes: usize,
    is_enabled: bool,
}

impl Default for Keyframes {
    fn default() -> Self {
        Self {
            regular: BTreeMap::new(),
            nearby: BTreeMap::new(),
            interval: FIRST_INTERVAL,
            bytes: 0,
            is_enabled: true,
        }
    }
}

impl Keyframes {
    pub fn disable(&mut self) {
        self.is_enabled = false;
    }

    pub fn is_enabled(&self) -> bool {
        self.is_enabled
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

    /// Takes a snapshot if the steps back from `goal`, where the machine is going, will want one.
    pub fn offer_nearby(&mut self, machine: &mut Machine, goal: u32) {
        let (frame, distance) = (machine.frame(), goal - machine.frame());
        let is_wanted = distance <= DENSE || frame.is_multiple_of(SPARSE);
        if distance.is_power_of_two() || (is_wanted && self.has_room_nearby()) {
            self.add_nearby(machine);
        }
    }

    pub fn add_nearby(&mut self, machine: &mut Machine) {
        let frame = machine.frame();
        if self.is_enabled
            && !self.has(frame)
            && let Some(snapshot) = machine.snapshot()
        {
            let bytes = snapshot.own_bytes(self.latest(frame));
            self.nearby.insert(frame, (snapshot, bytes));
        }
    }

    pub fn has_room_nearby(&self) -> bool {
        self.nearby.values().map(|(_, bytes)| bytes).sum::<usize>() < MAX_NEARBY_BYTES
    }

    /// Drops the extra snapshots that a rewind to `frame` has passed, or will not soon reach.
    pub fn keep_nearby(&mut self, frame: u32) {
        let from = frame.saturating_sub(self.interval.saturating_add(DENSE));
        self.nearby.retain(|at, _| (from..=frame).contains(at));
    }

    /// The nearest frame before `now` that a step back will want a snapshot of, and that has none.
    pub fn last_missing_before(&self, now: u32) -> Option<u32> {
        (now.saturating_sub(DENSE)..now).rfind(|&frame| !self.has(frame))
    }

    fn has(&self, frame: u32) -> bool {
        self.regular.contains_key(&frame) || self.nearby.contains_key(&frame)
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
        self.nearby.clear();
    }

    /// The last snapshot at or before `frame`.
    pub fn latest(&self, frame: u32) -> Option<&Snapshot> {
        let latest = [&self.regular, &self.nearby].map(|kept| kept.range(..=frame).next_back());
        latest.into_iter().flatten().max_by_key(|(at, _)| **at).map(|(_, (snapshot, _))| snapshot)
    }
}
