//! An animation graph, as its file has it.

use std::collections::BTreeMap;

use serde::Deserialize;

pub const VERSION: i64 = 2;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    version: Option<u32>,
    pub base: Option<Base>,
    pub entry: Option<String>,
    #[serde(default)]
    pub bools: Vec<String>,
    #[serde(default)]
    pub floats: Vec<String>,
    #[serde(default)]
    pub triggers: BTreeMap<String, f32>,
    #[serde(default)]
    pub state: Vec<toml::Table>,
    #[serde(default)]
    pub transition: Vec<toml::Table>,
}

impl File {
    /// In version 1 a transition holds its state only if it says so. That is also a file with no version.
    pub fn is_version_1(&self) -> bool {
        self.version.is_none_or(|version| version < 2)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Base {
    Platformer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub name: String,
    pub frames: Option<Several<Frame>>,
    pub seconds: Option<Several<f32>>,
    pub clip: Option<String>,
    pub play: Option<Play>,
    #[serde(default)]
    pub markers: BTreeMap<String, Several<u16>>,
    pub rate: Option<Rate>,
    pub lock: Option<f32>,
    pub then: Option<String>,
}

impl State {
    /// Whether it gives anything that a base sets for its own states.
    pub fn has_settings(&self) -> bool {
        self.rate.is_some() || self.lock.is_some() || self.then.is_some()
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Frame {
    Number(u8),
    Name(String),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    Loop,
    Once,
    #[serde(alias = "pingpong")]
    PingPong,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rate {
    pub by: String,
    pub per: f32,
    pub min: f32,
    pub max: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transition {
    pub from: Option<Several<String>>,
    pub except: Option<Several<String>>,
    pub to: String,
    pub when: When,
    #[serde(default)]
    pub priority: i32,
    #[serde(default)]
    pub breaks_lock: bool,
    #[serde(default)]
    pub restart: bool,
    pub holds: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    Always,
    Is(String),
    Trigger(String),
    Above(String, f32),
    Below(String, f32),
    Finished,
    After(f32),
    Not(Box<When>),
    All(Vec<When>),
    Any(Vec<When>),
}

/// A list, or one item without its brackets.
#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected one item or a list: sprites are names or 0 to 255, seconds are numbers, markers are frames from 0, and states are names"
)]
pub enum Several<T> {
    One(T),
    List(Vec<T>),
}

impl<T> Several<T> {
    pub fn list(&self) -> &[T] {
        match self {
            Self::One(item) => std::slice::from_ref(item),
            Self::List(items) => items,
        }
    }
}
