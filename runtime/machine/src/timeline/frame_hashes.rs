//! A hash of each frame, to find the first that a new build draws differently.

#[derive(Default)]
pub(super) struct FrameHashes {
    /// From frame 1.
    hashes: Vec<u32>,
    pub first_difference: Option<u32>,
}

impl FrameHashes {
    pub fn set(&mut self, frame: u32, hash: u32) {
        match self.hashes.get_mut((frame as usize).wrapping_sub(1)) {
            Some(earlier) if *earlier == hash => {}
            Some(earlier) => {
                *earlier = hash;
                self.first_difference.get_or_insert(frame);
            }
            None => self.hashes.push(hash),
        }
    }

    pub fn forget_after(&mut self, frame: u32) {
        self.hashes.truncate(frame as usize);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.hashes[..])
    }
}
