//! A cart's save on disk.

mod folder;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use folder::Folder;
use recre8_machine::saves::{Keeper, Owner};

/// A cart that saves on every tick reaches the disk only this often.
const WRITE_INTERVAL: Duration = Duration::from_millis(250);

/// Keeps one cart's save in step with a file. A thread does the writing, so a slow disk drops no tick,
/// and each write is atomic, so a killed process leaves the old save or the new one. What another
/// window saves meanwhile is kept.
pub struct SaveFile {
    current: Vec<u8>,
    writer: Option<(Sender<Vec<u8>>, JoinHandle<bool>)>,
    notices: Receiver<String>,
    has_failed: bool,
}

impl SaveFile {
    /// Reads the save of the cart `id` from `folder`. A file that is damaged or too new is set aside, and
    /// one that can't be read is left alone; [`take_notice`](Self::take_notice) says so.
    #[must_use]
    pub fn open(folder: &Path, id: &str) -> Self {
        Self::open_for(folder, id, None)
    }

    /// Like [`open`](Self::open), but if the save is that of another game with the same id, this one
    /// saves to a copy.
    #[doc(hidden)]
    #[must_use]
    pub fn open_as(folder: &Path, id: &str, owner: Owner) -> Self {
        Self::open_for(folder, id, Some(owner))
    }

    fn open_for(folder: &Path, id: &str, owner: Option<Owner>) -> Self {
        let folder = Folder(folder.into());
        let (notify, notices) = mpsc::channel();
        match Keeper::open(folder.clone(), id, owner) {
            Ok(mut keeper) => {
                pass_notices(&mut keeper, &notify);
                let current = keeper.save().into();
                let (saves, to_write) = mpsc::channel();
                let thread =
                    thread::spawn(move || keep_writing(keeper, &folder, &to_write, &notify));
                Self { current, writer: Some((saves, thread)), notices, has_failed: false }
            }
            Err(reason) => {
                let _ = notify.send(format!("the game won't be saved: {reason}"));
                Self { current: Vec::new(), writer: None, notices, has_failed: true }
            }
        }
    }

    /// The save as it was read, or last [`set`](Self::set).
    #[must_use]
    pub fn get(&self) -> &[u8] {
        &self.current
    }

    /// Has `save` written soon, if it has changed.
    pub fn set(&mut self, save: &[u8]) {
        if self.current != save {
            self.current = save.into();
            if let Some((saves, _)) = &self.writer {
                // The thread ends only when this sender is dropped.
                let _ = saves.send(save.into());
            }
        }
    }

    /// Something that the player should know, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.try_recv().ok()
    }

    /// Waits for the last write, after which nothing more is written. Returns whether the file holds
    /// the save.
    pub fn close(&mut self) -> bool {
        if let Some((saves, thread)) = self.writer.take() {
            drop(saves);
            self.has_failed = !thread.join().unwrap_or(false);
        }
        !self.has_failed || self.current.is_empty()
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        self.close();
    }
}

fn pass_notices(keeper: &mut Keeper<Folder>, notify: &Sender<String>) {
    for notice in keeper.take_notices() {
        // The receiver goes away only with the game.
        let _ = notify.send(notice);
    }
}

/// Writes the latest save at each interval, trying a failed one again. Returns whether the last worked.
fn keep_writing(
    mut keeper: Keeper<Folder>,
    folder: &Folder,
    saves: &Receiver<Vec<u8>>,
    notify: &Sender<String>,
) -> bool {
    let (mut pending, mut due, mut is_failing) = (None::<Vec<u8>>, Instant::now(), false);
    loop {
        let wait = if pending.is_some() {
            due.saturating_duration_since(Instant::now())
        } else {
            Duration::MAX
        };
        let received = saves.recv_timeout(wait);
        let is_closing = received == Err(RecvTimeoutError::Disconnected);
        pending = received.ok().or(pending);
        if let Some(save) = pending.as_ref().filter(|_| is_closing || Instant::now() >= due) {
            let lock = folder.lock();
            let outcome = keeper.write(save);
            drop(lock);
            pass_notices(&mut keeper, notify);
            if let Err(error) = &outcome
                && !is_failing
            {
                let _ = notify.send(format!("the game was not saved: {error}"));
            }
            (is_failing, due) = (outcome.is_err(), Instant::now() + WRITE_INTERVAL);
            if !is_failing {
                pending = None;
            }
        }
        if is_closing {
            return !is_failing;
        }
    }
}
