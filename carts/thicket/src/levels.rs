//! The six gardens. Each brings a new bug, and most a plant that answers it.
//!
//! `.` is soil, `#` a rock, `~` a pond, `O` a burrow and `B` the berries.

use crate::rules::Species::{self, *};
use crate::rules::{Ground, Level, Wave};

const fn wave(strength: u32, bugs: &'static [(Species, usize)]) -> Wave {
    Wave { strength, bugs }
}

/// In the order of play. A `static`, so that a garden can point to its level.
#[rustfmt::skip]
pub static LEVELS: [Level; 6] = [
    Level {
        rows: [
            "##......##",
            "#........#",
            "..........",
            "O........B",
            "..........",
            "....#.....",
            "#...#...~~",
            "##..#..~~~",
        ],
        ground: Ground::Clay,
        seed_count: 2,
        water: 10,
        waves: &[
            wave(60, &[(Ant, 3)]),
            wave(100, &[(Ant, 5)]),
            wave(150, &[(Ant, 7)]),
            wave(220, &[(Ant, 10)]),
        ],
    },
    Level {
        rows: [
            "O..#......",
            "...#......",
            "...#......",
            "..........",
            "..........",
            "......#...",
            "......#...",
            "......#..B",
        ],
        ground: Ground::Loam,
        seed_count: 3,
        water: 20,
        waves: &[
            wave(130, &[(Aphid, 10)]),
            wave(200, &[(Ant, 8)]),
            wave(260, &[(Ant, 4), (Aphid, 14)]),
            wave(350, &[(Aphid, 10), (Ant, 6), (Aphid, 10)]),
        ],
    },
    Level {
        rows: [
            "..........",
            "..........",
            "...~~~....",
            "B..~~~~..O",
            "....~~~...",
            "..........",
            "..........",
            "~~......##",
        ],
        ground: Ground::Sand,
        seed_count: 4,
        water: 24,
        waves: &[
            wave(140, &[(Flea, 6)]),
            wave(220, &[(Ant, 6), (Flea, 4)]),
            wave(260, &[(Aphid, 14), (Flea, 5)]),
            wave(380, &[(Flea, 12)]),
            wave(440, &[(Ant, 6), (Aphid, 10), (Flea, 8)]),
        ],
    },
    Level {
        rows: [
            "#O......O#",
            "..........",
            "...#..#...",
            "#........#",
            "..........",
            "..#....#..",
            "..........",
            "##..B...##",
        ],
        ground: Ground::Clay,
        seed_count: 5,
        water: 32,
        waves: &[
            wave(160, &[(Beetle, 4)]),
            wave(270, &[(Ant, 6), (Flea, 4)]),
            wave(360, &[(Beetle, 4), (Aphid, 14)]),
            wave(460, &[(Beetle, 8)]),
            wave(560, &[(Beetle, 6), (Ant, 6), (Flea, 8)]),
        ],
    },
    Level {
        rows: [
            "O....~~...",
            ".....~~...",
            "..#.......",
            ".........B",
            "..........",
            "..#...#...",
            "..........",
            "O...~~....",
        ],
        ground: Ground::Loam,
        seed_count: 5,
        water: 32,
        waves: &[
            wave(230, &[(Wasp, 6)]),
            wave(310, &[(Ant, 8), (Wasp, 4)]),
            wave(380, &[(Beetle, 4), (Aphid, 16)]),
            wave(500, &[(Wasp, 8), (Flea, 8)]),
            wave(620, &[(Beetle, 6), (Wasp, 8), (Aphid, 14)]),
        ],
    },
    Level {
        rows: [
            "O...#....O",
            "..........",
            "..........",
            "~...#B...~",
            "~...##...~",
            "..........",
            "..........",
            "##..O...##",
        ],
        ground: Ground::Night,
        seed_count: 5,
        water: 44,
        waves: &[
            wave(220, &[(Ant, 9), (Flea, 3)]),
            wave(300, &[(Snail, 1), (Aphid, 15)]),
            wave(360, &[(Beetle, 6), (Wasp, 6)]),
            wave(540, &[(Flea, 12), (Aphid, 15)]),
            wave(620, &[(Snail, 1), (Ant, 9), (Wasp, 6)]),
            wave(760, &[(Beetle, 6), (Snail, 3), (Flea, 9)]),
        ],
    },
];
