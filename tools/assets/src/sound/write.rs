//! Packed sound as text.

use recre8::NOTES_PER_SOUND;
use recre8::host::bank::{Bank, Filters, INSTRUMENTS, Note, Pattern, Sfx};

use super::effect::TRACKER_VIEW;
use super::music::{CONTINUE, FLAGS};
use super::notes::{MARKS, WAVES, pitch_name};
use super::parse::VERSION;

const LAST: u8 = NOTES_PER_SOUND as u8;
const NOTES_A_LINE: usize = 8;

/// Writes a pack's sound as the text of a `.sound` file, which compiles to the same bytes. Effect
/// 3 is called `sfx_3`, and the music that starts at pattern 0 is `music_0`.
#[must_use]
pub fn to_text(packed: &[u8]) -> String {
    let (bank, blank) = (Bank::decode(packed), Bank::default());
    let mut lines = vec![format!("version {VERSION}")];
    for (number, (sfx, blank)) in (0..).zip(bank.sounds.iter().zip(&blank.sounds)) {
        if sfx != blank || is_mentioned(&bank, number) {
            lines.push(format!("\nsound sfx_{number} at {number}"));
            lines.extend(sound_lines(sfx, number).iter().map(|line| format!("  {line}")));
        }
    }
    let ends = |pattern: &Pattern| pattern.loops_back() || pattern.stops();
    let is_blank = |pattern: &Pattern| *pattern == Pattern::default();
    let mut number = 0;
    for piece in bank.patterns.chunk_by(|one, next| !(ends(one) || is_blank(one) || is_blank(next)))
    {
        if !piece.iter().all(is_blank) {
            lines.push(format!("\nmusic music_{number} at {number}"));
            lines.extend(piece.iter().flat_map(pattern_lines).map(|line| format!("  {line}")));
            lines.extend((!piece.iter().any(ends)).then(|| format!("  {CONTINUE}")));
        }
        number += piece.len();
    }
    lines.join("\n") + "\n"
}

fn is_wavetable(sfx: &Sfx, number: u8) -> bool {
    usize::from(number) < INSTRUMENTS && (sfx.loop_start, sfx.loop_end) == (Sfx::WAVETABLE, 0)
}

fn is_mentioned(bank: &Bank, number: u8) -> bool {
    let mut notes = bank.sounds.iter().flat_map(|sfx| sfx.notes);
    bank.patterns.iter().any(|pattern| pattern.sounds().contains(&Some(number)))
        || notes.any(|note| note.custom && note.wave == number)
}

fn sound_lines(sfx: &Sfx, number: u8) -> Vec<String> {
    let mut settings = vec![format!("speed {}", sfx.speed)];
    let mut lines = Vec::new();
    if is_wavetable(sfx, number) {
        let bytes = sfx.notes.iter().flat_map(|note| note.bits().to_le_bytes());
        let samples: Vec<String> = bytes.map(|byte| (byte as i8).to_string()).collect();
        lines.extend(samples.chunks(16).map(|row| format!("samples {}", row.join(" "))));
    } else {
        let last = sfx.notes.iter().rposition(|note| *note != Note::default());
        let notes = &sfx.notes[..last.map_or(0, |last| last + 1)];
        settings.extend(span_words(sfx, notes.len() as u8));
        lines.extend(note_lines(notes));
    }
    settings.extend(filter_words(sfx.filters));
    lines.insert(0, settings.join("  "));
    lines
}

fn span_words(sfx: &Sfx, notes: u8) -> Option<String> {
    match (sfx.loop_start, sfx.loop_end) {
        (length, 0) if length == notes % LAST => None,
        (0, 0) => Some(format!("length {LAST}")),
        (length @ ..LAST, 0) => Some(format!("length {length}")),
        (start, end @ ..=LAST) if start < end => Some(format!("loop {start} {end}")),
        (start, end) => Some(format!("raw-loop {start} {end}")),
    }
}

fn filter_words(byte: u8) -> Vec<String> {
    let filters = Filters::from_byte(byte);
    if filters.byte() != byte & !TRACKER_VIEW {
        return vec![format!("raw-filters {byte}")];
    }
    let switches = [
        ("noiz", filters.noiz),
        ("buzz", filters.buzz),
        ("tracker-view", byte & TRACKER_VIEW != 0),
    ];
    let levels =
        [("detune", filters.detune), ("reverb", filters.reverb), ("dampen", filters.dampen)];
    let switches = switches.iter().filter(|(_, on)| *on).map(|(name, _)| name.to_string());
    let levels = levels.iter().filter(|(_, level)| *level > 0);
    levels.map(|(name, level)| format!("{name} {level}")).chain(switches).collect()
}

/// Each line says its wave and its volume, so that it can be read or moved by itself.
fn note_lines(notes: &[Note]) -> impl Iterator<Item = String> {
    notes.chunks(NOTES_A_LINE).map(|row| {
        let mut words = Vec::new();
        let mut before: Option<Note> = None;
        for &note in row {
            if note == Note::default() {
                words.push(".".to_owned());
                continue;
            }
            if before.is_none_or(|before| (before.wave, before.custom) != (note.wave, note.custom))
            {
                words.push(match note.custom {
                    true => format!("@sfx_{}", note.wave),
                    false => WAVES[usize::from(note.wave)].to_owned(),
                });
            }
            if before.is_none_or(|before| before.volume != note.volume) {
                words.push(format!("v{}", note.volume));
            }
            words.push(pitch_name(note.pitch) + MARKS[note.effect as usize]);
            before = Some(note);
        }
        words.join(" ")
    })
}

fn pattern_lines(pattern: &Pattern) -> Vec<String> {
    let channel = |(byte, blank): (u8, u8)| match byte & !Pattern::FLAG {
        byte if byte == blank => ".".to_owned(),
        byte if byte & Pattern::SILENT != 0 => format!(".{}", byte & !Pattern::SILENT),
        sound => format!("sfx_{sound}"),
    };
    let channels: Vec<String> =
        pattern.0.into_iter().zip(Pattern::default().0).map(channel).collect();
    let flags = pattern.0.iter().zip(FLAGS).filter(|(byte, _)| *byte & Pattern::FLAG != 0);
    let mut lines: Vec<String> = flags.map(|(_, word)| word.to_owned()).collect();
    lines.insert(pattern.starts_loop().into(), channels.join(" "));
    lines
}
