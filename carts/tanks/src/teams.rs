//! The four teams.

use recre8::*;

/// Each team's light, middle and dark colour. The sheet is drawn in the first team's.
pub const TEAM_COLORS: [[Color; 3]; MAX_PLAYERS] = [
    [Color::PINK, Color::RED, Color::DARK_PURPLE],
    [Color::LIGHT_GRAY, Color::BLUE, Color::DARK_BLUE],
    [Color::WHITE, Color::YELLOW, Color::ORANGE],
    [Color::YELLOW, Color::GREEN, Color::DARK_GREEN],
];
pub const TEAM_NAMES: [&str; MAX_PLAYERS] = ["Red", "Blue", "Gold", "Green"];
