//! What `assets.toml` and animation graphs share.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::toml_value::{FromToml, Mistake, Value, integer};

/// Reads a TOML file whose `version` is `newest` or older.
pub fn parse_versioned<T: FromToml>(text: &str, newest: i64) -> Result<T, String> {
    let tidied;
    let root = match DeTable::parse(text) {
        Ok(root) => root,
        Err(_) => {
            tidied = with_plain_spaces(text);
            DeTable::parse(&tidied).map_err(|error| {
                let at = error.span().map_or(0, |span| span.start);
                describe(&Mistake::new(at, error.message()), &tidied)
            })?
        }
    };
    // A later version may have keys that this one would call mistakes.
    let version = root.get_ref().get("version").and_then(integer);
    if let Some(newer) = version.filter(|&version| version > newest) {
        return Err(format!(
            "it is version {newer}, and this Recre8 reads {newest}; update Recre8"
        ));
    }
    let root: Value = Spanned::new(root.span(), DeValue::Table(root.into_inner()));
    T::from_toml(&root).map_err(|mistake| describe(&mistake, text))
}

/// Text that was copied from a web page has no-break spaces, which TOML allows only in strings.
fn with_plain_spaces(text: &str) -> String {
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii() || c == '\u{200b}';
    // Each keeps its length in bytes, so that places in the text still hold.
    let plain = |c| if is_odd_space(c) { " ".repeat(c.len_utf8()) } else { c.to_string() };
    text.chars().map(plain).collect()
}

fn describe(Mistake { at, problem, owner }: &Mistake, text: &str) -> String {
    let line = 1 + text.bytes().take(*at).filter(|&byte| byte == b'\n').count();
    let shown: String = text.lines().nth(line - 1).unwrap_or("").trim().chars().take(60).collect();
    match owner {
        Some(owner) => format!("{owner}: {problem} (line {line}, in `{shown}`)"),
        None => format!("line {line}: {problem} (in `{shown}`)"),
    }
}
