//! The checkpoints of some play.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Start;

const MAX_KEPT: usize = 256;

/// Each is kept under the number of the tick that made it, counted from 1.
#[derive(Default)]
pub(crate) struct Checkpoints(BTreeMap<u32, Arc<Start>>);

impl Checkpoints {
    /// When there are too many, the one that follows another most closely goes, unless it is one of the
    /// last two.
    pub fn add(&mut self, position: u32, start: Arc<Start>) {
        self.0.insert(position, start);
        if self.0.len() > MAX_KEPT {
            let pairs = self.0.keys().zip(self.0.keys().skip(1)).take(MAX_KEPT - 2);
            if let Some((_, &closest)) = pairs.min_by_key(|&(earlier, later)| later - earlier) {
                self.0.remove(&closest);
            }
        }
    }

    pub fn retain(&mut self, keeps: impl Fn(u32) -> bool) {
        self.0.retain(|&position, _| keeps(position));
    }

    pub fn forget_after(&mut self, position: u32) {
        while self.0.last_key_value().is_some_and(|(&last, _)| last > position) {
            self.0.pop_last();
        }
    }

    pub fn get(&self, position: u32) -> Option<&Arc<Start>> {
        self.0.get(&position)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u32, &Arc<Start>)> {
        self.0.iter().map(|(&position, start)| (position, start))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
