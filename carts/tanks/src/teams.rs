//! The four teams.

use recre8::*;

/// Each team's light, middle and dark colour. The sheet is drawn in the first team's.
pub const TEAM_COLORS: [[Color; 3]; MAX_PLAYERS] = [
    [Color::PINK, Color::RED, Color::DARK_PURPLE],
    [Color::WHITE, Color::BLUE, Color::BLUE],
    [Color::WHITE, Color::YELLOW, Color::ORANGE],
    [Color::YELLOW, Color::GREEN, Color::DARK_GREEN],
];
pub const TEAM_NAMES: [&str; MAX_PLAYERS] = ["Red", "Blue", "Gold", "Green"];

/// A glyph that the console shows as the key that a team's player has for `button`.
pub fn key(team: usize, button: Button) -> char {
    prompt::button(team + 1, button)
}

/// The key that each of `teams` has for `button`, in a row.
pub fn keys(teams: impl Iterator<Item = usize>, button: Button) -> String {
    teams.flat_map(|team| [key(team, button), ' ']).collect()
}
