//! Finding the sections of a wasm file.

use wasmparser::{Parser, Payload};

/// The bytes of the last custom section called `name`. They are empty if there is none.
pub fn custom_section<'a>(wasm: &'a [u8], name: &str) -> &'a [u8] {
    let payloads = Parser::new(0).parse_all(wasm).map_while(Result::ok);
    let named = payloads.filter_map(|payload| match payload {
        Payload::CustomSection(section) if section.name() == name => Some(section.data()),
        _ => None,
    });
    named.last().unwrap_or_default()
}

/// The id and the bytes of `payload`, if it is a section. One that runs past the end is left for the parser to report.
pub fn raw_section<'a>(wasm: &'a [u8], payload: &Payload) -> Option<(u8, &'a [u8])> {
    let (id, range) = payload.as_section()?;
    Some((id, wasm.get(range)?))
}
