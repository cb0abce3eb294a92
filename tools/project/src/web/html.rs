//! Putting people's text in a page.

/// `text` as it is written in an element or in a quoted attribute.
pub fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.into(), |text, &(sign, entity)| text.replace(sign, entity))
}

/// Replaces each `{{name}}` of `holes`. It takes one pass, so a title that looks like a hole stays.
pub fn fill(template: &str, holes: &[(&str, String)]) -> String {
    let mut pieces = template.split("{{");
    let mut page = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let filled = piece.split_once("}}").and_then(|(name, rest)| {
            holes.iter().find(|hole| hole.0 == name).map(|(_, value)| [value, rest])
        });
        page.extend(filled.unwrap_or(["{{", piece]));
    }
    page
}
