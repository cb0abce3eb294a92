//! The pause menu's pages of controls: the players' keys, then the console's.

use recre8::{Graphics, LINE_HEIGHT, TextStyle, glyph};

use super::KeyHelp;
use super::style::{ACCENT, FAINT, INK, MIDDLE, QUIET, centered, panel};

pub(super) const COUNT: usize = 2;
const SIZE: i32 = 122;
const BUTTONS: [char; 8] =
    [glyph::LEFT, glyph::RIGHT, glyph::UP, glyph::DOWN, glyph::A, glyph::B, glyph::X, glyph::Y];

pub(super) fn draw(gfx: &mut Graphics, help: &KeyHelp, page: usize) {
    let (left, top) = panel(gfx, SIZE, SIZE);
    let title = if page == 0 { "PLAYERS" } else { "CONSOLE" };
    gfx.print(
        format_args!("{}  {title}  {}", glyph::LEFT, glyph::RIGHT),
        MIDDLE,
        top + 4,
        centered(ACCENT),
    );
    if page == 0 {
        players(gfx, help, left, top + 17);
    } else {
        hotkeys(gfx, help, top + 13);
    }
}

fn players(gfx: &mut Graphics, help: &KeyHelp, left: i32, top: i32) {
    let row_y = |row: i32| top + 9 * (row + 1);
    for (row, button) in (0..).zip(BUTTONS) {
        gfx.print(button, left + 11, row_y(row), centered(QUIET));
    }
    let width = (SIZE - 22) / help.players.len().max(1) as i32;
    for (column, keys) in (0..).zip(&help.players) {
        let x = left + 18 + width * column + width / 2;
        gfx.print(format_args!("P{}", column + 1), x, top, centered(FAINT));
        for (row, key) in (0..).zip(keys) {
            gfx.print(gfx.fit_text(key, width - 2, INK), x, row_y(row), centered(INK));
        }
    }
    gfx.print("Plug in a pad at any time", MIDDLE, row_y(9) + 2, centered(FAINT));
}

fn hotkeys(gfx: &mut Graphics, help: &KeyHelp, top: i32) {
    let spacing = (106 / help.hotkeys.len().max(1) as i32).clamp(LINE_HEIGHT - 1, 10);
    for (row, (hotkey, key)) in (0..).zip(&help.hotkeys) {
        let y = top + spacing * row;
        gfx.print(
            hotkey.name().replace('_', " "),
            MIDDLE + 2,
            y,
            TextStyle::new(QUIET).right_aligned(),
        );
        gfx.print(gfx.fit_text(key, 50, INK), MIDDLE + 8, y, INK);
    }
}
