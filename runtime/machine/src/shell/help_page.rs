//! The pause menu's pages of controls: the players' keys, the console's, those for time and those for authors.

use recre8::{Graphics, TextStyle, glyph};

use super::menu_keys::{MenuKeys, cycle};
use super::style::{ACCENT, FAINT, INK, MIDDLE, QUIET, centered, panel};
use super::{Hotkey, KeyHelp};
use crate::font::BUTTON_GLYPHS;

const TITLES: [&str; 4] = ["PLAYERS", "CONSOLE", "TIME", "TOOLS"];
const SIZE: i32 = 122;

/// A click above this row turns the page, and one below it goes back to the menu.
const TITLE_BOTTOM: f32 = 20.0;

/// The page to show next, or `None` to go back to the menu.
pub(super) fn update(page: usize, keys: &MenuKeys, help: &KeyHelp) -> Option<usize> {
    let by = match keys.click() {
        Some(at) if at.y >= TITLE_BOTTOM => return None,
        Some(at) if at.x < MIDDLE as f32 => -1,
        Some(_) => 1,
        None if keys.back() || keys.confirm() => return None,
        None => keys.moves().horizontal() + keys.wheel(),
    };
    Some(cycle(page, by, count(help)))
}

/// A front end with no keys for time has no page for them.
fn count(help: &KeyHelp) -> usize {
    help.hotkeys.iter().map(|(key, _)| page_of(*key) + 1).max().unwrap_or(1)
}

fn page_of(key: Hotkey) -> usize {
    match key {
        Hotkey::Overlay | Hotkey::MoveOverlay | Hotkey::SaveTest | Hotkey::SaveWholeTest => 3,
        _ if key < Hotkey::Rewind => 1,
        _ => 2,
    }
}

pub(super) fn draw(gfx: &mut Graphics, help: &KeyHelp, page: usize) {
    let (left, top) = panel(gfx, SIZE, SIZE);
    let title = TITLES[page];
    gfx.print(
        format_args!("{}  {title}  {}", glyph::LEFT, glyph::RIGHT),
        MIDDLE,
        top + 4,
        centered(ACCENT),
    );
    if page == 0 {
        players(gfx, help, left, top + 17);
    } else {
        hotkeys(gfx, help, page, top + 20);
    }
}

fn players(gfx: &mut Graphics, help: &KeyHelp, left: i32, top: i32) {
    let row_y = |row: i32| top + 9 * (row + 1);
    for (row, button) in (0..).zip(BUTTON_GLYPHS) {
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

fn hotkeys(gfx: &mut Graphics, help: &KeyHelp, page: usize, top: i32) {
    let on_page = help.hotkeys.iter().filter(|(key, _)| page_of(*key) == page);
    for (row, (hotkey, key)) in (0..).zip(on_page) {
        let y = top + 11 * row;
        gfx.print(
            hotkey.name().replace('_', " "),
            MIDDLE + 16,
            y,
            TextStyle::new(QUIET).right_aligned(),
        );
        gfx.print(gfx.fit_text(key, 39, INK), MIDDLE + 21, y, INK);
    }
}
