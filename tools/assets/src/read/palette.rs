//! A cart's own colours, from a `.hex`, a GIMP `.gpl` or a JASC `.pal` file.

use crate::picture::{Rgb, from_hex};

const MAX_COLORS: usize = 256;

/// The colours of a palette file, or what is wrong with it.
pub fn parse(text: &str) -> Result<Vec<Rgb>, String> {
    let has_line = |wanted| text.lines().any(|line| line.trim().eq_ignore_ascii_case(wanted));
    let is_jasc = has_line("JASC-PAL");
    let is_decimal = is_jasc || has_line("GIMP Palette");
    let mut colors = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        // JASC's heading, its version and the count of its colours are a word each.
        if is_jasc && colors.is_empty() && !line.contains(char::is_whitespace) {
            continue;
        }
        let (found, example) =
            if is_decimal { (decimal_line(line), "29 43 83") } else { (hex_line(line), "1d2b53") };
        colors.extend(found.ok_or_else(|| {
            let shown: String = line.chars().take(40).collect();
            format!("line {number}: {shown:?} is not a colour; write red, green and blue, as in {example}")
        })?);
    }
    match colors.len() {
        0 => Err("it has no colours; write one on each line, as in 1d2b53".into()),
        1..=MAX_COLORS => Ok(colors),
        count => {
            Err(format!("it has {count} colours, and the limit is {MAX_COLORS}; take some out"))
        }
    }
}

fn decimal_line(line: &str) -> Option<Vec<Rgb>> {
    const HEADINGS: [&str; 5] = ["#", "gimp palette", "name:", "columns:", "channels:"];
    let lower = line.to_ascii_lowercase();
    if line.is_empty() || HEADINGS.iter().any(|heading| lower.starts_with(heading)) {
        return Some(Vec::new());
    }
    let mut channels = line.split_whitespace().map(|channel| channel.parse().ok());
    Some(vec![[channels.next()??, channels.next()??, channels.next()??]])
}

fn hex_line(line: &str) -> Option<Vec<Rgb>> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let is_comment = |word: &str| word == "#" || word.starts_with(';') || word.starts_with("//");
    words.take_while(|word| !is_comment(word)).map(from_hex).collect()
}
