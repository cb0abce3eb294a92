//! An animation graph, as its file has it.

#[derive(Clone)]
pub struct File {
    /// In version 1 a transition holds its state only if it says so. That is also a file with no version.
    pub is_version_1: bool,
    pub base: Option<Base>,
    pub entry: Option<String>,
    pub bools: Vec<String>,
    pub floats: Vec<String>,
    /// Each with the seconds that it waits.
    pub triggers: Vec<(String, f32)>,
    pub states: Vec<State>,
    pub transitions: Vec<Transition>,
}

#[derive(Clone, Copy)]
pub enum Base {
    Platformer,
}

#[derive(Clone)]
pub struct State {
    pub name: String,
    pub frames: Option<Several<Frame>>,
    pub seconds: Option<Several<f32>>,
    pub clip: Option<String>,
    pub play: Option<Play>,
    pub markers: Vec<(String, Several<u16>)>,
    pub rate: Option<Rate>,
    pub lock: Option<f32>,
    pub then: Option<String>,
}

impl State {
    /// What an error calls the state of this name.
    pub fn title(name: &str) -> String {
        format!("state `{name}`")
    }

    /// Whether it gives anything that a base sets for its own states.
    pub fn has_settings(&self) -> bool {
        self.rate.is_some() || self.lock.is_some() || self.then.is_some()
    }
}

#[derive(Clone)]
pub enum Frame {
    Number(u8),
    Name(String),
}

#[derive(Clone, Copy)]
pub enum Play {
    Loop,
    Once,
    PingPong,
}

#[derive(Clone)]
pub struct Rate {
    pub by: String,
    pub per: f32,
    pub min: f32,
    pub max: f32,
}

#[derive(Clone)]
pub struct Transition {
    pub from: Option<Several<String>>,
    pub except: Option<Several<String>>,
    pub to: String,
    pub when: When,
    pub priority: i32,
    pub breaks_lock: bool,
    pub restart: bool,
    pub holds: Option<bool>,
}

impl Transition {
    /// What an error calls a transition to this state.
    pub fn title(to: &str) -> String {
        format!("the transition to `{to}`")
    }
}

#[derive(Clone)]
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
#[derive(Clone)]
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
