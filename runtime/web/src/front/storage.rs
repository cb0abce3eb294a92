//! `localStorage`, as a place for saves. The page answers each of these reports before it returns.

use recre8_machine::saves::{Entry, Store, Unreadable};

use crate::bridge::{report, take_texts};
use crate::save_text;

pub struct LocalStorage;

/// The page answers with what went wrong, or nothing, and then a value.
fn ask(kind: &str, text: String) -> Result<String, String> {
    report(kind, text);
    let [problem, value] = take_texts();
    if problem.is_empty() { Ok(value) } else { Err(problem) }
}

impl Store for LocalStorage {
    fn read(&self, id: &str, entry: Entry) -> Result<Option<Vec<u8>>, String> {
        let value = ask("read_item", self.name(id, entry))?;
        Ok((!value.is_empty()).then(|| value.into()))
    }

    /// An id is one line, so the key ends at the first line feed. An empty value removes it.
    fn write(&mut self, id: &str, entry: Entry, bytes: &[u8]) -> Result<(), String> {
        ask("write_item", format!("{}\n{}", self.name(id, entry), String::from_utf8_lossy(bytes)))
            .map(drop)
    }

    fn move_save(&mut self, id: &str, to: Entry) -> Result<(), String> {
        let stored = self.read(id, Entry::Save)?.unwrap_or_default();
        self.write(id, to, &stored)?;
        self.write(id, Entry::Save, &[])
    }

    fn name(&self, id: &str, entry: Entry) -> String {
        match entry {
            Entry::Save => format!("recre8-save:{id}"),
            Entry::Owner => format!("recre8-owner:{id}"),
            Entry::Kept(number) => format!("recre8-kept-{number}:{id}"),
        }
    }

    fn encode(&self, save: &[u8]) -> Vec<u8> {
        save_text::encode(save).into()
    }

    fn decode(&self, stored: &[u8]) -> Result<Vec<u8>, Unreadable> {
        save_text::decode(&String::from_utf8_lossy(stored))
    }
}
