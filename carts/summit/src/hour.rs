//! The hour of the night, and the colours that change with it.

use recre8::*;

// The art is drawn once. Each hour shows these nine of its colours as others.
pub const INK: Color = Color::BLACK;
pub const ROCK: Color = Color::DARK_BLUE;
pub const ROCK_LIT: Color = Color::DARK_GRAY;
const TURF: Color = Color::DARK_GREEN;
const TURF_LIT: Color = Color::GREEN;
pub const SKY_HIGH: Color = Color::DARK_PURPLE;
pub const SKY_MIDDLE: Color = Color::PINK;
pub const SKY_LOW: Color = Color::LAVENDER;
pub const RIDGE: Color = Color::PEACH;
const CHANGING: [Color; 9] =
    [INK, ROCK, ROCK_LIT, TURF, TURF_LIT, SKY_HIGH, SKY_MIDDLE, SKY_LOW, RIDGE];

/// The climb takes a night.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Hour {
    Sunset,
    Dusk,
    Night,
    Aurora,
    Dawn,
}

impl Hour {
    pub fn of_room(index: usize) -> Self {
        [Self::Sunset, Self::Dusk, Self::Night, Self::Aurora][(index / 3).min(3)]
    }

    pub fn set_colors(self, gfx: &mut Graphics) {
        let shown = match self {
            Self::Sunset => [16, 21, 22, 3, 26, 2, 30, 31, 29],
            Self::Dusk => [17, 21, 22, 19, 27, 1, 29, 14, 18],
            Self::Night => [0, 1, 13, 6, 7, 17, 1, 28, 17],
            Self::Aurora => [0, 1, 13, 6, 7, 17, 19, 3, 1],
            Self::Dawn => [17, 1, 13, 15, 7, 28, 14, 15, 13],
        };
        for (color, shown) in CHANGING.into_iter().zip(shown) {
            gfx.display_color(color, DisplayColor::new(shown));
        }
    }
}
