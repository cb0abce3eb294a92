//! Edits a piece of music in place.

use recre8_assets::sound::editing::{FLAGS, PieceOutline};

use super::lines::{Line, Lines, Word};

const SILENT: &str = ".";

/// What may be said of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// The piece comes back here.
    Loop,
    /// After this, it goes back.
    Repeat,
    /// After this, it ends.
    Stop,
}

/// One change to a piece. A row is a pattern, counted from the piece's first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MusicEdit {
    /// Gives a row's channel an effect, or none.
    Set(usize, usize, Option<String>),
    /// Puts a copy of a row below it.
    Duplicate(usize),
    /// Takes out a row, which must not be the only one.
    Remove(usize),
    /// Swaps a row with the next. Their flags stay where they are.
    Swap(usize),
    /// Turns a row's flag on or off.
    Flag(usize, Flag, bool),
}

pub fn apply(lines: &mut Lines, piece: &PieceOutline, edit: MusicEdit) -> Result<(), String> {
    let line_of = |row: usize| {
        let found = piece.rows.get(row).map(|row| row.line);
        found.ok_or_else(|| format!("`{}` has no pattern {}", piece.name, row + 1))
    };
    match edit {
        MusicEdit::Set(row, channel, name) => {
            line_of(row)?;
            set(lines, piece, row, channel, name.as_deref());
        }
        MusicEdit::Duplicate(row) => {
            let line = line_of(row)?;
            let words = lines.all[line].words.iter().flat_map(|word| [&*word.gap, &word.text]);
            lines.insert(line + 1, &String::from_iter(words));
        }
        MusicEdit::Remove(_) if piece.rows.len() < 2 => {
            return Err("a piece needs a pattern; delete the piece instead".into());
        }
        MusicEdit::Remove(row) => remove(lines, piece, row, line_of(row)?),
        MusicEdit::Swap(row) => lines.swap(line_of(row)?, line_of(row + 1)?),
        MusicEdit::Flag(row, flag, is_on) => {
            let line = line_of(row)?;
            let written = flag_lines(lines, piece, row, flag == Flag::Loop);
            let word = FLAGS[flag as usize];
            let written = Vec::from_iter(written.filter(|&at| lines.all[at].word(0) == word));
            if !is_on {
                for line in written.into_iter().rev() {
                    lines.clear(line);
                }
            } else if written.is_empty() {
                let content = format!("{}{word}", lines.all[line].indent());
                lines.insert(line + usize::from(flag != Flag::Loop), &content);
            }
        }
    }
    Ok(())
}

/// The lines of the flags between a row and the one before it, or the one after it.
fn flag_lines(
    lines: &Lines,
    piece: &PieceOutline,
    row: usize,
    before: bool,
) -> impl Iterator<Item = usize> + use<> {
    let next = row + usize::from(!before);
    let from = piece.rows[..next].last().map_or(piece.line, |row| row.line);
    let to = piece.rows.get(next).map_or(usize::MAX, |row| row.line);
    let is_own = |&line: &usize| {
        (from..to).contains(&line)
            && (lines.all[line].word(0) == FLAGS[Flag::Loop as usize]) == before
    };
    Vec::from_iter(piece.flag_lines.iter().copied().filter(is_own)).into_iter()
}

/// A row's flags pass to its neighbours, unless it has none on that side.
fn remove(lines: &mut Lines, piece: &PieceOutline, row: usize, line: usize) {
    let mut removed = vec![line];
    if row == 0 {
        removed.extend(flag_lines(lines, piece, row, false));
    }
    if row + 1 == piece.rows.len() {
        removed.extend(flag_lines(lines, piece, row, true));
    }
    removed.sort_unstable();
    for line in removed.into_iter().rev() {
        lines.clear(line);
    }
}

fn set(lines: &mut Lines, piece: &PieceOutline, row: usize, channel: usize, name: Option<&str>) {
    if piece.rows[row].names[channel].as_deref() == name {
        return;
    }
    let line = piece.rows[row].line;
    let all = || piece.rows.iter().map(|row| &lines.all[row.line]);
    let is_aligned = all().all(|row| row.words.iter().skip(1).all(|word| word.gap.len() > 1));
    // Its own columns come last, so that a row which has grown can shrink back into line.
    let others = all().filter(|other| !std::ptr::eq(*other, &lines.all[line]));
    let columns = [0, 1, 2, 3].map(|word| others.clone().filter_map(|row| column(row, word)).min());
    let row = &mut lines.all[line];
    while row.words.len() <= channel {
        row.words.push(Word { gap: " ".into(), text: SILENT.into() });
    }
    row.words[channel].text = name.unwrap_or(SILENT).into();
    if name.is_none() && channel + 1 == row.words.len() {
        while row.words.len() > 1 && row.words.pop_if(|last| last.text == SILENT).is_some() {}
    }
    for word in (1..row.words.len()).filter(|_| is_aligned) {
        row.words[word].gap.clear();
        let width = columns[word].unwrap_or(0).saturating_sub(column(row, word).unwrap_or(0));
        row.words[word].gap = " ".repeat(width.max(2));
    }
}

/// How far along its line a word begins.
fn column(line: &Line, word: usize) -> Option<usize> {
    let before: usize = line.words.iter().take(word).map(|it| it.gap.len() + it.text.len()).sum();
    Some(before + line.words.get(word)?.gap.len())
}
