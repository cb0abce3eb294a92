//! Writes an effect's settings in place.

use recre8::host::bank::Filters;
use recre8_assets::sound::editing::{EffectOutline, Phrase, Role};

use super::lines::{Lines, Word};
use crate::sound::effect::{Effect, Extent};

const SPANS: &[&str] = &["loop", "length", "raw-loop"];
const RAW_FILTERS: &str = "raw-filters";

/// The words that a setting may begin with, and what it should now say, if anything.
pub type Setting = (&'static [&'static str], Option<String>);

/// How many notes to write, and the settings that must change, to make `effect` into `new`.
pub fn plan(lines: &Lines, effect: &EffectOutline, new: &Effect) -> (usize, Vec<Setting>) {
    let old = Effect::of(effect);
    let (mut count, mut settings) = (effect.notes.len(), Vec::<Setting>::new());
    if old.speed != new.speed {
        settings.push((&["speed"], Some(format!("speed {}", new.speed))));
    }
    let has_raw_filters = find(lines, effect, &[RAW_FILTERS]).next().is_some();
    if old.filters != new.filters {
        settings.push((&[RAW_FILTERS], None));
        let both = filters(old.filters).into_iter().zip(filters(new.filters));
        settings
            .extend(both.filter(|(old, new)| old != new || has_raw_filters).map(|(_, new)| new));
    }
    let has_numbers = find(lines, effect, SPANS).any(|phrase| phrase.words.len() > 1);
    if old.extent != new.extent || (old.notes != new.notes && !has_numbers) {
        let is_whole = usize::from(new.extent.end()) >= new.used();
        let (words, written) = match new.extent {
            Extent::Length(length) if is_whole => (None, length.into()),
            Extent::Loop(0, end) if is_whole => (Some("loop".into()), end.into()),
            Extent::Length(length) => (Some(format!("length {length}")), count),
            Extent::Loop(start, end) => (Some(format!("loop {start} {end}")), count),
        };
        count = written;
        settings.push((SPANS, words));
    }
    (count.max(new.used()), settings)
}

fn filters(Filters { noiz, buzz, detune, reverb, dampen }: Filters) -> [Setting; 5] {
    let level = |name: &'static [&str], n: u8| (name, (n > 0).then(|| format!("{} {n}", name[0])));
    let switch = |name: &'static [&str], is_on: bool| (name, is_on.then(|| name[0].into()));
    [
        switch(&["noiz"], noiz),
        switch(&["buzz"], buzz),
        level(&["detune"], detune),
        level(&["reverb"], reverb),
        level(&["dampen"], dampen),
    ]
}

fn find<'a>(
    lines: &Lines,
    effect: &'a EffectOutline,
    names: &[&str],
) -> impl DoubleEndedIterator<Item = &'a Phrase> + use<'a> {
    let is_one = |phrase: &&Phrase| {
        phrase.role == Role::Setting
            && names.contains(&lines.all[phrase.line].word(phrase.words.start).as_str())
    };
    Vec::from_iter(effect.phrases.iter().filter(is_one)).into_iter()
}

/// Rewrites a setting where it stands. A new one goes after those that the effect begins with.
pub fn write(lines: &mut Lines, effect: &EffectOutline, (names, mut text): Setting) {
    for Phrase { line, words, .. } in find(lines, effect, names).rev() {
        let written = &mut lines.all[*line];
        let Some(text) = text.take() else {
            for word in words.clone().rev() {
                written.remove(word);
            }
            lines.drop_if_blank(*line);
            continue;
        };
        let old = &written.words[words.clone()];
        let new = Vec::from_iter(text.split(' ').enumerate().map(|(n, text)| match old.get(n) {
            Some(old) if old.text.eq_ignore_ascii_case(text) => old.clone(),
            old => Word { gap: old.map_or(" ", |old| &old.gap).into(), text: text.into() },
        }));
        written.words.splice(words.clone(), new);
    }
    let Some(text) = text else { return };
    let samples = find(lines, effect, &["samples"]).next();
    let leading =
        effect.phrases.iter().take_while(|it| it.role == Role::Setting && Some(*it) != samples);
    let after_name = (effect.line, if effect.at.is_some() { 4 } else { 2 });
    let (line, at) = leading.last().map_or(after_name, |last| (last.line, last.words.end));
    let words = text
        .split(' ')
        .enumerate()
        .map(|(n, text)| Word { gap: if n == 0 { "  " } else { " " }.into(), text: text.into() });
    lines.all[line].words.splice(at..at, words);
}

/// Rewrites the numbers of a drawn wave that differ.
pub fn write_samples(lines: &mut Lines, effect: &EffectOutline, samples: &[i8]) {
    let places = find(lines, effect, &["samples"])
        .flat_map(|phrase| phrase.words.clone().skip(1).map(|word| (phrase.line, word)));
    for ((line, word), sample) in places.zip(samples) {
        let text = &mut lines.all[line].words[word].text;
        if text.parse() != Ok(*sample) {
            *text = sample.to_string();
        }
    }
}
