//! What a session tells its front end.

use crate::Crash;
use crate::replay::{Divergence, Replay};

/// How many of the cart's last log lines the error screen has room for.
const RECENT_LINES: usize = 3;

/// Something that a front end may have to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The cart finished a tick.
    Ticked,
    /// The cart logged a line, which is its own text.
    Logged(String),
    /// The cart crashed. The error screen shows from now on.
    Crashed(Crash),
    /// The playback no longer matches its recording.
    Diverged(Divergence),
    /// A reloaded cart has caught up with this frame.
    Resumed(u32),
    /// The player chose to quit.
    Quit,
    /// The cart was powered on again. This is the recording of the run that ended, which would
    /// otherwise be lost.
    Reset(Box<Replay>),
    /// A reload or a move in time has made the recording start from another checkpoint. If that dropped the
    /// ticks before the checkpoint, this is the recording as it was. If it dropped none, this has no ticks.
    StartMoved(Box<Replay>),
    /// The cart did not get its checkpoint from `ctx.resumed()`, so the play is run again from its very start.
    CheckpointIgnored,
    /// This is the first frame that a reloaded cart has drawn differently from the build before. Only a cart
    /// that makes no checkpoints gives it, and [`Resumed`](Self::Resumed) follows.
    LooksDifferent(u32),
}

/// The events that have not been taken, and the end of the log for the error screen.
#[derive(Default)]
pub(super) struct Events {
    waiting: Vec<Event>,
    pub recent_log: Vec<String>,
}

impl Events {
    pub fn push(&mut self, event: Event) {
        if let Event::Logged(line) = &event {
            if self.recent_log.len() == RECENT_LINES {
                self.recent_log.remove(0);
            }
            self.recent_log.push(line.clone());
        }
        self.waiting.push(event);
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.waiting)
    }
}
