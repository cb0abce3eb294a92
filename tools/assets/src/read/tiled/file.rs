//! Opens Tiled's files, in either of its formats.

use std::path::Path;

use super::element::Element;
use super::{json, xml};
use crate::read::reading::Reading;
use crate::read::source::MAX_FILE_BYTES;

pub fn parse(text: &str) -> Result<Element, String> {
    if text.trim_start().starts_with('{') { json::parse(text) } else { xml::parse(text) }
}

/// A tileset or a template that another file refers to.
pub fn open(reading: &mut Reading, path: &Path) -> Result<Element, String> {
    parse(&reading.referred_text(path, MAX_FILE_BYTES)?).map_err(within(path))
}

/// Says which file a problem is in.
pub fn within(path: &Path) -> impl Fn(String) -> String {
    move |problem| format!("in {}: {problem}", path.display())
}
