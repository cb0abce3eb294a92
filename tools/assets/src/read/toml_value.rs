//! Typed values from parsed TOML. serde's derive would do this, but every new project would wait for it to build.

use std::num::{NonZeroU8, NonZeroU16};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::sort::sort_by_key;

pub type Value<'a> = Spanned<DeValue<'a>>;

pub struct Mistake {
    /// The byte of the file that it is at.
    pub at: usize,
    pub problem: String,
    /// What the table that it is in is called, where that says more than its line.
    pub owner: Option<String>,
}

impl Mistake {
    pub fn new(at: usize, problem: &str) -> Self {
        Self { at, problem: problem.into(), owner: None }
    }

    pub fn of(value: &Value, problem: &str) -> Self {
        Self::new(value.span().start, problem)
    }

    /// For a `word` that is none of those that `value` may have.
    pub fn unknown_word(value: &Value, word: &str, known: &[&str]) -> Self {
        Self::of(value, &format!("unknown variant `{word}`, expected one of {}", listed(known)))
    }
}

fn listed(words: &[&str]) -> String {
    format!("`{}`", words.join("`, `"))
}

pub trait FromToml: Sized {
    fn from_toml(value: &Value) -> Result<Self, Mistake>;
}

/// A table with fixed keys.
pub struct Keys<'a> {
    table: &'a DeTable<'a>,
    at: usize,
    asked_for: Vec<&'static str>,
}

impl<'a> Keys<'a> {
    /// Gives what `read` makes of a table, unless that has a key that `read` didn't ask for.
    pub fn read<T>(
        value: &'a Value<'a>,
        read: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        let mut keys = Self { table: table(value)?, at: value.span().start, asked_for: Vec::new() };
        let made = read(&mut keys)?;
        keys.refuse_others()?;
        Ok(made)
    }

    pub fn raw(&mut self, key: &'static str) -> Option<&'a Value<'a>> {
        self.asked_for.push(key);
        self.table.get(key)
    }

    pub fn optional<T: FromToml>(&mut self, key: &'static str) -> Result<Option<T>, Mistake> {
        match self.raw(key) {
            Some(value) => Ok(Some(T::from_toml(value)?)),
            None => Ok(None),
        }
    }

    pub fn or_default<T: FromToml + Default>(&mut self, key: &'static str) -> Result<T, Mistake> {
        Ok(self.optional(key)?.unwrap_or_default())
    }

    pub fn required<T: FromToml>(&mut self, key: &'static str) -> Result<T, Mistake> {
        match self.raw(key) {
            Some(value) => T::from_toml(value),
            None => Err(Mistake::new(self.at, &format!("missing field `{key}`"))),
        }
    }

    fn refuse_others(&self) -> Result<(), Mistake> {
        let is_other = |key: &str| !self.asked_for.contains(&key);
        let Some(key) = self.table.keys().find(|key| is_other(key.get_ref())) else {
            return Ok(());
        };
        let problem = format!("unknown field `{key}`, expected one of {}", listed(&self.asked_for));
        Err(Mistake::new(key.span().start, &problem))
    }
}

fn table<'a>(value: &'a Value<'a>) -> Result<&'a DeTable<'a>, Mistake> {
    let expected = || Mistake::of(value, "expected a table, as in `{ key = 1 }`");
    value.get_ref().as_table().ok_or_else(expected)
}

/// The keys and values of a table, by name.
pub fn entries<'a>(value: &'a Value<'a>) -> Result<Vec<(&'a str, &'a Value<'a>)>, Mistake> {
    let mut all =
        Vec::from_iter(table(value)?.iter().map(|(key, value)| (&**key.get_ref(), value)));
    // Any other crate in the build can turn on toml's feature that keeps the file's order.
    sort_by_key(&mut all, |&(key, _)| key);
    Ok(all)
}

pub fn items<'a>(value: &'a Value<'a>) -> Result<&'a [Value<'a>], Mistake> {
    match value.get_ref() {
        DeValue::Array(items) => Ok(items),
        _ => Err(Mistake::of(value, "expected a list in square brackets")),
    }
}

pub fn integer(value: &Value) -> Option<i64> {
    let digits = value.get_ref().as_integer()?;
    i64::from_str_radix(digits.as_str(), digits.radix()).ok()
}

/// A value with a name that the file's author chose.
#[derive(Clone)]
pub struct Entry<T> {
    pub name: String,
    /// The byte of the file that the value is at.
    pub at: usize,
    pub value: T,
}

impl<T: FromToml> FromToml for Vec<Entry<T>> {
    fn from_toml(table: &Value) -> Result<Self, Mistake> {
        let mut all = Vec::new();
        for (name, value) in entries(table)? {
            all.push(Entry {
                name: name.into(),
                at: value.span().start,
                value: T::from_toml(value)?,
            });
        }
        Ok(all)
    }
}

impl<T: FromToml> FromToml for Vec<T> {
    fn from_toml(list: &Value) -> Result<Self, Mistake> {
        let mut all = Vec::new();
        for item in items(list)? {
            all.push(T::from_toml(item)?);
        }
        Ok(all)
    }
}

impl<T: FromToml> FromToml for [T; 2] {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        match items(value) {
            Ok([first, second]) => Ok([T::from_toml(first)?, T::from_toml(second)?]),
            _ => Err(Mistake::of(value, "expected two numbers in square brackets")),
        }
    }
}

impl FromToml for bool {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        value.get_ref().as_bool().ok_or_else(|| Mistake::of(value, "expected true or false"))
    }
}

impl FromToml for String {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        let text = value.get_ref().as_str().map(Self::from);
        text.ok_or_else(|| Mistake::of(value, "expected text in quotes"))
    }
}

impl FromToml for f32 {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        let number = match value.get_ref() {
            DeValue::Float(digits) => digits.as_str().parse().ok().map(|wide: f64| wide as f32),
            _ => integer(value).map(|whole| whole as f32),
        };
        number.ok_or_else(|| Mistake::of(value, "expected a number"))
    }
}

/// Each type comes with the plain integer that it is made from.
macro_rules! whole_numbers {
    ($($kind:ty: $plain:ty),*) => {$(
        impl FromToml for $kind {
            fn from_toml(value: &Value) -> Result<Self, Mistake> {
                let plain = integer(value).and_then(|number| <$plain>::try_from(number).ok());
                plain.and_then(|number| Self::try_from(number).ok()).ok_or_else(|| {
                    let (least, most) = (Self::MIN, Self::MAX);
                    Mistake::of(value, &format!("expected a whole number from {least} to {most}"))
                })
            }
        }
    )*};
}

whole_numbers!(u8: u8, u16: u16, u32: u32, i32: i32, NonZeroU8: u8, NonZeroU16: u16);
