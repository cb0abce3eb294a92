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
/// Some editors empty a file or move it away, and write it only a moment later. A build in between would fail,
/// or reload the game without its map. So such a file is waited for, through this many pauses of [`QUIET`].
const LOOKS_FOR_A_LOST_FILE: usize = 40;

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
        self.seen = when_saved(&self.seen, latest, || {
            thread::sleep(QUIET);
            self.inputs.list()
        });
        ControlFlow::Continue(())
    }
}

/// The files once an editor has finished with them. `look` lists them again, after a pause.
fn when_saved(before: &Listing, mut latest: Listing, mut look: impl FnMut() -> Listing) -> Listing {
    let mut quiet_looks = 0;
    loop {
        let needed = if has_lost_content(before, &latest) { LOOKS_FOR_A_LOST_FILE } else { 1 };
        if quiet_looks >= needed {
            return latest;
        }
        let next = look();
        quiet_looks = if next == latest { quiet_looks + 1 } else { 0 };
        latest = next;
    }
}

/// Whether a file that had something in it is now empty or gone.
fn has_lost_content(before: &Listing, now: &Listing) -> bool {
    let has_content =
        |listing: &Listing, path| listing.get(path).is_some_and(|&(size, _)| size > 0);
    before.keys().any(|path| has_content(before, path) && !has_content(now, path))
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

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder with one file of this size, or with none.
    fn listing(size: Option<u64>) -> Listing {
        size.map(|size| ("map.csv".into(), (size, None))).into_iter().collect()
    }

    /// What the watcher settles on, and after how many looks, as a file of 5 bytes has these sizes in turn.
    fn outcome(sizes: &[Option<u64>]) -> (Listing, usize) {
        let mut looks = 0;
        let found = when_saved(&listing(Some(5)), listing(sizes[0]), || {
            looks += 1;
            listing(sizes[looks.min(sizes.len() - 1)])
        });
        (found, looks)
    }

    #[test]
    fn a_plain_save_is_taken_after_one_quiet_look() {
        assert_eq!(outcome(&[Some(7)]), (listing(Some(7)), 1));
    }

    #[test]
    fn a_file_that_is_emptied_or_moved_away_is_waited_for() {
        for lost in [Some(0), None] {
            let sizes = [&[lost; 10][..], &[Some(7)]].concat();
            assert_eq!(outcome(&sizes), (listing(Some(7)), 11));
        }
    }

    #[test]
    fn a_file_that_stays_empty_or_gone_is_an_edit_too() {
        for lost in [Some(0), None] {
            assert_eq!(outcome(&[lost]), (listing(lost), LOOKS_FOR_A_LOST_FILE));
        }
    }
}
