//! `NAME.anim.toml`, an animation graph.

use super::source::Source;
use super::toml_file::parse_versioned;
use super::toml_value::{Entry, FromToml, Keys, Mistake, Value, entries, items};
use crate::model::graph::{Base, File, Frame, Play, Rate, Several, State, Transition, When};
use crate::model::{Model, Named};
use crate::names::stem;

const VERSION: i64 = 2;
/// Parameters, states and transitions together. It keeps both the check and the cart's build quick.
const MAX_PARTS: usize = 512;

pub fn read(model: &mut Model, source: &Source) -> Result<(), String> {
    let file: File = parse_versioned(&source.text()?, VERSION)?;
    let params = file.bools.len() + file.floats.len() + file.triggers.len();
    if params + file.states.len() + file.transitions.len() > MAX_PARTS {
        return Err(format!(
            "it has over {MAX_PARTS} parameters, states and transitions; split it"
        ));
    }
    let stem = stem(&source.origin.file);
    let name = stem.rsplit_once('.').map_or(&*stem, |(name, _)| name).into();
    model.graphs.push(Named { origin: source.origin.clone(), name, value: file });
    Ok(())
}

impl FromToml for File {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        Keys::read(value, |keys| {
            Ok(Self {
                is_version_1: keys.or_default::<u32>("version")? < 2,
                base: keys.optional("base")?,
                entry: keys.optional("entry")?,
                bools: keys.or_default("bools")?,
                floats: keys.or_default("floats")?,
                triggers: by_name(keys.or_default("triggers")?),
                states: parts(keys, "state", "name", State::title)?,
                transitions: parts(keys, "transition", "to", Transition::title)?,
            })
        })
    }
}

fn by_name<T>(entries: Vec<Entry<T>>) -> Vec<(String, T)> {
    entries.into_iter().map(|entry| (entry.name, entry.value)).collect()
}

/// The tables of `[[key]]`. An error calls one by the `title` of its `name_key`, or else by its number.
fn parts<T: FromToml>(
    keys: &mut Keys,
    key: &'static str,
    name_key: &str,
    title: fn(&str) -> String,
) -> Result<Vec<T>, Mistake> {
    let mut parts = Vec::new();
    let Some(list) = keys.raw(key) else { return Ok(parts) };
    for (number, table) in (1..).zip(items(list)?) {
        let owner = || match table.get_ref().get(name_key).and_then(|name| name.get_ref().as_str())
        {
            Some(name) => title(name),
            None => format!("[[{key}]] number {number}"),
        };
        parts.push(
            T::from_toml(table).map_err(|mistake| Mistake { owner: Some(owner()), ..mistake })?,
        );
    }
    Ok(parts)
}

impl FromToml for State {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        Keys::read(value, |keys| {
            Ok(Self {
                name: keys.required("name")?,
                frames: keys.optional("frames")?,
                seconds: keys.optional("seconds")?,
                clip: keys.optional("clip")?,
                play: keys.optional("play")?,
                markers: by_name(keys.or_default("markers")?),
                rate: keys.optional("rate")?,
                lock: keys.optional("lock")?,
                then: keys.optional("then")?,
            })
        })
    }
}

impl FromToml for Rate {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        // The first release also took the four values as a list.
        if let Ok([by, per, min, max]) = items(value) {
            let [per, min, max] = [per, min, max].map(f32::from_toml);
            return Ok(Self { by: String::from_toml(by)?, per: per?, min: min?, max: max? });
        }
        Keys::read(value, |keys| {
            Ok(Self {
                by: keys.required("by")?,
                per: keys.required("per")?,
                min: keys.required("min")?,
                max: keys.required("max")?,
            })
        })
    }
}

impl FromToml for Transition {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        Keys::read(value, |keys| {
            Ok(Self {
                from: keys.optional("from")?,
                except: keys.optional("except")?,
                to: keys.required("to")?,
                when: keys.required("when")?,
                priority: keys.or_default("priority")?,
                breaks_lock: keys.or_default("breaks_lock")?,
                restart: keys.or_default("restart")?,
                holds: keys.optional("holds")?,
            })
        })
    }
}

/// A word, or a table of one word and what it is about.
impl FromToml for When {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        const EXPECTED: &str = "expected \"always\", \"finished\", or a table of one condition, as in `{ is = \"locked\" }`";
        const WORDS: [&str; 8] = ["is", "trigger", "above", "below", "after", "not", "all", "any"];
        let (word, about) = match (lone_word(value), entries(value).as_deref()) {
            (Some("always"), _) => return Ok(Self::Always),
            (Some("finished"), _) => return Ok(Self::Finished),
            (_, Ok(&[only])) => only,
            _ => return Err(Mistake::of(value, EXPECTED)),
        };
        let comparison = |make: fn(String, f32) -> Self| match items(about) {
            Ok([name, limit]) => Ok(make(String::from_toml(name)?, f32::from_toml(limit)?)),
            _ => Err(Mistake::of(about, "expected a name and a number, as in [\"speed\", 10]")),
        };
        Ok(match word {
            "is" => Self::Is(String::from_toml(about)?),
            "trigger" => Self::Trigger(String::from_toml(about)?),
            "above" => comparison(Self::Above)?,
            "below" => comparison(Self::Below)?,
            "after" => Self::After(f32::from_toml(about)?),
            "not" => Self::Not(Self::from_toml(about)?.into()),
            "all" => Self::All(Vec::from_toml(about)?),
            "any" => Self::Any(Vec::from_toml(about)?),
            other => return Err(Mistake::unknown_word(value, other, &WORDS)),
        })
    }
}

/// `"once"`, or `{ once = {} }` or `{ once = [] }`, which the first release also took.
fn lone_word<'a>(value: &'a Value<'a>) -> Option<&'a str> {
    let is_empty = |inner| {
        entries(inner).is_ok_and(|it| it.is_empty()) || items(inner).is_ok_and(<[_]>::is_empty)
    };
    match entries(value).as_deref() {
        Ok(&[(word, inner)]) if is_empty(inner) => Some(word),
        _ => value.get_ref().as_str(),
    }
}

fn word(value: &Value) -> Result<String, Mistake> {
    lone_word(value).map_or_else(|| String::from_toml(value), |word| Ok(word.into()))
}

impl FromToml for Base {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        match word(value)?.as_str() {
            "platformer" => Ok(Self::Platformer),
            other => Err(Mistake::unknown_word(value, other, &["platformer"])),
        }
    }
}

impl FromToml for Play {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        match word(value)?.as_str() {
            "loop" => Ok(Self::Loop),
            "once" => Ok(Self::Once),
            "ping_pong" | "pingpong" => Ok(Self::PingPong),
            other => Err(Mistake::unknown_word(value, other, &["loop", "once", "ping_pong"])),
        }
    }
}

impl FromToml for Frame {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        match value.get_ref().as_str() {
            Some(name) => Ok(Self::Name(name.into())),
            None => u8::from_toml(value).map(Self::Number),
        }
    }
}

impl<T: FromToml> FromToml for Several<T> {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        const EXPECTED: &str = "expected one item or a list: sprites are names or 0 to 255, seconds are numbers, markers are frames from 0, and states are names";
        let several = if value.get_ref().is_array() {
            Vec::from_toml(value).map(Self::List)
        } else {
            T::from_toml(value).map(Self::One)
        };
        several.map_err(|mistake| Mistake::new(mistake.at, EXPECTED))
    }
}
