//! What `assets.toml` and animation graphs share.

use serde::de::DeserializeOwned;

/// Reads a TOML file whose `version` is `newest` or older.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, newest: i64) -> Result<T, String> {
    // Text that was copied from a web page has no-break spaces, which TOML allows only in strings.
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii() || c == '\u{200b}';
    let (text, table) = match text.parse::<toml::Table>() {
        Ok(table) => (text.to_owned(), Ok(table)),
        Err(_) => {
            // Each keeps its length in bytes, so that places in the text still hold.
            let plain = |c| if is_odd_space(c) { " ".repeat(c.len_utf8()) } else { c.to_string() };
            let text: String = text.chars().map(plain).collect();
            let table = text.parse();
            (text, table)
        }
    };
    // A later version may have keys that this one would call mistakes.
    let version = table.ok().and_then(|all| all.get("version")?.as_integer());
    if let Some(newer) = version.filter(|&version| version > newest) {
        return Err(format!(
            "it is version {newer}, and this Recre8 reads {newest}; update Recre8"
        ));
    }
    toml::from_str(&text).map_err(|error| {
        let line = line_of(&text, error.span().map_or(0, |span| span.start));
        let shown: String =
            text.lines().nth(line - 1).unwrap_or("").trim().chars().take(60).collect();
        format!("line {line}: {} (in `{shown}`)", error.message())
    })
}

/// The line that a byte is on, counted from 1.
fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
