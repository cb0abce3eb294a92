use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::Arena;
use crate::MAX_MAP_SIZE;

/// Why text is not an [`Arena`]. Its message names the line and quotes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseArenaError {
    line: usize,
    text: String,
    problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Problem {
    NoRows,
    Symbol(char),
    Width { found: usize, expected: usize },
    TooBig,
}

impl FromStr for Arena {
    type Err = ParseArenaError;

    /// Reads one row a line. Blank lines, and spaces around a row, don't matter.
    fn from_str(text: &str) -> Result<Self, ParseArenaError> {
        const LONGEST_QUOTE: usize = 64;
        let mut rows: Vec<&[u8]> = Vec::new();
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (line, row) in (1..).zip(lines.map(str::trim)).filter(|(_, row)| !row.is_empty()) {
            if let Some(problem) = check(row, &rows) {
                let text = row.chars().take(LONGEST_QUOTE).collect();
                return Err(ParseArenaError { line, text, problem });
            }
            rows.push(row.as_bytes());
        }
        let Some(first) = rows.first() else {
            return Err(ParseArenaError { line: 1, text: String::new(), problem: Problem::NoRows });
        };
        let (width, height) = (first.len() as i32, rows.len() as i32);
        Ok(Self::from_fn(width, height, |x, y| rows[y as usize][x as usize] == b'#'))
    }
}

fn check(row: &str, above: &[&[u8]]) -> Option<Problem> {
    let (found, expected) = (row.len(), above.first().map_or(row.len(), |first| first.len()));
    if let Some(symbol) = row.chars().find(|symbol| !matches!(symbol, '#' | '.')) {
        Some(Problem::Symbol(symbol))
    } else if found > MAX_MAP_SIZE || above.len() == MAX_MAP_SIZE {
        Some(Problem::TooBig)
    } else {
        (found != expected).then_some(Problem::Width { found, expected })
    }
}

impl fmt::Display for ParseArenaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const KEY: &str = "write '#' for a wall and '.' for open ground";
        write!(f, "line {} of the arena, {:?}, ", self.line, self.text)?;
        match self.problem {
            Problem::NoRows => write!(f, "is empty, and no row follows: {KEY}"),
            Problem::Symbol(symbol) => write!(f, "holds {symbol:?}: {KEY}"),
            Problem::Width { found, expected } => {
                write!(f, "is {found} wide, but the first row is {expected}: make them the same")
            }
            Problem::TooBig => write!(f, "goes past the limit of {MAX_MAP_SIZE} tiles a side"),
        }
    }
}

impl core::error::Error for ParseArenaError {}
