//! Which letter and which accent each accented letter is made of, as Unicode has it.

use super::table::next_code;

pub const ACUTE: char = '\u{301}';
pub const RING: char = '\u{30a}';
pub const CEDILLA: char = '\u{327}';
pub const OGONEK: char = '\u{328}';
pub const COMMA_ABOVE: char = '\u{312}';
pub const COMMA_BELOW: char = '\u{326}';

/// Each combining accent, the letters that have it, and the same letters without it.
const ACCENTS: [(char, &str, &str); 14] = [
    ('\u{300}', "ÀÈÌÒÙàèìòùЀЍѐѝ", "AEIOUaeiouЕИеи"),
    ('\u{301}', "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźЃЌѓќ", "AEIOUYaeiouyCcLlNnRrSsZzГКгк"),
    ('\u{302}', "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeiouCcGgHhJjSsWwYy"),
    ('\u{303}', "ÃÑÕãñõĨĩŨũ", "ANOanoIiUu"),
    ('\u{304}', "ĀāĒēĪīŌōŪū", "AaEeIiOoUu"),
    ('\u{306}', "ĂăĔĕĞğĬĭŎŏŬŭЎЙйў", "AaEeGgIiOoUuУИиу"),
    ('\u{307}', "ĊċĖėĠġİŻż", "CcEeGgIZz"),
    ('\u{308}', "ÄËÏÖÜäëïöüÿŸЁЇёї", "AEIOUaeiouyYЕІеі"),
    ('\u{30a}', "ÅåŮů", "AaUu"),
    ('\u{30b}', "ŐőŰű", "OoUu"),
    ('\u{30c}', "ČčĎďĚěĽľŇňŘřŠšŤťŽž", "CcDdEeLlNnRrSsTtZz"),
    ('\u{326}', "ȘșȚț", "SsTt"),
    ('\u{327}', "ÇçĢģĶķĻļŅņŖŗŞşŢţ", "CcGgKkLlNnRrSsTt"),
    ('\u{328}', "ĄąĘęĮįŲų", "AaEeIiUu"),
];

/// Each letter, its base and its accent, in the order of the letters.
static LETTERS: [[u16; 3]; 181] = sorted();

const fn sorted<const N: usize>() -> [[u16; 3]; N] {
    let (mut all, mut count, mut group) = ([[0; 3]; N], 0, 0);
    while group < ACCENTS.len() {
        let (accent, letters, bases) = ACCENTS[group];
        let (mut letters, mut bases) = (letters.as_bytes(), bases.as_bytes());
        while !letters.is_empty() {
            let (letter, base);
            ((letter, letters), (base, bases)) = (next_code(letters), next_code(bases));
            let mut at = count;
            while at > 0 && all[at - 1][0] > letter {
                all[at] = all[at - 1];
                at -= 1;
            }
            all[at] = [letter, base, accent as u16];
            count += 1;
        }
        group += 1;
    }
    assert!(count == N, "the number of accented letters has changed");
    all
}

/// The base and the accent of `letter`.
pub fn split(letter: char) -> Option<(char, char)> {
    let at = LETTERS.binary_search_by_key(&u32::from(letter), |[it, ..]| u32::from(*it)).ok()?;
    let [_, base, accent] = LETTERS[at].map(|code| char::from_u32(code.into()));
    base.zip(accent)
}

/// The one character for `base` with `accent`.
pub fn join(base: char, accent: char) -> Option<char> {
    let code = match (base, accent) {
        ('う', '\u{3099}') => 'ゔ'.into(),
        ('ウ', '\u{3099}') => 'ヴ'.into(),
        // In Unicode a kana is followed by its voiced form, and then by its half-voiced one.
        ('か'..='ほ' | 'カ'..='ホ', '\u{3099}') => u32::from(base) + 1,
        ('は'..='ほ' | 'ハ'..='ホ', '\u{309a}') => u32::from(base) + 2,
        _ => {
            let parts = [u16::try_from(base).ok()?, u16::try_from(accent).ok()?];
            LETTERS.iter().find(|[_, rest @ ..]| *rest == parts)?[0].into()
        }
    };
    char::from_u32(code)
}
