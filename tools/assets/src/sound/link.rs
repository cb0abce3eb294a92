//! Gives each sound and pattern its number, and turns names into those numbers.

use recre8::host::bank::{Bank, INSTRUMENTS, Note};

use super::notes::Written;
use super::parse::{Block, Score};
use super::place::Place;
use super::words::quoted;
use crate::error::AssetError;
use crate::sort::sort_by_key;

/// A cart's sound, and its names.
pub struct Linked<'a> {
    pub bank: Bank,
    pub sounds: Vec<Named<'a>>,
    pub music: Vec<Named<'a>>,
}

pub struct Named<'a> {
    pub name: String,
    pub number: u8,
    pub place: Place<'a>,
}

impl<'a> Linked<'a> {
    pub fn new(score: &Score<'a>) -> Result<Self, AssetError> {
        let sounds = number(&score.sounds, |_| 1)?;
        let music = number(&score.music, |piece| piece.rows.len().max(1))?;
        let mut bank = Bank::default();
        for (block, Named { name, number, place }) in score.sounds.iter().zip(&sounds) {
            let wrong = |problem: &str| place.error(format_args!("`{name}`: {problem}"));
            if block.content.is_wavetable() && usize::from(*number) >= INSTRUMENTS {
                return Err(wrong(
                    "only an instrument has samples; write `instrument` for `sound`",
                ));
            }
            let notes = block.content.notes.iter().map(|(written, place)| {
                with_instrument(written, &sounds).map_err(|problem| place.error(problem))
            });
            let sfx = block.content.to_sfx(&notes.collect::<Result<Vec<_>, _>>()?);
            bank.sounds[usize::from(*number)] = sfx.map_err(|problem| wrong(&problem))?;
        }
        for (block, Named { name, number, place }) in score.music.iter().zip(&music) {
            let patterns = block.content.patterns(block.at.is_some());
            let patterns =
                patterns.map_err(|problem| place.error(format_args!("`{name}`: {problem}")))?;
            let rows = block.content.rows.iter().zip(patterns);
            for (at, (row, mut pattern)) in (usize::from(*number)..).zip(rows) {
                for (byte, name) in pattern.0.iter_mut().zip(&row.names) {
                    let sound = name.as_ref().map(|name| find(&sounds, name)).transpose();
                    *byte |= sound.map_err(|problem| row.place.error(problem))?.unwrap_or(0);
                }
                bank.patterns[at] = pattern;
            }
        }
        Ok(Self { bank, sounds, music })
    }
}

fn find(sounds: &[Named], name: &str) -> Result<u8, String> {
    let found = sounds.iter().find(|sound| sound.name == name).map(|sound| sound.number);
    found.ok_or_else(|| format!("there is no sound called {}; check its spelling", quoted(name)))
}

fn with_instrument(written: &Written, sounds: &[Named]) -> Result<Note, String> {
    let Some(name) = &written.instrument else {
        return Ok(written.note);
    };
    match find(sounds, name)? {
        wave if usize::from(wave) < INSTRUMENTS => Ok(Note { wave, custom: true, ..written.note }),
        _ => Err(format!("`{name}` is not an instrument; declare it as `instrument {name}`")),
    }
}

/// Blocks that ask for a number go first, then instruments, then the rest in the order written.
fn number<'a, T>(
    blocks: &[Block<'a, T>],
    size: impl Fn(&T) -> usize,
) -> Result<Vec<Named<'a>>, AssetError> {
    let mut order: Vec<usize> = (0..blocks.len()).collect();
    sort_by_key(&mut order, |&n| (blocks[n].at.is_none(), blocks[n].limit));
    let mut owners = vec![None::<&str>; blocks.iter().map(|block| block.limit).max().unwrap_or(0)];
    let mut numbers = vec![0; blocks.len()];
    for n in order {
        let Block { name, place, at, limit, content } = &blocks[n];
        let size = size(content);
        let fits = |&first: &usize| {
            first + size <= *limit && owners[first..][..size].iter().all(Option::is_none)
        };
        let first = at.map_or(0..*limit, |at| at..at + 1).find(fits).ok_or_else(|| {
            let owner = at.and_then(|at| owners[at..].iter().take(size).flatten().next());
            place.error(match owner {
                Some(owner) => {
                    format!("`{name}` asks for a number that `{owner}` has; change its `at`")
                }
                None => format!(
                    "`{name}` doesn't fit in the {limit} places for its kind; remove something"
                ),
            })
        })?;
        owners[first..][..size].fill(Some(name));
        numbers[n] = first as u8;
    }
    let named = |(block, number): (&Block<'a, T>, u8)| Named {
        name: block.name.clone(),
        number,
        place: block.place,
    };
    Ok(blocks.iter().zip(numbers).map(named).collect())
}
