//! Text in double quotes, as in `type "Zoë"`.

use std::fmt::Write;

/// `text` in quotes, on one line.
pub(super) fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        let _ = match c {
            '"' | '\\' => write!(quoted, "\\{c}"),
            '\n' => write!(quoted, "\\n"),
            '\u{8}' => write!(quoted, "\\b"),
            _ if c.is_control() => write!(quoted, "\\u{:04x}", u32::from(c)),
            _ => write!(quoted, "{c}"),
        };
    }
    quoted + "\""
}

/// Editors and phones make curly quotes of straight ones.
pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// The quoted text that `source` starts with, and what follows it.
pub(super) fn unquote(source: &str) -> Option<(String, &str)> {
    let (mut rest, mut text) = (source.trim_start().chars(), String::new());
    // Between straight quotes, curly ones are text.
    let is_curly = rest.next().filter(|&c| is_quote(c))? != '"';
    loop {
        text.push(match rest.next()? {
            c if c == '"' || (is_curly && is_quote(c)) => return Some((text, rest.as_str())),
            '\\' => match rest.next()? {
                'n' => '\n',
                'b' => '\u{8}',
                'u' => {
                    let digits: String = rest.by_ref().take(4).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                }
                sign @ ('"' | '\\') => sign,
                _ => return None,
            },
            c => c,
        });
    }
}

/// Splits a line at the first `#` that is not in quotes.
pub(super) fn split_comment(line: &str) -> (&str, Option<&str>) {
    let mut rest = line;
    while let Some(at) = rest.find(|c| c == '#' || is_quote(c)) {
        if let Some(comment) = rest[at..].strip_prefix('#') {
            return (&line[..line.len() - comment.len() - 1], Some(comment));
        }
        let Some((_, after)) = unquote(&rest[at..]) else { break };
        rest = after;
    }
    (line, None)
}

/// Text that an error is about, to put in its message: in backticks, shortened, and with its control codes spelled out.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let cut = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!(
        "`{}{cut}`",
        text.chars().take(LONGEST).flat_map(char::escape_debug).collect::<String>()
    )
}
