//! A CSV map. Saving rewrites only the cells that changed, in the text as it was read.

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use recre8_assets::maps::CsvRows;

use super::cells::{Cells, Tile, join, split};
use crate::area::Point;
use crate::files::Document;
use crate::text::{Encoding, line_end, lines, split_margins};

/// One CSV file, which is one layer. Its number `n` is the tile `n + 1`, and -1 or nothing is empty.
#[derive(Clone)]
pub struct CsvMap {
    cells: Cells,
    read: Arc<Read>,
}

/// The file as it was read.
struct Read {
    text: String,
    encoding: Encoding,
    separator: char,
    /// Where each row is in the text, without its line end.
    rows: Vec<Range<usize>>,
    cells: Cells,
}

impl CsvMap {
    /// Its tiles.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// They may be of another size.
    pub fn set_cells(&mut self, cells: Cells) {
        self.cells = cells.with_blank(0);
    }

    fn whole_row(&self, y: i32) -> String {
        let numbers =
            (0..self.cells.block_size()[0]).map(|x| number(self.cells.stored([x, y])).to_string());
        Vec::from_iter(numbers).join(self.read.separator.encode_utf8(&mut [0; 4]))
    }

    /// Adds a row's text to `new`, with the cells that changed written again.
    fn patch_row(&self, old: &str, changes: &[(Point, Tile)], new: &mut String) {
        let separator = self.read.separator;
        // The cell `x` starts at `start`, unless the row is too short for it.
        let (mut x, mut start, mut copied) = (0, 0, 0);
        for &([column, _], tile) in changes {
            while x < column {
                start =
                    if start > old.len() { start } else { field_end(old, start, separator) + 1 };
                if start > old.len() {
                    *new += &old[std::mem::replace(&mut copied, old.len())..];
                    new.push(separator);
                }
                x += 1;
            }
            if start <= old.len() {
                let field = &old[start..field_end(old, start, separator)];
                let is_wrapping = |c: char| c.is_whitespace() || c == '"';
                let (from, to) = match field.find(|c| !is_wrapping(c)) {
                    Some(from) => (from, field.trim_end_matches(is_wrapping).len()),
                    None => {
                        field.rfind('"').map_or((field.len(), field.len()), |quote| (quote, quote))
                    }
                };
                *new += &old[copied..start + from];
                copied = start + to;
            }
            _ = write!(new, "{}", number(tile));
        }
        *new += &old[copied..];
    }
}

/// Where the cell that is at `start` in a row ends.
fn field_end(row: &str, start: usize, separator: char) -> usize {
    let mut is_quoted = false;
    let length = row.as_bytes()[start..].iter().position(|&byte| {
        is_quoted ^= byte == b'"';
        char::from(byte) == separator && !is_quoted
    });
    length.map_or(row.len(), |length| start + length)
}

/// Tiled's export keeps flips in the top bits of a signed number.
fn number(tile: Tile) -> i32 {
    match split(tile) {
        (0, _) => -1,
        (number, flip) => join(number - 1, flip) as i32,
    }
}

/// Each line without its end, and the first without a byte-order mark.
fn line_spans(text: &str) -> Vec<Range<usize>> {
    let [mark, body, _] = split_margins(text);
    let (mut spans, mut start) = (Vec::new(), mark.len());
    for (line, end) in lines(body) {
        spans.push(start..start + line.len());
        start += line.len() + end.len();
    }
    spans
}

impl PartialEq for CsvMap {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
            && (Arc::ptr_eq(&self.read, &other.read)
                || (&self.read.text, self.read.encoding) == (&other.read.text, other.read.encoding))
    }
}

impl Document for CsvMap {
    fn decode(_: &Path, bytes: &[u8]) -> Result<Self, String> {
        let (text, encoding) = Encoding::decode(bytes)?;
        let lines = line_spans(&text);
        let plain = Vec::from_iter(lines.iter().map(|line| &text[line.clone()])).join("\n");
        // Only `assets.toml` says how high its numbers can go.
        let highest = split(u32::MAX).0 - 1;
        let rows = CsvRows::parse(&plain, highest)
            .map_err(|why| why.replace(&format!("0 to {highest}"), "a whole number"))?;
        if rows.cells.is_empty() {
            return Err("it has no cells; write a row of sprite numbers on each line".into());
        }
        let tiles = rows.cells.iter().map(|cell| cell.map_or(0, |(n, flip)| join(n + 1, flip)));
        let cells =
            Cells::new([rows.width as i32, rows.lines.len() as i32], &Vec::from_iter(tiles));
        let separator = rows.separator;
        let rows = rows.lines.iter().map(|(line, _)| lines[line - 1].clone()).collect();
        let read = Read { text, encoding, separator, rows, cells: cells.clone() };
        Ok(Self { cells, read: Arc::new(read) })
    }

    fn encode(&self) -> Vec<u8> {
        let Read { text, encoding, rows, cells: old, .. } = &*self.read;
        let ([width, height], [old_width, _]) = (self.cells.block_size(), old.block_size());
        let changes = if self.cells.block_size() == old.block_size() {
            old.changes_in([0; 2], &self.cells)
        } else {
            let shared = old.area().overlap(self.cells.area()).points();
            shared
                .map(|at| (at, self.cells.get(at)))
                .filter(|&(at, tile)| old.get(at) != tile)
                .collect()
        };
        let (mut new, mut copied, mut changes) =
            (String::with_capacity(text.len()), 0, &changes[..]);
        for (y, row) in (0..).zip(rows) {
            let (between, own);
            (own, changes) = changes.split_at(changes.partition_point(|(at, _)| at[1] == y));
            (between, copied) = (&text[copied..row.start], row.end);
            if y >= height {
                // A row goes with the line end before it. Comments stay.
                let kept = between.strip_suffix("\r\n").or(between.strip_suffix(['\r', '\n']));
                new += kept.unwrap_or(between);
                continue;
            }
            new += between;
            if width == old_width {
                self.patch_row(&text[row.clone()], own, &mut new);
            } else {
                new += &self.whole_row(y);
            }
        }
        for y in rows.len() as i32..height {
            new += line_end(text);
            new += &self.whole_row(y);
        }
        encoding.encode(new + &text[copied..])
    }
}
