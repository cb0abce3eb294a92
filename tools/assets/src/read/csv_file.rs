//! Maps from CSV files of sprite numbers, or of a tileset's tiles as Tiled exports them.

use csv::{ReaderBuilder, StringRecord, Trim};
use recre8::Flip;
use recre8::map::MAX_SIZE;

use super::source::Source;
use crate::error::Report;
use crate::picture::Picture;

const SEPARATORS: [char; 3] = [';', ',', '\t'];
const MAX_TITLE_LINES: usize = 5;

/// A number and its flips, unless the cell is blank or -1.
pub type Number = Option<(u32, Flip)>;

/// The cells of a CSV map, and where they are in its text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CsvRows {
    /// Cells in a row.
    pub width: usize,
    /// Row by row, a number and its flips, unless the cell is blank or -1.
    pub cells: Vec<Option<(u32, Flip)>>,
    /// The line of each row, counted from 1, and how many cells it has.
    pub lines: Vec<(usize, usize)>,
    /// What stands between cells.
    pub separator: char,
}

impl CsvRows {
    /// Reads text whose lines end in `\n`.
    ///
    /// # Errors
    ///
    /// If it is too large, or a cell is not a number up to `highest`.
    pub fn parse(text: &str, highest: u32) -> Result<Self, String> {
        let (mut records, separator) = records(text)?;
        drop_trailing_separators(&mut records);
        let width = records.iter().map(|(_, record)| record.len()).max().unwrap_or(0);
        if let Some((line, _)) = records.iter().find(|(_, record)| record.len() > MAX_SIZE) {
            return Err(too_large(*line));
        }
        let mut cells = Vec::new();
        for record in &records {
            let mut row = row(record, highest)?;
            row.resize(width, None);
            cells.extend(row);
        }
        let lines = records.iter().map(|(line, record)| (*line, record.len())).collect();
        Ok(Self { width, cells, lines, separator })
    }
}

/// The cells of one file, with no number above `highest`.
pub fn read(source: &Source, highest: u32, report: &mut Report) -> Result<Picture<Number>, String> {
    let CsvRows { width, cells, lines, .. } = CsvRows::parse(&source.text()?, highest)?;
    if let Some((line, short)) = lines.iter().find(|(_, length)| *length < width) {
        report.warn(&source.origin, format_args!(
            "line {line} has {short} cells, and the longest has {width}; the rest of such a row is empty. Check that no cell was left out"
        ));
    }
    Ok(Picture { width, height: lines.len(), pixels: cells })
}

/// Each row with its line number, and the separator. A blank line is no row, but a line of separators is one.
fn records(text: &str) -> Result<(Vec<(usize, StringRecord)>, char), String> {
    let is_row = |line: &str| {
        let is_blank = line.chars().all(|c| c.is_whitespace() && c != '\t');
        // Excel reads and writes `sep=;` above the rows.
        !is_blank
            && !line.trim_start().starts_with("# ")
            && !line.trim_start_matches('"').starts_with("sep=")
    };
    let all = || (1..).zip(text.lines()).filter(|(_, line)| is_row(line));
    // A spreadsheet may have an empty row between the title and the map.
    let is_heading = |line: &str| is_title(line) || line.trim_matches(SEPARATORS).is_empty();
    let has_title = all().next().is_some_and(|(_, line)| is_title(line));
    let first_row =
        all().take(MAX_TITLE_LINES + 1).position(|(_, line)| !has_title || !is_heading(line));
    let lines = || all().skip(first_row.unwrap_or(0));
    // A comma in a file of semicolons is a decimal one, and a tab among commas is for alignment.
    let separator = SEPARATORS.into_iter().find(|&c| lines().any(|(_, line)| line.contains(c)));
    let separator = separator.unwrap_or(',');
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).trim(Trim::All).delimiter(separator as u8);
    let mut records = Vec::new();
    for (number, line) in lines() {
        if records.len() == MAX_SIZE {
            return Err(too_large(number));
        }
        let record = reader.from_reader(line.as_bytes()).into_records().next().transpose();
        let record = record.map_err(|error| format!("line {number}: {error}"))?;
        records.push((number, record.unwrap_or_default()));
    }
    Ok((records, separator))
}

/// A line of words with no cell among them. `#REF!` and its kin are cells that went wrong.
fn is_title(line: &str) -> bool {
    let is_cell = |value: &str| {
        let value = value.trim().trim_matches('"');
        value.parse::<f64>().is_ok() || value.starts_with('#') && value.ends_with(['!', '?'])
    };
    let is_one_quoted_cell = line.starts_with('"')
        && line.matches('"').count() == 2
        && line.trim_end_matches(SEPARATORS).ends_with('"');
    line.contains(char::is_alphabetic)
        && (is_one_quoted_cell || !line.split(SEPARATORS).any(is_cell))
}

fn too_large(line: usize) -> String {
    format!("line {line}: a map has at most {MAX_SIZE} rows and {MAX_SIZE} columns; crop it")
}

/// Separators with nothing in them add no rows below the map, nor a column after each row's last cell.
fn drop_trailing_separators(records: &mut Vec<(usize, StringRecord)>) {
    while records.pop_if(|(_, record)| record.iter().all(str::is_empty)).is_some() {}
    let width = records.iter().map(|(_, record)| record.len()).max().unwrap_or(0);
    if width > 1
        && records.iter().all(|(_, record)| record.get(width - 1).is_none_or(str::is_empty))
    {
        records.iter_mut().for_each(|(_, record)| record.truncate(width - 1));
    }
}

fn row((line, record): &(usize, StringRecord), highest: u32) -> Result<Vec<Number>, String> {
    let cells = (1..).zip(record).map(|(column, value)| {
        cell(value).filter(|cell| cell.is_none_or(|(number, _)| number <= highest)).ok_or_else(|| {
            let shown: String = value.chars().take(40).collect();
            format!(
                "line {line}, column {column}: {shown:?} is not a sprite; write 0 to {highest} or nothing, with no headings, and put a comma, a semicolon or a tab between cells"
            )
        })
    });
    cells.collect()
}

fn cell(value: &str) -> Option<Number> {
    // A spreadsheet or a data frame may write 3 as 3.0, 3,0 or 3e+00.
    let number: f64 = match value.trim_matches('"') {
        "" => -1.0,
        plain if let Ok(whole) = plain.parse::<i32>() => whole.into(),
        other => other.replace('\u{2212}', "-").replace(',', ".").parse().ok()?,
    };
    if number == -1.0 {
        return Some(None);
    }
    // Tiled's export keeps flips in the top three bits of a signed number.
    let is_whole =
        number.fract() == 0.0 && (f64::from(i32::MIN)..=f64::from(u32::MAX)).contains(&number);
    let bits = is_whole.then_some(number as i64 as u32)?;
    Some(Some((bits & (u32::MAX >> 3), Flip::from_bits(bits.reverse_bits() as u8))))
}
