//! XML as nodes.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::MAX_DEPTH;
use super::node::{Attribute, Node};

pub fn parse(whole: &str) -> Result<Node, String> {
    let text = whole.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(text);
    let mut open: Vec<Node> = Vec::new();
    loop {
        let event = reader.read_event().map_err(|error| error.to_string())?;
        let end = whole.len() - text.len() + reader.buffer_position();
        let closed = match event {
            Event::Start(_) if open.len() == MAX_DEPTH => return Err("it nests too deeply".into()),
            Event::Start(tag) => {
                open.push(Node { inside: Some(end..end), ..node(whole, &tag, end)? });
                None
            }
            Event::Empty(tag) => Some(node(whole, &tag, end)?),
            Event::End(_) => open.pop().map(|node| Node {
                span: node.span.start..end,
                inside: Some(node.span.end..whole[..end].rfind('<').unwrap_or(end)),
                ..node
            }),
            Event::Eof => return Err("it ends too soon".into()),
            _ => None,
        };
        match (closed, open.last_mut()) {
            (Some(child), Some(parent)) => parent.children.push(child),
            (Some(root), None) => return Ok(root),
            (None, _) => {}
        }
    }
}

/// A tag that ends at `end`.
fn node(whole: &str, tag: &BytesStart<'_>, end: usize) -> Result<Node, String> {
    // The reader lends parts of the text, so their addresses say where they are.
    let place = |part: &[u8]| part.as_ptr().addr() - whole.as_ptr().addr();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut attributes = Vec::new();
    // The check for repeated attributes takes quadratic time.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| error.to_string())?;
        let start = place(&attribute.value);
        attributes.push(Attribute {
            name: text(attribute.key.as_ref()),
            value: attribute.unescape_value().map_err(|error| error.to_string())?.into(),
            start: place(attribute.key.as_ref()),
            span: start - 1..start + attribute.value.len() + 1,
        });
    }
    let name = text(tag.local_name().as_ref());
    Ok(Node { name, span: place(tag) - 1..end, attributes, ..Node::default() })
}
