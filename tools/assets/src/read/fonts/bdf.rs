//! Fonts in Adobe's Glyph Bitmap Distribution Format.

use std::collections::BTreeMap;

use bdf2::{BoundingBox, Entry, Error, Property, Reader};

use super::typeface::{Bitmaps, Drawing};
use crate::error::Report;
use crate::picture::Picture;
use crate::read::source::Source;

/// The reader holds a row in 64 bits. No glyph that large could be kept.
const MAX_SIDE: usize = 64;

pub fn read(source: &Source, report: &mut Report) -> Result<Bitmaps, String> {
    let text = tidied(&source.text()?)?;
    let mut reader = Reader::from(text.as_bytes());
    if !matches!(reader.entry(), Ok(Entry::StartFont(_))) {
        return Err("it is not a BDF font, which starts with STARTFONT; export it as BDF".into());
    }
    let (mut glyphs, mut properties) = (BTreeMap::new(), BTreeMap::new());
    let mut whole = BoundingBox::default();
    let (mut character, mut advance, mut own_box) = (None, None, None);
    loop {
        match reader.entry() {
            Ok(Entry::FontBoundingBox(it)) => whole = it,
            Ok(Entry::Property(name, value)) => {
                properties.insert(name, value);
            }
            Ok(Entry::Encoding(it)) => character = Some(it),
            Ok(Entry::DeviceWidth(it, _)) => advance = Some(it),
            Ok(Entry::BoundingBox(it)) => own_box = Some(it),
            Ok(Entry::Bitmap(bits)) => {
                let BoundingBox { width, height, x, y } = own_box.take().unwrap_or(whole);
                let pixel = |x, y| bits.get(x as u32, y as u32);
                let drawing = Drawing {
                    advance: advance.unwrap_or(whole.width).into(),
                    left: x.into(),
                    top: -i64::from(y) - i64::from(height),
                    ink: Picture::from_fn(width as usize, height as usize, pixel),
                };
                if let Some(character) = character.take() {
                    glyphs.insert(character, drawing);
                }
                match reader.entry() {
                    Ok(Entry::EndChar) => {}
                    Err(Error::End) => return Err(damaged("it is cut short")),
                    _ => return Err(damaged("a BITMAP has no ENDCHAR")),
                }
            }
            Ok(Entry::EndFont) => break,
            Ok(_) => {}
            // That is how a glyph says that it is no character's.
            Err(Error::InvalidCodepoint { line, .. }) if line.starts_with("ENCODING -1") => {}
            Err(Error::InvalidCodepoint { line, line_number }) => {
                return Err(damaged(&format!(
                    "`{line:.60}` on line {line_number} is no character"
                )));
            }
            Err(Error::End) => return Err(damaged("it is cut short")),
            Err(error) => return Err(damaged(&format!("{:.120}", error.to_string()))),
        }
    }

    if let Some(charset) = foreign_charset(&properties) {
        let problem = format!("its characters are numbered as in {charset}");
        let way_out = "use the font's Unicode (ISO10646) file, or convert it in a font editor";
        if glyphs.keys().any(|&c| c > 'ÿ') {
            return Err(format!("{problem}, and not as in Unicode; {way_out}"));
        }
        if !glyphs.split_off(&'\u{80}').is_empty() {
            report
                .warn(&source.origin, format_args!("{problem}, so only ASCII is read; {way_out}"));
        }
    }
    let number = |name: &str| match properties.get(name)? {
        Property::Integer(number) => Some(*number),
        Property::String(_) => None,
    };
    let stated = number("FONT_ASCENT").zip(number("FONT_DESCENT"));
    let line_height = stated.map_or(whole.height.into(), |(up, down)| up.saturating_add(down));
    Ok(Bitmaps { glyphs, line_height })
}

fn damaged(cause: &str) -> String {
    format!("it is not a whole BDF font ({cause}); download or export it again")
}

/// The name of the font's numbering, unless that agrees with Unicode.
fn foreign_charset(properties: &BTreeMap<String, Property>) -> Option<String> {
    let word = |name: &str| match properties.get(name) {
        Some(Property::String(word)) => word.to_uppercase(),
        Some(Property::Integer(number)) => number.to_string(),
        None => String::new(),
    };
    let charset = format!("{}-{}", word("CHARSET_REGISTRY"), word("CHARSET_ENCODING"));
    let is_unicode = ["-", "ISO10646", "UNICODE"].iter().any(|it| charset.starts_with(it));
    (!is_unicode && charset != "ISO8859-1").then_some(charset)
}

/// The same lines in the one spelling that the reader takes. It panics at some comments, quotes and sizes,
/// and misreads a row that has more digits than its glyph needs.
fn tidied(text: &str) -> Result<String, String> {
    let mut tidy = String::new();
    let (mut whole, mut own_box, mut rows_left, mut digits) = ([0; 2], None, 0, 0);
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.replace('"', " ");
        let words = Vec::from_iter(line.split_whitespace());
        let refused = |what| Err(damaged(&format!("line {number} {what}")));
        match words[..] {
            [row] if rows_left > 0 && row.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
                rows_left -= 1;
                tidy += &format!("{row:0<digits$.digits$}\n");
                continue;
            }
            _ if rows_left > 0 => return refused("should be a row of pixels, in hex digits"),
            // A glyph's name may be blank, or a lone quote.
            ["COMMENT" | "FONT" | "STARTCHAR", ..] => {
                tidy.push('\n');
                continue;
            }
            [name @ ("FONTBOUNDINGBOX" | "BBX"), width, height, ..] => {
                let [Ok(width @ 0..=MAX_SIDE), Ok(height @ 0..=MAX_SIDE)] =
                    [width, height].map(str::parse)
                else {
                    return Err(format!(
                        "line {number}: a glyph can't be {width:.20}x{height:.20} pixels; use a font that is up to 16 high"
                    ));
                };
                if name == "BBX" {
                    own_box = Some([width, height]);
                } else {
                    whole = [width, height];
                }
            }
            ["BITMAP", ..] => {
                let [width, height] = own_box.take().unwrap_or(whole);
                (rows_left, digits) = (height, 2 * width.div_ceil(8).max(1));
            }
            _ => {}
        }
        // A fourth number here is a depth, which is 1 in all but a few fonts.
        let length = if let ["SIZE", _, _, _, "1"] = words[..] { 4 } else { words.len() };
        tidy += &words[..length].join(" ");
        tidy.push('\n');
    }
    Ok(tidy)
}
