//! Tiled's XML, as a tree of elements.

use std::fmt;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::element::Element;

/// Groups nest, and whatever walks them recurses.
const MAX_DEPTH: usize = 64;

pub fn parse(text: &str) -> Result<Element, String> {
    let mut reader = Reader::from_str(text);
    let mut open: Vec<Element> = Vec::new();
    let (mut line, mut counted) = (1, 0);
    loop {
        let position = reader.buffer_position().clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let damaged = |cause: &dyn fmt::Display| {
            format!("line {line}: it is not a whole Tiled file ({cause}); save it from Tiled again")
        };
        let closed = match reader.read_event().map_err(|error| damaged(&error))? {
            Event::Start(_) if open.len() == MAX_DEPTH => {
                return Err(damaged(&"it nests too deeply"));
            }
            Event::Start(tag) => {
                open.push(opened(&tag, line).map_err(|error| damaged(&error))?);
                None
            }
            Event::Empty(tag) => Some(opened(&tag, line).map_err(|error| damaged(&error))?),
            Event::End(_) => open.pop(),
            Event::Text(text) => {
                add_text(&mut open, &text.unescape().map_err(|error| damaged(&error))?)
            }
            Event::CData(text) => add_text(&mut open, &String::from_utf8_lossy(&text)),
            Event::Eof => return Err(damaged(&"it ends too soon")),
            _ => None,
        };
        match (closed, open.last_mut()) {
            (Some(child), Some(parent)) => parent.children.push(child),
            (Some(root), None) => return Ok(root),
            (None, _) => {}
        }
    }
}

fn add_text(open: &mut [Element], text: &str) -> Option<Element> {
    open.last_mut()?.text += text;
    None
}

fn opened(tag: &BytesStart<'_>, line: usize) -> quick_xml::Result<Element> {
    let mut element = Element::named(&String::from_utf8_lossy(tag.local_name().as_ref()));
    element.line = Some(line);
    // The check for repeated attributes takes quadratic time.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        element.set(&String::from_utf8_lossy(attribute.key.as_ref()), attribute.unescape_value()?);
    }
    Ok(element)
}
