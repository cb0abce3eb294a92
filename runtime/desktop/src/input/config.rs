//! Reads `keys.toml`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use recre8::{Button, MAX_PLAYERS};
use recre8_files::{FileError, printable, read_text};
use recre8_machine::devices::{Action, Key, same_name};
use recre8_machine::shell::Hotkey;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::key_map::KeyMap;

const FILE_NAME: &str = "keys.toml";
const VERSION: &str = "1";
const MAX_BYTES: u64 = 64 * 1024;

/// Why the user's keys could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// The file could not be read as text.
    #[error(transparent)]
    File(#[from] FileError),
    /// A line of the file is wrong.
    #[error("{}, line {line}: {}", printable(&path.to_string_lossy()), printable(problem))]
    Line {
        /// The file.
        path: PathBuf,
        /// The line, counted from 1.
        line: usize,
        /// What is wrong, and how to put it right.
        problem: String,
    },
}

/// What is wrong, and at which bytes of the file.
type Mistake = (Range<usize>, String);

impl KeyMap {
    /// The defaults, as changed by `keys.toml` in [`config_dir`](crate::config_dir) if it is there.
    ///
    /// # Errors
    ///
    /// If the file is there, and is unreadable or wrong.
    pub fn load() -> Result<Self, ConfigError> {
        crate::config_dir()
            .map_or_else(|| Ok(Self::default()), |dir| Self::read(&dir.join(FILE_NAME)))
    }

    pub(crate) fn read(path: &Path) -> Result<Self, ConfigError> {
        let text = match read_text(path, MAX_BYTES) {
            Err(error) if error.is_not_found() => return Ok(Self::default()),
            // Text copied from a web page may have no-break spaces.
            text => text?.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "),
        };
        parse(&text).map_err(|(span, problem)| {
            let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
            ConfigError::Line { path: path.to_owned(), line, problem }
        })
    }
}

fn parse(text: &str) -> Result<KeyMap, Mistake> {
    let file = DeTable::parse(text).map_err(|error| {
        let problem = format!("{}; write each line like a = \"space\"", error.message());
        (error.span().unwrap_or_default(), problem)
    })?;
    let (versions, sections): (Vec<_>, Vec<_>) =
        file.get_ref().iter().partition(|(name, _)| same_name(name.get_ref(), "version"));
    for (_, version) in versions {
        let written = &text[version.span()];
        if written.trim_matches(['"', '\'']) != VERSION {
            let fix = format!("update Recre8, or write version = {VERSION}");
            return Err((version.span(), format!("version {written} is unknown; {fix}")));
        }
    }

    let mut lines = Vec::new();
    for (section, table) in sections {
        let (Some(actions), Some(table)) = (actions(section.get_ref()), table.get_ref().as_table())
        else {
            let fix = format!("put keys under [player1] to [player{MAX_PLAYERS}], or [hotkeys]");
            return Err((
                section.span(),
                format!("`{}` is not a section; {fix}", section.get_ref()),
            ));
        };
        for (name, value) in table {
            let Some(&(_, action)) =
                actions.iter().find(|known| same_name(known.0, name.get_ref()))
            else {
                let known = actions.iter().map(|known| known.0).collect::<Vec<_>>().join(", ");
                let (wrong, section) = (name.get_ref(), section.get_ref());
                return Err((
                    name.span(),
                    format!("[{section}] has no `{wrong}`; use one of {known}"),
                ));
            };
            lines.push((action, value));
        }
    }
    lines.sort_by_key(|(_, value)| value.span().start);

    let mut map = KeyMap::default();
    let mut taken = Vec::new();
    for (action, value) in lines {
        let first = taken.len();
        for item in value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list) {
            let key = key(text, item)?;
            if taken.contains(&key) {
                let problem = format!("the key `{}` is bound twice; remove one of them", key.name);
                return Err((item.span(), problem));
            }
            taken.push(key);
        }
        map.0.bind(action, &taken[first..]);
    }
    Ok(map)
}

/// What can be bound in a section, by name.
fn actions(section: &str) -> Option<Vec<(&'static str, Action)>> {
    if same_name(section, "hotkeys") {
        return Some(Hotkey::ALL.iter().map(|&key| (key.name(), Action::Console(key))).collect());
    }
    let player = (1..=MAX_PLAYERS).find(|n| same_name(section, &format!("player{n}")))?;
    Some(Button::ALL.map(|button| (button.name(), Action::Player(player, button))).into())
}

fn key(text: &str, value: &Spanned<DeValue>) -> Result<Key, Mistake> {
    // A digit key may be written without quotes.
    let written = value.get_ref().as_str().unwrap_or(&text[value.span()]);
    Key::named(written).ok_or_else(|| {
        let is_word = |name: &&str| name.len() > 1 && !name.ends_with(|c: char| c.is_ascii_digit());
        let words = Key::all().map(|key| key.name).filter(is_word).collect::<Vec<_>>().join(", ");
        let fix = format!("use a to z, 0 to 9, f1 to f12, keypad0 to keypad9, or one of {words}");
        (value.span(), format!("`{written}` is not a key; {fix}"))
    })
}
