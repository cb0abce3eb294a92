//! What a sound file has to play, and how long each thing lasts.

use recre8::TICKS_PER_SECOND;
use recre8::host::bank::{Bank, Sfx};
use recre8_assets::sound::editing::{Numbered, Outline};
use recre8_machine::{SAMPLE_RATE, Synthesiser};

/// The silence after each entry, when all are played in turn.
pub const PAUSE_TICKS: u32 = TICKS_PER_SECOND / 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Music,
    Effect,
    /// An instrument, or an effect that the file's music plays.
    Part,
}

pub struct Entry {
    pub name: String,
    pub kind: Kind,
    /// Of the effect, or of the first pattern.
    pub number: u8,
    /// Once through.
    pub ticks: u32,
    /// All that decides how it sounds, whatever numbers were given out. Each effect has its channel.
    content: Vec<(usize, Sfx)>,
}

#[derive(Default)]
pub struct Album {
    pub bank: Bank,
    /// In the file's order, but with the parts last.
    pub entries: Vec<Entry>,
}

impl Album {
    pub fn new(own: &Outline, all: Numbered) -> Self {
        let mut entries = Vec::new();
        for piece in &own.pieces {
            let Some(number) = all.piece(&piece.name) else { continue };
            entries.push((piece.line, Entry::of_music(&piece.name, number, &all.bank)));
        }
        let rows = own.pieces.iter().flat_map(|piece| &piece.rows);
        let parts = Vec::from_iter(rows.flat_map(|row| row.names.iter().flatten()));
        for effect in &own.effects {
            let Some(number) = all.effect(&effect.name) else { continue };
            let is_part = effect.is_instrument || parts.contains(&&effect.name);
            let kind = if is_part { Kind::Part } else { Kind::Effect };
            // A drawn wave has no notes of its own.
            if !effect.has_samples {
                entries
                    .push((effect.line, Entry::of_effect(&effect.name, kind, number, &all.bank)));
            }
        }
        entries.sort_by_key(|(line, entry)| (entry.kind == Kind::Part, *line));
        Self { bank: all.bank, entries: entries.into_iter().map(|(_, entry)| entry).collect() }
    }

    /// How many of the first entries are played in turn. Parts are heard in their music.
    pub fn tour_length(&self) -> usize {
        match self.entries.iter().filter(|entry| entry.kind != Kind::Part).count() {
            0 => self.entries.len(),
            wholes => wholes,
        }
    }

    pub fn tour_ticks(&self) -> u32 {
        self.entries[..self.tour_length()].iter().map(|entry| entry.ticks + PAUSE_TICKS).sum()
    }

    /// The entry to play after a save: `chosen` if that sounds different now, or else the first that does.
    pub fn to_hear(&self, before: &Self, chosen: Option<&Entry>) -> usize {
        let is_new = |entry: &Entry| {
            !before.entries.iter().any(|old| old.is(entry) && old.content == entry.content)
        };
        let same = self.entries.iter().position(|entry| chosen.is_some_and(|it| it.is(entry)));
        let changed = self.entries.iter().position(is_new);
        same.filter(|&same| is_new(&self.entries[same])).or(changed).or(same).unwrap_or(0)
    }

    /// A line for each entry.
    pub fn list(&self) -> String {
        let width = self.entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
        let line = |entry: &Entry| {
            format!("{:5}  {:width$}  {:5.2} s", entry.kind_word(), entry.name, entry.seconds())
        };
        match self.entries.is_empty() {
            true => "It has no sound yet. Try: sound jump  speed 3  square c4 g4/ c5/ ->".into(),
            false => Vec::from_iter(self.entries.iter().map(line)).join("\n"),
        }
    }
}

impl Entry {
    fn of_music(name: &str, number: u8, bank: &Bank) -> Self {
        let (mut samples, mut content) = (0, Vec::new());
        for (at, pattern) in (0..).zip(bank.patterns).skip(number.into()) {
            let length = Synthesiser::pattern_samples(bank, at);
            samples += length;
            for (channel, sound) in pattern.sounds().into_iter().enumerate() {
                content.extend(
                    sound.into_iter().flat_map(|it| heard(bank, it)).map(|it| (channel, it)),
                );
            }
            if length == 0 || pattern.stops() || pattern.loops_back() {
                break;
            }
        }
        Self { name: name.into(), kind: Kind::Music, number, ticks: ticks_in(samples), content }
    }

    fn of_effect(name: &str, kind: Kind, number: u8, bank: &Bank) -> Self {
        let sfx = &bank.sounds[usize::from(number)];
        let notes = if sfx.loops() { sfx.loop_end } else { sfx.length() };
        let ticks = ticks_in(u32::from(notes) * Synthesiser::note_samples(sfx));
        let content = heard(bank, number).map(|sfx| (0, sfx)).collect();
        Self { name: name.into(), kind, number, ticks, content }
    }

    /// An effect and a piece may have one name.
    fn is(&self, other: &Self) -> bool {
        self.name == other.name && self.kind_word() == other.kind_word()
    }

    fn kind_word(&self) -> &'static str {
        if self.kind == Kind::Music { "music" } else { "sound" }
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 / TICKS_PER_SECOND as f32
    }
}

/// An effect, and the instruments of its notes.
fn heard(bank: &Bank, sound: u8) -> impl Iterator<Item = Sfx> {
    let sfx = bank.sounds[usize::from(sound)];
    let instruments = sfx.notes.into_iter().filter(|note| note.custom);
    [sfx].into_iter().chain(instruments.map(|note| bank.sounds[usize::from(note.wave)]))
}

fn ticks_in(samples: u32) -> u32 {
    (u64::from(samples) * u64::from(TICKS_PER_SECOND)).div_ceil(SAMPLE_RATE.into()) as u32
}
