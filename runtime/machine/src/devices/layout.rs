//! What is printed on the player's keys.
//!
//! Few platforms say so before a key is pressed. So the layout is guessed from the player's language,
//! and every key that is pressed corrects the guess.

use std::collections::BTreeMap;

use super::key::Key;

const QWERTY: &str = "-=qwertyuiop[]asdfghjkl;'zxcvbnm,./";
const QWERTZ: &str = "ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-";
const AZERTY: &str = ")=azertyuiop^$qsdfghjklmùwxcvbn,;:!";
const DVORAK: &str = "[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
const COLEMAK: &str = "-=qwfpgjluy;[]arstdhneio'zxcvbkm,./";

/// The signs on the keys whose signs differ between layouts.
///
/// ```
/// use recre8_machine::devices::{Key, Layout};
///
/// let mut layout = Layout::default();
/// layout.learn(Key::named("q").unwrap(), 'a');
/// assert_eq!(layout.label(Key::named("z").unwrap()), "W");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    guess: &'static str,
    /// By the key's place in `QWERTY`.
    known: BTreeMap<usize, char>,
}

impl Default for Layout {
    fn default() -> Self {
        Self { guess: QWERTY, known: BTreeMap::new() }
    }
}

impl Layout {
    /// The likeliest layout for a language tag such as `de` or `fr-CA`.
    #[must_use]
    pub fn for_language(tag: &str) -> Self {
        let tag = tag.to_lowercase();
        let mut parts = tag.split(['-', '_', '.']);
        let guess = match (parts.next().unwrap_or_default(), parts.next().unwrap_or_default()) {
            ("fr", "ca") => QWERTY,
            (_, "ch") | ("de" | "cs" | "sk" | "hu" | "sl" | "hr" | "bs" | "sq", _) => QWERTZ,
            (_, "be") | ("fr", _) => AZERTY,
            _ => QWERTY,
        };
        Self { guess, ..Self::default() }
    }

    /// Notes that `key` types `sign` when no modifier is down. Returns whether that is news.
    pub fn learn(&mut self, key: Key, sign: char) -> bool {
        let (Some(place), sign) = (place_of(key), sign.to_ascii_lowercase()) else { return false };
        if self.known.insert(place, sign) == Some(sign) {
            return false;
        }
        let agreement = |layout: &&str| {
            layout.chars().enumerate().filter(|(at, sign)| self.known.get(at) == Some(sign)).count()
        };
        // The last of equals wins, so the guess changes only for a better one.
        let layouts = [COLEMAK, DVORAK, AZERTY, QWERTZ, QWERTY, self.guess];
        self.guess = layouts.into_iter().max_by_key(agreement).unwrap_or(QWERTY);
        true
    }

    /// What is printed on `key`. A keyboard for another script has the US letters on it too.
    #[must_use]
    pub fn label(&self, key: Key) -> String {
        let sign = place_of(key)
            .and_then(|place| self.known.get(&place).copied().or(self.guess.chars().nth(place)));
        match sign.filter(char::is_ascii_graphic) {
            Some(sign) => sign.to_ascii_uppercase().into(),
            None => key.label.into(),
        }
    }
}

fn place_of(key: Key) -> Option<usize> {
    let &[sign] = key.label.as_bytes() else { return None };
    QWERTY.find(char::from(sign.to_ascii_lowercase()))
}
