//! The `.p8` text format.

use super::memory::{EFFECTS, FLAGS, MAP, Memory, PATTERNS, SHEET};
use crate::read::source::Source;

const EFFECT_BYTES: usize = 68;
const SPEED: usize = 65;
const SILENT_PATTERN: [u8; 4] = [0x41, 0x42, 0x43, 0x44];

/// A section of the file: the memory that it fills, a line at a time.
struct Section {
    name: &'static str,
    memory: std::ops::Range<usize>,
    line_bytes: usize,
    line_digits: usize,
    pack: fn(&[u8]) -> Vec<u8>,
}

const SECTIONS: [Section; 5] = [
    Section { name: "__gfx__", memory: SHEET, line_bytes: 64, line_digits: 128, pack: pixels },
    Section { name: "__map__", memory: MAP, line_bytes: 128, line_digits: 256, pack: bytes },
    Section { name: "__gff__", memory: FLAGS, line_bytes: 128, line_digits: 256, pack: bytes },
    Section { name: "__music__", memory: PATTERNS, line_bytes: 4, line_digits: 10, pack: pattern },
    Section {
        name: "__sfx__",
        memory: EFFECTS,
        line_bytes: EFFECT_BYTES,
        line_digits: 168,
        pack: effect,
    },
];

pub fn parse(source: &Source) -> Result<Memory, String> {
    // The Lua of an old cart can hold any byte.
    let text = source.text().unwrap_or_else(|_| String::from_utf8_lossy(&source.bytes).into());
    let is_heading = |line: &str| line.trim().to_ascii_lowercase().starts_with("pico-8 cartridge");
    if !text.lines().take(8).any(is_heading) {
        return Err("it does not start with `pico-8 cartridge`; check that it is the right file, and save it from PICO-8".into());
    }
    let mut memory = blank();
    let (mut section, mut row) = (None, 0);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.len() > 4 && line.starts_with("__") && line.ends_with("__") {
            (section, row) =
                (SECTIONS.iter().find(|section| line.eq_ignore_ascii_case(section.name)), 0);
        } else if let Some(section) = section.filter(|_| !line.is_empty()) {
            let digits = digits(line, section.line_digits).map_err(|found| {
                format!("line {number}: {found:?} in {} is not a hex digit; correct it, or save the cart from PICO-8 again", section.name)
            })?;
            if let Some(bytes) =
                memory[section.memory.clone()].chunks_mut(section.line_bytes).nth(row)
            {
                bytes.copy_from_slice(&(section.pack)(&digits));
            }
            row += 1;
        }
    }
    Ok(Memory(memory))
}

/// What PICO-8 leaves out of the file.
fn blank() -> Vec<u8> {
    let mut memory = vec![0; EFFECTS.end];
    memory[PATTERNS].copy_from_slice(&SILENT_PATTERN.repeat(64));
    for (number, effect) in memory[EFFECTS].chunks_mut(EFFECT_BYTES).enumerate() {
        effect[SPEED] = if number == 0 { 1 } else { 16 };
    }
    memory
}

/// A short line ends in zeros, and the excess of a long one is ignored.
fn digits(line: &str, count: usize) -> Result<Vec<u8>, char> {
    let characters = line.chars().filter(|c| !c.is_whitespace()).chain(std::iter::repeat('0'));
    characters.take(count).map(|c| c.to_digit(16).map(|digit| digit as u8).ok_or(c)).collect()
}

fn pixels(digits: &[u8]) -> Vec<u8> {
    digits.as_chunks().0.iter().map(|[left, right]| right << 4 | left).collect()
}

fn bytes(digits: &[u8]) -> Vec<u8> {
    digits.as_chunks().0.iter().map(|[high, low]| high << 4 | low).collect()
}

/// Each of the flags goes into the top bit of one channel.
fn pattern(digits: &[u8]) -> Vec<u8> {
    let bytes = bytes(digits);
    (0..4).map(|channel| bytes[channel + 1] & 0x7f | (bytes[0] >> channel) << 7).collect()
}

/// The four header bytes lead the line, but follow the notes in memory.
fn effect(digits: &[u8]) -> Vec<u8> {
    let (header, notes) = digits.split_at(8);
    let notes = notes.as_chunks::<5>().0.iter().flat_map(|note| {
        let [high, low, waveform, volume, effect] = note.map(u16::from);
        let pitch = (high << 4 | low) & 63;
        (pitch
            | (waveform & 7) << 6
            | (volume & 7) << 9
            | (effect & 7) << 12
            | (waveform >> 3) << 15)
            .to_le_bytes()
    });
    notes.chain(bytes(header)).collect()
}
