use super::model::{Check, Replay};
use crate::{Machine, Program};

/// Compares a playback with the hashes in its recording.
#[derive(Clone, Debug, Default)]
pub struct Verifier {
    last_match: u32,
    diverged: bool,
}

/// The first hash in a recording that its playback did not match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "line {line}: frame {frame} differs from the recording{}",
    match last_match {
        0 => ", which has matched on no frame; it may be of another game, or the cart has changed since".into(),
        frame => format!(", which last matched on frame {frame}; the cart has changed since, or is not deterministic"),
    }
)]
#[non_exhaustive]
pub struct Divergence {
    /// The frame whose hash differs.
    pub frame: u32,
    /// The line of that hash.
    pub line: usize,
    /// The last frame whose hash matched, or 0.
    pub last_match: u32,
}

impl Verifier {
    /// Checks the hashes that are due on the machine's frame. Only the first difference is returned.
    pub fn check(
        &mut self,
        replay: &Replay,
        machine: &Machine<impl Program>,
    ) -> Option<Divergence> {
        let mut actual = None;
        for mark in replay.marks_at(machine.frame()) {
            if let (Check::Hash(recorded), false) = (&mark.check, self.diverged) {
                if *recorded != *actual.get_or_insert_with(|| machine.picture().hash()) {
                    self.diverged = true;
                    return Some(Divergence {
                        frame: mark.frame,
                        line: mark.line,
                        last_match: self.last_match,
                    });
                }
                self.last_match = mark.frame;
            }
        }
        None
    }
}
