//! The folder that holds every cart's save.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::path::PathBuf;

use recre8_files::{FileError, read, write_atomic};
use recre8_machine::saves::{Entry, MAX_SEALED_BYTES, Store};

#[derive(Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// Makes other windows wait to save until the result is dropped. Where that can't be had, saving
    /// goes on without it.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.0).ok()?;
        let file =
            File::options().append(true).create(true).read(true).open(self.0.join(".lock")).ok()?;
        file.lock().ok().map(|()| file)
    }

    fn path(&self, id: &str, entry: Entry) -> PathBuf {
        let save = self.0.join(file_name(id));
        match entry {
            Entry::Save => save,
            Entry::Owner => save.with_extension("owner"),
            Entry::Kept(number) => save.with_extension(format!("save.kept-{number}")),
        }
    }
}

impl Store for Folder {
    fn read(&self, id: &str, entry: Entry) -> Result<Option<Vec<u8>>, String> {
        match read(&self.path(id, entry), MAX_SEALED_BYTES as u64) {
            Ok(bytes) => Ok(Some(bytes)),
            // It can't be a save, and reads as a damaged one.
            Err(FileError::TooLarge { .. }) => Ok(Some(Vec::new())),
            Err(error) if error.is_not_found() => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    fn write(&mut self, id: &str, entry: Entry, bytes: &[u8]) -> Result<(), String> {
        write_atomic(&self.path(id, entry), bytes).map_err(|error| error.to_string())
    }

    fn move_save(&mut self, id: &str, to: Entry) -> Result<(), String> {
        fs::rename(self.path(id, Entry::Save), self.path(id, to)).map_err(|error| error.to_string())
    }

    fn name(&self, id: &str, entry: Entry) -> String {
        self.path(id, entry).display().to_string()
    }
}

/// Different ids give different names, on file systems that ignore case too.
pub fn file_name(id: &str) -> String {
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
