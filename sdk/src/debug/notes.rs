//! Getting a note to the console from code that has no way to it.
//!
//! A wasm cart calls its imports. Natively several consoles may share a program, so notes wait in the
//! thread that is running the cart, until its console takes them.

use alloc::string::String;

use crate::host::Backend;
use crate::{Color, Vec2};
pub use platform::{close_notes, open_notes};
pub(crate) use platform::{pass_on, send};

pub(crate) enum Note {
    Log(String),
    Watch(String),
    Shape(u32, Vec2, Vec2, Color),
}

impl Note {
    #[inline(always)]
    fn give_to(self, host: &mut Backend<'_>) {
        match self {
            Self::Log(text) => host.debug_log(text.as_bytes()),
            Self::Watch(text) => host.debug_watch(text.as_bytes()),
            Self::Shape(kind, from, to, color) => {
                host.debug_shape(
                    kind,
                    from.x.into(),
                    from.y.into(),
                    to.x.into(),
                    to.y.into(),
                    color.index().into(),
                );
            }
        }
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use super::{Backend, Note};

    /// Inlined, so that a cart imports only the calls that it makes.
    #[inline(always)]
    pub(crate) fn send(note: Note) {
        note.give_to(&mut crate::host::guest::Imports);
    }

    #[inline]
    pub(crate) fn pass_on(_: &mut Backend<'_>) {}

    /// Does nothing, since no note waits.
    pub fn open_notes() {}

    /// Does nothing, since no note waits.
    pub fn close_notes(_: &mut Backend<'_>) {}
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    extern crate std;

    use alloc::vec::Vec;
    use core::cell::{Cell, RefCell};
    use core::mem::ManuallyDrop;

    use super::{Backend, Note};

    /// More than a console shows. A native cart has no budget to stop a loop that makes them.
    const MOST_NOTES: usize = 4096;

    std::thread_local! {
        static IS_OPEN: Cell<bool> = const { Cell::new(false) };
        /// Empty between ticks. It has no destructor, so that a cart can still run as its thread ends.
        static NOTES: RefCell<ManuallyDrop<Vec<Note>>> = const { RefCell::new(ManuallyDrop::new(Vec::new())) };
    }

    pub(crate) fn send(note: Note) {
        if IS_OPEN.get() {
            NOTES.with_borrow_mut(|notes| {
                if notes.len() < MOST_NOTES {
                    notes.push(note);
                }
            });
        } else if let Note::Log(text) = note {
            // A unit test has called the game's code with no console.
            std::eprintln!("{text}");
        }
    }

    pub(crate) fn pass_on(host: &mut Backend<'_>) {
        for note in NOTES.with_borrow_mut(|notes| core::mem::take(&mut **notes)) {
            note.give_to(host);
        }
    }

    /// Starts to collect the notes that this thread makes.
    pub fn open_notes() {
        IS_OPEN.set(true);
    }

    /// Gives `host` the notes that are waiting, and collects no more.
    pub fn close_notes(host: &mut Backend<'_>) {
        IS_OPEN.set(false);
        pass_on(host);
    }
}
