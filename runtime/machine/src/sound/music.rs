//! How far a piece of music has played.

use recre8::host::bank::{Bank, Sfx};

use super::track::{Track, note_samples};
use super::{CHANNELS, lerp};

/// The music's volume on its way from one level to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fade {
    from: f32,
    to: f32,
    length: u32,
    offset: u32,
}

impl Fade {
    pub(super) const NONE: Self = Self::new(1.0, 1.0, 0);

    pub(super) const fn new(from: f32, to: f32, length: u32) -> Self {
        Self { from, to, length, offset: 0 }
    }

    pub(super) fn scaled(self, volume: f32) -> Self {
        Self { from: self.from * volume, to: self.to * volume, ..self }
    }

    pub(super) fn after(self, samples: u32) -> Self {
        Self { offset: self.offset.saturating_add(samples), ..self }
    }

    /// The level `ahead` samples from now.
    pub(super) fn level(&self, ahead: u32) -> f32 {
        match self.after(ahead).offset {
            offset if offset >= self.length => self.to,
            offset => lerp(self.from, self.to, offset as f32 / self.length as f32),
        }
    }

    fn has_reached_silence(&self) -> bool {
        self.to == 0.0 && self.offset >= self.length
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Music {
    pub(super) started: u8,
    pub(super) pattern: u8,
    pub(super) tracks: [Option<Track>; CHANNELS],
    pub(super) fade: Fade,
    /// A bit for each channel that effects keep off.
    pub(super) reserved: u32,
    /// Samples until the pattern ends.
    pub(super) left: u32,
}

impl Music {
    /// `None` if the pattern is empty, or there is no such pattern.
    pub(super) fn new(bank: &Bank, pattern: u8, fade: Fade, reserved: u32) -> Option<Self> {
        let tracks = bank.patterns.get(usize::from(pattern))?.sounds().map(|n| n.map(Track::new));
        let sounds = || tracks.iter().flatten().map(|track| track.sfx(bank));
        let samples = |sfx: &Sfx| note_samples(sfx) * u32::from(sfx.length());
        let leader = sounds().find(|sfx| !sfx.loops());
        let left = leader.map(samples).or_else(|| sounds().map(samples).max())?;
        Some(Self { started: pattern, pattern, tracks, fade, reserved, left })
    }

    /// Fades out from the present level. A fade that would end sooner is left to do so, so that a
    /// cart may ask on every tick.
    pub(super) fn fading_out(self, samples: u32) -> Option<Self> {
        let Fade { to, length, offset, .. } = self.fade;
        if to == 0.0 && length.saturating_sub(offset) <= samples {
            return Some(self);
        }
        (samples > 0).then_some(Self { fade: Fade::new(self.fade.level(0), 0.0, samples), ..self })
    }

    pub(super) fn until_change(&self, bank: &Bank) -> u32 {
        let notes = self.tracks.iter().flatten().map(|track| track.until_next_note(bank));
        notes.fold(self.left, u32::min)
    }

    /// `samples` must be no more than [`until_change`](Self::until_change).
    pub(super) fn advanced(mut self, bank: &Bank, samples: u32) -> Option<Self> {
        self.fade = self.fade.after(samples);
        self.left -= samples;
        if self.fade.has_reached_silence() {
            None
        } else if self.left > 0 {
            self.tracks = self.tracks.map(|track| track?.advanced(bank, samples));
            Some(self)
        } else {
            let next = Self::new(bank, self.next_pattern(bank)?, self.fade, self.reserved)?;
            Some(Self { started: self.started, ..next })
        }
    }

    /// Moves on by `samples`, or to the pattern's last sample if that is sooner.
    pub(super) fn skipped(mut self, bank: &Bank, samples: u32) -> Option<Self> {
        let mut samples = samples.min(self.left - 1);
        while samples > 0 {
            let stretch = self.until_change(bank).min(samples);
            self = self.advanced(bank, stretch)?;
            samples -= stretch;
        }
        Some(self)
    }

    fn next_pattern(&self, bank: &Bank) -> Option<u8> {
        let pattern = |n: u8| bank.patterns[usize::from(n)];
        if pattern(self.pattern).stops() {
            None
        } else if pattern(self.pattern).loops_back() {
            Some((0..=self.pattern).rfind(|&n| pattern(n).starts_loop()).unwrap_or(0))
        } else {
            Some(self.pattern + 1)
        }
    }
}
