/// A ramp from silence to full volume takes 128 samples, which is 6 ms.
pub const RAMP_STEP: f32 = 1.0 / 128.0;

/// Smooths the edges of a stream of samples that has gaps.
#[derive(Default)]
pub struct Gate {
    last: f32,
    /// What was playing when the last gap began. It sinks to nothing.
    held: f32,
    held_share: f32,
    share: f32,
}

impl Gate {
    /// Says that the next sample does not follow on from the last.
    pub fn cut(&mut self) {
        (self.held, self.held_share, self.share) = (self.last, 1.0, 0.0);
    }

    #[inline]
    pub fn next(&mut self, sample: Option<f32>) -> f32 {
        match sample {
            Some(_) => self.share = (self.share + RAMP_STEP).min(1.0),
            None if self.share > 0.0 => self.cut(),
            None => {}
        }
        self.held_share = (self.held_share - RAMP_STEP).max(0.0);
        self.last = self.held * self.held_share + sample.unwrap_or(0.0) * self.share;
        self.last
    }
}
