//! The bricks of one level.

use recre8::*;

use crate::FIELD;

const COLUMNS: usize = 10;
const BRICK_SIZE: Vec2 = vec2(12.0, 6.0);

/// What stands in one place of the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    /// Breaks at a touch. The number is its colour, from 0 to 5.
    Plain(u8),
    /// Cracks at the first hit.
    Armored,
    /// Breaks at the next.
    Cracked,
    /// Never breaks, and needn't.
    Steel,
    /// Takes its neighbours with it.
    Bomb,
}

/// A grid of bricks, numbered row by row.
#[derive(Clone, Debug)]
pub struct Wall {
    places: Vec<Option<Brick>>,
}

impl Wall {
    pub(crate) fn new(rows: &[&str]) -> Self {
        let brick = |symbol| match symbol {
            b'1'..=b'6' => Some(Brick::Plain(symbol - b'1')),
            b'A' => Some(Brick::Armored),
            b'#' => Some(Brick::Steel),
            b'*' => Some(Brick::Bomb),
            _ => None,
        };
        Self { places: rows.iter().flat_map(|row| row.bytes()).map(brick).collect() }
    }

    /// The box of a place.
    pub fn rect(place: usize) -> Rect {
        let corner =
            FIELD.pos() + vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32) * BRICK_SIZE;
        Rect::new(corner.x, corner.y, BRICK_SIZE.x, BRICK_SIZE.y)
    }

    /// Every brick that stands, and its place.
    pub fn bricks(&self) -> impl Iterator<Item = (usize, Brick)> {
        self.places.iter().enumerate().filter_map(|(place, brick)| Some((place, (*brick)?)))
    }

    /// How many are still to be broken.
    pub fn left(&self) -> usize {
        self.bricks().filter(|&(_, brick)| brick != Brick::Steel).count()
    }

    /// Damages a place, and returns what stood there. A `strong` blow goes through armour.
    pub(crate) fn strike(&mut self, place: usize, strong: bool) -> Option<Brick> {
        let slot = self.places.get_mut(place)?;
        let before = match (*slot)? {
            Brick::Armored if strong => Brick::Cracked,
            brick => brick,
        };
        *slot = match before {
            Brick::Armored => Some(Brick::Cracked),
            Brick::Steel => Some(Brick::Steel),
            _ => None,
        };
        Some(before)
    }

    /// The blows that make a `whole` wall into this one: each one's place, and whether it broke the brick.
    pub(crate) fn damage(&self, whole: &Self) -> Vec<(usize, bool)> {
        let places = self.places.iter().zip(&whole.places).enumerate();
        places
            .filter(|(_, (now, then))| now != then)
            .map(|(place, (now, _))| (place, now.is_none()))
            .collect()
    }

    /// The places that touch `place`, at a side or a corner.
    pub(crate) fn around(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        let reach = Self::rect(place).grow(1.0);
        (0..self.places.len()).filter(move |&other| reach.overlaps(Self::rect(other)))
    }
}
