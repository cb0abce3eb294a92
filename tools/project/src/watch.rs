//! Waiting for an edit.
//!
//! This looks at the files over and over, because a system's notices miss too much: a linked file, a
//! folder that comes back, and every edit that Windows makes under WSL.

use std::ops::ControlFlow;
use std::thread;
use std::time::{Duration, Instant};

use crate::freshness::Stamp;
use crate::inputs::{Inputs, Listing};
use crate::project::Project;

const SHORTEST_PAUSE: Duration = Duration::from_millis(15);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
/// A pause is this many times as long as the look before it, so that watching takes little of a core.
const PAUSE_TO_LOOK: u32 = 50;
/// The project's own files are looked at this many times for each look at all of them, the SDK's included.
const OWN_LOOKS: usize = 15;
/// Saving a file takes an editor several steps, and "save all" more. They make one edit.
const QUIET: Duration = Duration::from_millis(12);

/// Notices changes to the files that a project is built from.
pub struct Watcher {
    stamp: Stamp,
    inputs: Inputs,
    seen: Listing,
}

impl Watcher {
    /// Starts from the files as they are now. Make it before a build, so that an edit made during the
    /// build is not missed.
    pub fn new(project: &Project) -> Self {
        let inputs = project.stamp.inputs();
        Self { stamp: project.stamp.clone(), seen: inputs.list(), inputs }
    }

    /// Returns once a file has changed since the last call, and the changes have stopped.
    pub fn wait(&mut self) {
        let _ = self.wait_with(|pause| {
            thread::sleep(pause);
            ControlFlow::Continue(())
        });
    }

    /// Like [`wait`](Self::wait), with `sleep` called between looks. It may take more time or less than it
    /// is given, and its `Break` ends the wait.
    pub fn wait_with(
        &mut self,
        mut sleep: impl FnMut(Duration) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // The last build may have read other files than the one before, which is no edit.
        let earlier = std::mem::replace(&mut self.inputs, self.stamp.inputs());
        let own = Inputs::own(self.stamp.folder());
        let (own_seen, mut latest) = (own.list(), self.inputs.list());
        if earlier.list() == self.seen {
            self.seen = latest.clone();
            while latest == self.seen {
                watch_for_a_while(&own, &own_seen, &mut sleep)?;
                latest = self.inputs.list();
            }
        }
        while latest != self.seen {
            thread::sleep(QUIET);
            self.seen = std::mem::replace(&mut latest, self.inputs.list());
        }
        ControlFlow::Continue(())
    }
}

/// Returns early if `inputs` are no longer as `seen`.
fn watch_for_a_while(
    inputs: &Inputs,
    seen: &Listing,
    sleep: &mut impl FnMut(Duration) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut pause = SHORTEST_PAUSE;
    for _ in 0..OWN_LOOKS {
        sleep(pause)?;
        let start = Instant::now();
        if inputs.list() != *seen {
            break;
        }
        pause = (start.elapsed() * PAUSE_TO_LOOK).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    }
    ControlFlow::Continue(())
}
