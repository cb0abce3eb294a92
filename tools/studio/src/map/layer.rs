//! A layer of any kind of map.

use std::sync::Arc;

use super::object::Object;
use crate::area::Point;

/// A layer, or a group of them, which comes before those that are in it.
#[derive(Clone, PartialEq)]
pub struct Layer {
    /// As it was typed.
    pub name: String,
    /// How many groups it is in.
    pub depth: usize,
    /// Its own setting.
    pub is_visible: bool,
    /// Whether its groups are visible too.
    pub is_shown: bool,
    /// In pixels, with that of its groups.
    pub offset: Point,
    /// With that of its groups.
    pub opacity: f32,
    /// What it holds.
    pub kind: Kind,
}

/// What a layer holds.
#[derive(Clone, PartialEq)]
pub enum Kind {
    /// Cells, which are kept apart since they change so often.
    Tiles,
    /// From the back.
    Objects(Arc<[Object]>),
    /// A picture, by the name that the map has for it.
    Image(String),
    /// Other layers.
    Group,
}

impl Layer {
    pub(super) fn plain(name: &str, kind: Kind, is_visible: bool) -> Self {
        let (name, is_shown) = (name.into(), is_visible);
        Self { name, depth: 0, is_visible, is_shown, offset: [0; 2], opacity: 1.0, kind }
    }

    /// None, unless it is a layer of objects.
    pub fn objects(&self) -> &[Object] {
        if let Kind::Objects(objects) = &self.kind { objects } else { &[] }
    }
}
