//! A palette file: `.hex`, GIMP's `.gpl` or JASC's `.pal`.

use std::path::Path;

use recre8_assets::editing::{Rgb, from_hex, hex, parse_palette};

use crate::files::Document;
use crate::text::Text;

/// The file, with its comments and the names of its colours.
#[derive(Clone, PartialEq)]
pub struct PaletteFile(Text);

impl Document for PaletteFile {
    fn decode(_: &Path, bytes: &[u8]) -> Result<Self, String> {
        let text = Text::decode(bytes)?;
        parse_palette(&text.plain())?;
        Ok(Self(text))
    }

    fn encode(&self) -> Vec<u8> {
        self.0.encode()
    }
}

impl PaletteFile {
    /// A `.hex` file.
    pub fn new(colors: &[Rgb]) -> Self {
        Self(Text::new(&String::from_iter(colors.iter().map(|&it| format!("{}\n", &hex(it)[1..])))))
    }

    /// Changes one colour. A file that ends before it is filled up from `palette`.
    pub fn set(&mut self, slot: usize, color: Rgb, palette: &[Rgb; 16]) {
        let mut text = self.0.plain();
        let Ok(mut wanted) = parse_palette(&text) else { return };
        let is_decimal =
            parse_palette(&format!("{text}ffffff")).ok().is_none_or(|it| it.len() == wanted.len());
        let written = |[red, green, blue]: Rgb| match is_decimal {
            true => format!("{red} {green} {blue}"),
            false => hex([red, green, blue])[1..].into(),
        };
        for &missing in palette.iter().take(slot + 1).skip(wanted.len()) {
            // JASC's heading counts its colours.
            text = text.replacen(
                &format!("\n{}\n", wanted.len()),
                &format!("\n{}\n", wanted.len() + 1),
                1,
            );
            text += &(written(missing) + "\n");
            wanted.push(missing);
        }
        let old = std::mem::replace(&mut wanted[slot], color);
        // The importer says which of the places that look like the old colour is the right one.
        let places = if is_decimal { decimal_places(&text) } else { hex_places(&text, old) };
        let edits = places
            .into_iter()
            .map(|(start, end)| [&text[..start], &written(color), &text[end..]].concat());
        if let Some(edited) = edits.into_iter().find(|it| parse_palette(it).as_ref() == Ok(&wanted))
        {
            self.0.set_plain(&edited);
        }
    }
}

fn hex_places(text: &str, color: Rgb) -> Vec<(usize, usize)> {
    let is_it = |&start: &usize| text.get(start..start + 6).and_then(from_hex) == Some(color);
    (0..text.len()).filter(is_it).map(|start| (start, start + 6)).collect()
}

/// The first three words of each line.
fn decimal_places(text: &str) -> Vec<(usize, usize)> {
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let place = |line| {
        let third = str::split_whitespace(line).nth(2)?;
        Some((offset(line.trim_start()), offset(third) + third.len()))
    };
    text.lines().filter_map(place).collect()
}
