//! Things that wait to be touched.

use recre8::arcade::*;
use recre8::*;

use crate::terrain::layers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Key,
    Gem,
    Heart,
    /// A touch of the lantern lights it for good.
    Brazier {
        lit: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub body: ActorId,
    pub kind: Kind,
    /// It never moves.
    pub pos: Vec2,
}

impl Item {
    pub fn new(world: &mut World, kind: Kind, pos: Vec2) -> Self {
        let width = if matches!(kind, Kind::Brazier { .. }) { 18.0 } else { 7.0 };
        let actor = Actor::new(pos, None).with_hitbox(Rect::around(Vec2::ZERO, Vec2::splat(width)));
        Self { body: world.add(actor.on_layers(layers::ITEMS).meeting(layers::HERO)), kind, pos }
    }

    /// The pixel at which to draw its middle.
    pub fn pixel(&self) -> Vec2 {
        vec2(floor(self.pos.x), floor(self.pos.y))
    }
}
