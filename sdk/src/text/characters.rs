//! What counts as one character of a text.

use super::colors::marker;

/// The characters of `text` that [`TextStyle::reveal`](crate::TextStyle::reveal) counts. Spaces and `\n`
/// are among them. Changes of colour, accents that were typed apart from their letters, and other things
/// that take no room are not.
///
/// ```
/// use recre8::text;
///
/// let line = text::colored("[red]Zoe\u{308}[/]!").to_string();
/// assert_eq!(text::characters(&line).count(), 4);
/// assert_eq!(text::characters(&line).nth(3), Some('!'));
/// ```
pub fn characters(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !is_accent(c) && !is_unseen(c))
}

/// Whether `c` is a combining mark, which belongs to the letter before it.
#[inline]
#[must_use]
pub fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{3099}' | '\u{309a}')
}

/// Whether `c` takes no room: a change of colour, a soft hyphen, a joiner or the like.
#[inline]
#[must_use]
pub fn is_unseen(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
        || marker(c).is_some()
}
