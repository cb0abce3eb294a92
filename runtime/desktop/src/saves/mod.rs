//! A cart's save on disk.
//!
//! The file is `R8SV`, a version byte, the CRC-32 of the save as a little-endian `u32`, and the save.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use recre8::MAX_SAVE_BYTES;
use recre8_files::{FileError, read, write_atomic};

const MAGIC: &[u8] = b"R8SV";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = MAGIC.len() + 5;
/// A cart that saves on every tick reaches the disk only this often.
const WRITE_INTERVAL: Duration = Duration::from_millis(250);

/// Keeps one cart's save in step with a file. A thread does the writing, so a slow disk drops no tick,
/// and each write is atomic, so a killed process leaves the old save or the new one.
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
        let path = folder.join(file_name(id));
        let (notify, notices) = mpsc::channel();
        match load(&path, &notify) {
            Ok(current) => {
                let (saves, to_write) = mpsc::channel();
                let thread = thread::spawn(move || keep_writing(&path, &to_write, &notify));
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

/// Different ids give different names, on file systems that ignore case too.
fn file_name(id: &str) -> String {
    const LONGEST: usize = 120;
    let mut name = String::new();
    for byte in id.bytes() {
        let _ = match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => write!(name, "{}", char::from(byte)),
            _ => write!(name, "%{byte:02x}"),
        };
    }
    if name.len() > LONGEST {
        name = format!("{}+{:08x}", &name[..LONGEST], crc32fast::hash(id.as_bytes()));
    }
    // The prefix keeps clear of names that Windows reserves.
    format!("cart-{name}.save")
}

fn load(path: &Path, notify: &Sender<String>) -> Result<Vec<u8>, String> {
    let problem = match read(path, (HEADER_BYTES + MAX_SAVE_BYTES) as u64).as_deref().map(decode) {
        Ok(Ok(save)) => return Ok(save.into()),
        Ok(Err(problem)) => problem,
        Err(FileError::TooLarge { .. }) => "is damaged",
        Err(error) if error.is_not_found() => return Ok(Vec::new()),
        Err(error) => return Err(error.to_string()),
    };
    let aside = free_name_beside(path);
    std::fs::rename(path, &aside).map_err(|error| {
        format!("{} {problem}, and can't be set aside ({error}); move it away", path.display())
    })?;
    let _ = notify.send(format!(
        "the save {problem}, so the game starts afresh; it is kept as {}",
        aside.display()
    ));
    Ok(Vec::new())
}

fn free_name_beside(path: &Path) -> PathBuf {
    let names = (1_u64..).map(|number| path.with_extension(format!("save.kept-{number}")));
    names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

fn decode(file: &[u8]) -> Result<&[u8], &'static str> {
    match file.strip_prefix(MAGIC) {
        Some(&[VERSION, a, b, c, d, ref save @ ..])
            if u32::from_le_bytes([a, b, c, d]) == crc32fast::hash(save) =>
        {
            Ok(save)
        }
        Some([version, ..]) if *version > VERSION => Err("is from a newer Recre8"),
        _ => Err("is damaged"),
    }
}

/// Writes the latest save at each interval, trying a failed one again. Returns whether the last worked.
fn keep_writing(path: &Path, saves: &Receiver<Vec<u8>>, notify: &Sender<String>) -> bool {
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
            let outcome = write_atomic(
                path,
                &[MAGIC, &[VERSION], &crc32fast::hash(save).to_le_bytes(), save].concat(),
            );
            if let (Err(error), false) = (&outcome, is_failing) {
                let _ = notify.send(format!("the game was not saved: {error}"));
            }
            (is_failing, due) = (outcome.is_err(), Instant::now() + WRITE_INTERVAL);
            pending.take_if(|_| !is_failing);
        }
        if is_closing {
            return !is_failing;
        }
    }
}

#[cfg(test)]
mod tests;
