use crate::{TAU, Vec2, atan2, round, vec2};

/// The sines of a quarter turn in eight steps. A table keeps the four main directions exact.
const SINES: [f32; 9] = [
    0.0,
    0.195_090_32,
    0.382_683_43,
    0.555_570_24,
    core::f32::consts::FRAC_1_SQRT_2,
    0.831_469_6,
    0.923_879_5,
    0.980_785_25,
    1.0,
];

/// An angle in 65,536ths of a turn. 0 is east, and a right turn adds.
///
/// Its top five bits choose one of 32 directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Heading(pub u16);

impl Heading {
    /// To the right of the screen.
    pub const EAST: Self = Self(0);
    /// Down the screen.
    pub const SOUTH: Self = Self(0x4000);
    /// To the left of the screen.
    pub const WEST: Self = Self(0x8000);
    /// Up the screen.
    pub const NORTH: Self = Self(0xc000);

    /// The angle from one direction to the next.
    pub(super) const STEP: i32 = 1 << 11;

    /// The closest of the 32 directions to `vector`. It is east for zero.
    #[must_use]
    pub fn toward(vector: Vec2) -> Self {
        if vector == Vec2::ZERO {
            return Self::EAST;
        }
        Self::EAST.turned(round(atan2(vector.y, vector.x) * (32.0 / TAU)) as i32 * Self::STEP)
    }

    /// Which of the 32 directions this is, counted to the right from east.
    #[must_use]
    pub const fn direction(self) -> u8 {
        (self.0 >> 11) as u8
    }

    /// Its direction, as a vector of length 1.
    #[must_use]
    pub const fn vector(self) -> Vec2 {
        let within = self.direction() as usize % 8;
        let (sin, cos) = (SINES[within], SINES[8 - within]);
        // Subtracting from zero never gives -0.
        match self.direction() / 8 {
            0 => vec2(cos, sin),
            1 => vec2(0.0 - sin, cos),
            2 => vec2(-cos, 0.0 - sin),
            _ => vec2(sin, -cos),
        }
    }

    /// Its direction in radians, for [`Sprite::rotate`](crate::Sprite::rotate).
    #[must_use]
    pub const fn radians(self) -> f32 {
        self.direction() as f32 * (TAU / 32.0)
    }

    /// The heading after a turn to the right, or to the left if `angle` is negative.
    #[must_use]
    pub const fn turned(self, angle: i32) -> Self {
        Self(self.0.wrapping_add(angle as u16))
    }

    /// The shorter turn that leads to `other`: positive to the right.
    #[must_use]
    pub const fn turn_to(self, other: Self) -> i32 {
        other.0.wrapping_sub(self.0) as i16 as i32
    }
}
