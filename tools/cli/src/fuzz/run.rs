//! A machine whose input is recorded.

use recre8_machine::replay::Replay;
use recre8_machine::{Machine, Program, Snapshot, Start, TickInput};

/// Unlike a `Timeline`, it takes a snapshot only where it is asked to, since a hunt knows beforehand
/// which moments it will go back to.
pub struct Run {
    machine: Machine,
    recording: Replay,
}

/// A moment of a [`Run`] to go back to.
pub struct Bookmark {
    frame: u32,
    /// A cart that can't be copied is played again from its start.
    snapshot: Option<Snapshot>,
}

impl Run {
    pub fn new(program: Box<dyn Program>) -> Self {
        let recording = Replay::default();
        Self { machine: Machine::starting(program, &recording.full_start()), recording }
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// Everything from the start until now, a tick that crashed included.
    pub fn recording(&self) -> &Replay {
        &self.recording
    }

    pub fn has_crashed(&self) -> bool {
        self.machine.crash().is_some()
    }

    pub fn restart(&mut self, start: Start) {
        self.machine.reset_from(&start);
        self.recording = Replay::starting(start);
    }

    /// Call it only until the cart has crashed.
    pub fn tick(&mut self, input: TickInput) {
        // The machine remembers a crash.
        let _ = self.machine.tick_with(input);
        self.machine.take_log();
        self.recording.record(&self.machine);
    }

    pub fn bookmark(&mut self) -> Bookmark {
        Bookmark { frame: self.machine.frame(), snapshot: self.machine.snapshot() }
    }

    /// Forgets what came after `bookmark`, later bookmarks too. Returns whether it got there.
    pub fn go_back(&mut self, bookmark: &Bookmark, has_time: impl Fn() -> bool) -> bool {
        self.recording.truncate(bookmark.frame);
        if !bookmark.snapshot.as_ref().is_some_and(|snapshot| self.machine.restore(snapshot)) {
            let earlier = std::mem::take(&mut self.recording);
            self.restart(earlier.full_start());
            for input in earlier.ticks() {
                if self.has_crashed() || !has_time() {
                    break;
                }
                self.tick(input);
            }
        }
        self.machine.frame() == bookmark.frame
    }
}
