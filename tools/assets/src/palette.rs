//! A cart's own 16 colours, from a `.hex` or a GIMP `.gpl` file.

use crate::import::{Import, Part, Source};
use crate::picture::Rgb;

pub fn import(import: &mut Import, source: &Source) -> Result<(), String> {
    let colors = parse(&source.text()?)?;
    let mut palette = import.pack.palette;
    match colors.len() {
        0 => return Err("it has no colours; write one on each line, as in 1d2b53".into()),
        count @ 17.. => {
            return Err(format!(
                "it has {count} colours, and the console has 16; take out {}",
                count - 16
            ));
        }
        count => {
            palette[..count].copy_from_slice(&colors);
            if count < palette.len() {
                import.notes.push(format!("{count} colours; the rest keep their standard values"));
            }
        }
    }
    // The same palette in both formats is no conflict.
    if palette != import.pack.palette {
        import.alone_gives(Part::Palette, "palette")?;
    }
    import.gives(Part::Palette);
    import.pack.palette = palette;
    Ok(())
}

fn parse(text: &str) -> Result<Vec<Rgb>, String> {
    let is_gimp = text.to_ascii_lowercase().lines().any(|line| line.trim() == "gimp palette");
    let mut colors = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let (found, example) =
            if is_gimp { (gimp_line(line), "29 43 83") } else { (hex_line(line), "1d2b53") };
        colors.extend(found.ok_or_else(|| {
            let shown: String = line.chars().take(40).collect();
            format!("line {number}: {shown:?} is not a colour; write red, green and blue, as in {example}")
        })?);
    }
    Ok(colors)
}

fn gimp_line(line: &str) -> Option<Vec<Rgb>> {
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
    words.take_while(|word| !is_comment(word)).map(hex_color).collect()
}

fn hex_color(word: &str) -> Option<Rgb> {
    let digits = word.trim_start_matches('#').trim_start_matches("0x");
    let is_color = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let [_, red, green, blue] =
        u32::from_str_radix(digits, 16).ok().filter(|_| is_color)?.to_be_bytes();
    Some([red, green, blue])
}
