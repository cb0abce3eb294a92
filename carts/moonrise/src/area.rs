//! The four maps, and how they join.

use recre8::collide::{Terrain, Tile};
use recre8::map::MapId;
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::assets::maps::meadow::layers;
use crate::assets::types::Door;
use crate::assets::{flags, maps, music, tiles};

/// Every map has the same layers. Flags are the tiles' properties in Tiled, and slopes are their collision shapes.
pub const TERRAIN: Terrain = Terrain::new()
    .layers(&[layers::GROUND, layers::WALKWAYS, layers::PLANKS, layers::WATER])
    .cells(tiles::slope)
    .solid(flags::SOLID)
    .one_way(flags::PLANK)
    .ladder(flags::LADDER)
    .water(flags::WATER)
    .outside(Tile::Solid);

/// How far inside a door the fox comes in, so that it doesn't leave again at once.
const DOORSTEP: f32 = 14.0;

/// One of the maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Area {
    /// Hills, and a tree to climb.
    Meadow,
    /// Water to dive in.
    Lake,
    /// Ladders, and the glooms' home.
    Cave,
    /// The way up to the shrine.
    Peak,
}

impl Area {
    /// From west to east.
    pub const ALL: [Self; 4] = [Self::Meadow, Self::Lake, Self::Cave, Self::Peak];

    /// Its tiles and objects.
    pub fn map(self) -> MapId {
        match self {
            Self::Meadow => maps::MEADOW,
            Self::Lake => maps::LAKE,
            Self::Cave => maps::CAVE,
            Self::Peak => maps::PEAK,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Meadow => maps::meadow::properties::TITLE,
            Self::Lake => maps::lake::properties::TITLE,
            Self::Cave => maps::cave::properties::TITLE,
            Self::Peak => maps::peak::properties::TITLE,
        }
    }

    pub(crate) fn music(self) -> MusicId {
        match self {
            Self::Meadow => music::FOXGLOVE,
            Self::Lake => music::MOONRISE,
            Self::Cave => music::HOLLOW,
            Self::Peak => music::MOONREST,
        }
    }

    /// The way from `pos` towards the middle of the map: 1 for right, or -1 for left.
    pub(crate) fn inward(self, pos: Vec2) -> f32 {
        if pos.x < self.map().bounds().center().x { 1.0 } else { -1.0 }
    }

    /// Where one of its doors leads: to the door that leads back, in the map that its `to` names.
    pub fn beyond(self, door: &Door) -> Option<Place> {
        let area = Self::ALL.into_iter().find(|area| area.map().name() == door.to)?;
        let back = Door::in_map(area.map()).iter().find(|door| door.to == self.map().name())?;
        let sill = vec2(back.rect.center().x, back.rect.bottom());
        Some(Place { area, feet: sill + Vec2::X * DOORSTEP * area.inward(sill) })
    }
}

/// Somewhere to stand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The map.
    pub area: Area,
    /// The point on its ground.
    pub feet: Vec2,
}

impl Place {
    /// Outside the fox's cottage.
    pub const HOME: Self = Self { area: Area::Meadow, feet: maps::meadow::objects::START };
}
