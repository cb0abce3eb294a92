//! What editors attach to maps, tiles and objects.

use std::collections::BTreeMap;

use recre8::{Rect, Vec2};

use super::art::Area;
use crate::error::Origin;

/// By name.
pub type Properties = BTreeMap<String, Property>;

#[derive(Clone, PartialEq)]
pub struct Property {
    pub value: Value,
    /// What the editor says that it is, which a missing value can't show.
    pub declared: Kind,
}

impl From<Value> for Property {
    fn from(value: Value) -> Self {
        Self { value, declared: Kind::Unknown }
    }
}

/// Every number in one is finite.
#[derive(Clone, PartialEq)]
pub enum Value {
    Nothing,
    Bool(bool),
    Int(i32),
    Float(f32),
    Text(String),
    Point(Vec2),
    Sprite(Area),
    /// The id of an object of the same map, or 0.
    Id(u32),
    /// An object of any map.
    Link {
        map: usize,
        id: u32,
    },
    /// Places in the model's enums, and in that one's variants.
    Variant {
        of: usize,
        index: usize,
    },
    List(Vec<Value>),
}

impl Value {
    /// Tiled gives a new property the type string, so `true` is often text.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(is_on) => Some(*is_on),
            Self::Text(text) => text.trim().to_ascii_lowercase().parse().ok(),
            _ => None,
        }
    }

    /// The parts of pictures that it holds.
    pub fn areas(&self) -> Vec<Area> {
        match self {
            Self::Sprite(area) => vec![*area],
            Self::List(items) => items.iter().flat_map(Self::areas).collect(),
            _ => Vec::new(),
        }
    }
}

/// The type of a [`Value`].
#[derive(Clone, PartialEq)]
pub enum Kind {
    Unknown,
    Bool,
    Int,
    Float,
    Text,
    Point,
    Sprite,
    Id,
    Link,
    Enum(usize),
    List(Box<Kind>),
    Optional(Box<Kind>),
}

pub struct Enum {
    pub origin: Origin,
    pub name: String,
    pub variants: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub enum Shape {
    Point(Vec2),
    Box(Rect),
    /// At least one point.
    Path(Vec<Vec2>),
}

impl Shape {
    pub fn bounds(&self) -> Rect {
        let (start, end) = match self {
            Self::Point(at) => (*at, *at),
            Self::Box(rect) => return *rect,
            Self::Path(points) => {
                let extreme = |pick| points.iter().copied().reduce(pick).unwrap_or_default();
                (extreme(Vec2::min as fn(_, _) -> _), extreme(Vec2::max))
            }
        };
        Rect::new(start.x, start.y, end.x - start.x, end.y - start.y)
    }

    /// With each point, or each corner of a box, moved by `change`.
    pub fn map(&self, change: impl Fn(Vec2) -> Vec2) -> Self {
        match self {
            Self::Point(at) => Self::Point(change(*at)),
            Self::Path(points) => Self::Path(points.iter().copied().map(change).collect()),
            Self::Box(Rect { x, y, w, h }) => {
                let corners = [Vec2::new(*x, *y), Vec2::new(x + w, y + h)];
                Self::Box(Self::Path(corners.map(change).into()).bounds())
            }
        }
    }
}
