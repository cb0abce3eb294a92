use alloc::vec::Vec;
use core::panic::Location;

use crate::Vec2;
use crate::save::saved_as;
use crate::timing::Stopwatch;

const ADVICE: &str = "one of its conditions has changed, so wrap that in `script.check`";

/// All that a sequence remembers of its script.
#[derive(Clone, Debug, Default)]
pub(super) struct Progress {
    /// The answer of each step that is over.
    pub answers: Vec<usize>,
    /// How long the current step has lasted.
    pub time: Stopwatch,
    /// Where the current step's move began.
    pub start: Vec2,
    pub has_ended: bool,
    /// Where the current step is written. It is not saved, since the next build may have moved it.
    waiting_at: Option<&'static Location<'static>>,
}

impl Progress {
    #[track_caller]
    pub fn enter_step(&mut self) {
        let here = Location::caller();
        let expected = *self.waiting_at.get_or_insert(here);
        assert!(expected == here, "the script was waiting at {expected}, but came here: {ADVICE}");
    }

    pub fn finish_step(&mut self, answer: usize) {
        self.answers.push(answer);
        (self.time, self.waiting_at) = (Stopwatch::new(), None);
    }

    #[track_caller]
    pub fn end(&mut self) {
        if let Some(expected) = self.waiting_at {
            panic!("the script was waiting at {expected}, but ended without it: {ADVICE}");
        }
        self.has_ended = true;
    }
}

saved_as!(
    Progress,
    (Vec<usize>, Stopwatch, Vec2, bool),
    |it| (it.answers.clone(), it.time, it.start, it.has_ended),
    |(answers, time, start, has_ended)| Self { answers, time, start, has_ended, waiting_at: None }
);
