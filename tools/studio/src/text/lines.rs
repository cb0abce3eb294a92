//! Lines, whichever way they end.

/// Each line, and its end. Only the last may have none.
pub fn lines(mut text: &str) -> impl Iterator<Item = (&str, &'static str)> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let end = ["\r\n", "\n", "\r"].into_iter().find(|end| rest.starts_with(end));
        let end = end.unwrap_or_default();
        text = &rest[end.len()..];
        (line.len() + end.len() > 0).then_some((line, end))
    })
}

/// What new lines should end in: the same as the first.
pub fn line_end(text: &str) -> &'static str {
    match lines(text).next() {
        None | Some((_, "")) => "\n",
        Some((_, end)) => end,
    }
}

/// The byte-order mark, the lines, and the Ctrl-Z that old tools end a file with.
pub fn split_margins(text: &str) -> [&str; 3] {
    let rest = text.trim_start_matches('\u{feff}');
    let body = rest.trim_end_matches('\u{1a}');
    [&text[..text.len() - rest.len()], body, &rest[body.len()..]]
}
