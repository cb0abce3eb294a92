//! The lines under `music`.

use recre8::host::bank::Pattern;
use recre8::{MAX_PATTERNS, MAX_SOUNDS};

use super::place::Place;
use super::words::{Words, quoted};

/// The word for the flag in each byte of a pattern. The first comes before its pattern, and the
/// others after. The last flag means nothing, and is only kept.
pub const FLAGS: [&str; 4] = ["loop", "repeat", "stop", "raw-flag"];
/// Ends a piece that runs on into the next pattern.
pub const CONTINUE: &str = "continue";
const LOOP: usize = 0;
const REPEAT: usize = 1;
const STOP: usize = 2;

pub struct Row<'a> {
    /// The name of each channel's sound.
    pub names: [Option<String>; 4],
    /// The flags, and the bytes of the silent channels.
    pub pattern: Pattern,
    pub place: Place<'a>,
}

#[derive(Default)]
pub struct Piece<'a> {
    pub rows: Vec<Row<'a>>,
    /// The lines that hold a flag or `continue`, counted from 0.
    pub flag_lines: Vec<usize>,
    loop_is_next: bool,
    continues: bool,
}

impl<'a> Piece<'a> {
    pub fn read(&mut self, words: &mut Words, place: Place<'a>) -> Result<(), String> {
        let first = words.peek().unwrap_or_default();
        match (FLAGS.iter().position(|&flag| flag == first), self.rows.last_mut()) {
            (None, _) if first != CONTINUE => return self.read_row(words, place),
            (Some(LOOP), _) => self.loop_is_next = true,
            (Some(flag), Some(row)) => row.pattern.0[flag] |= Pattern::FLAG,
            (None, Some(_)) => self.continues = true,
            (_, None) => return Err(format!("`{first}` follows no pattern; move it below one")),
        }
        self.flag_lines.push(place.line - 1);
        words.next();
        words.expect_end()
    }

    fn read_row(&mut self, words: &mut Words, place: Place<'a>) -> Result<(), String> {
        if self.rows.len() == MAX_PATTERNS {
            return Err(format!("a cart holds {MAX_PATTERNS} patterns; remove some"));
        }
        let mut row = Row { names: Default::default(), pattern: Pattern::default(), place };
        for ((name, byte), word) in row.names.iter_mut().zip(&mut row.pattern.0).zip(&mut *words) {
            match word.strip_prefix('.') {
                Some("") => {}
                Some(kept) => {
                    let kept = kept.parse().ok().filter(|&n: &u8| usize::from(n) < MAX_SOUNDS);
                    let wrong = format!("{} is not a sound; a silent channel is `.`", quoted(word));
                    *byte = Pattern::SILENT | kept.ok_or(wrong)?;
                }
                None => (*name, *byte) = (Some(word.to_owned()), 0),
            }
        }
        if let Some(word) = words.next() {
            return Err(format!("{} would be a fifth channel; a pattern has four", quoted(word)));
        }
        if std::mem::take(&mut self.loop_is_next) {
            row.pattern.0[LOOP] |= Pattern::FLAG;
        }
        self.continues = false;
        self.rows.push(row);
        Ok(())
    }

    /// The patterns, with the flags that keep the piece from straying into its neighbours. A piece
    /// that chose its place may mean to go back to one of them.
    pub fn patterns(&self, chose_its_place: bool) -> Result<Vec<Pattern>, String> {
        if self.loop_is_next {
            return Err("no pattern follows its `loop`; move that above the first to repeat".into());
        }
        let mut patterns: Vec<Pattern> = self.rows.iter().map(|row| row.pattern).collect();
        let has_loop = patterns.iter().any(|pattern| pattern.starts_loop());
        let repeats = patterns.iter().any(|pattern| pattern.loops_back());
        let last =
            patterns.last_mut().ok_or("it has no patterns; list up to four sounds below it")?;
        if !(self.continues || last.loops_back() || last.stops()) {
            last.0[if has_loop { REPEAT } else { STOP }] |= Pattern::FLAG;
        }
        if repeats && !has_loop && !chose_its_place {
            patterns[0].0[LOOP] |= Pattern::FLAG;
        }
        Ok(patterns)
    }
}
