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
}

impl Item {
    pub fn new(world: &mut World, kind: Kind, pos: Vec2) -> Self {
        let width = if matches!(kind, Kind::Brazier { .. }) { 18.0 } else { 7.0 };
        let actor = Actor::new(pos, None).with_hitbox(Rect::around(Vec2::ZERO, Vec2::splat(width)));
        Self { body: world.add(actor.on_layers(layers::ITEMS).meeting(layers::HERO)), kind }
    }
}
