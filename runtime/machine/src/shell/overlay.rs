//! What the console draws over a running cart: the time bar, the cart's watches and shapes, and a
//! catch-up's progress.

use recre8::host::debug_shape;
use recre8::{Button, Color, Graphics, LINE_HEIGHT, SCREEN_SIZE, TextStyle};

use super::history::History;
use super::style::{ACCENT, FAINT, INK, MIDDLE, PAPER, QUIET, centered, panel};
use super::{Hotkey, KeyHelp};
use crate::font::BUTTON_GLYPHS;
use crate::notes::{Notes, Shape};

/// The cart's shapes, the time bar along the top or the bottom, and the cart's watches beside the bar.
pub(super) fn draw(gfx: &mut Graphics, history: &History, label: &str, is_at_top: bool) {
    let notes = &history.timeline.machine().hardware().notes;
    shapes(gfx, notes);
    let bar_height = time_bar(gfx, history, label, is_at_top);
    let height = LINE_HEIGHT * notes.watches.len() as i32;
    let top = if is_at_top { bar_height + 1 } else { SCREEN_SIZE - bar_height - height };
    for (row, (name, value)) in (0..).zip(&notes.watches) {
        let (y, value_left) = (top + LINE_HEIGHT * row, 6 + gfx.text_size(name, INK).0);
        gfx.rect_fill(0, y - 1, value_left + gfx.text_size(value, INK).0 + 2, LINE_HEIGHT, PAPER);
        gfx.print(name, 2, y, QUIET);
        gfx.print(value, value_left, y, ACCENT);
    }
}

pub(super) fn shapes(gfx: &mut Graphics, notes: &Notes) {
    gfx.camera(notes.camera.0, notes.camera.1);
    for &Shape { kind, from: (x, y), to: (x1, y1), color } in &notes.shapes {
        match kind {
            debug_shape::BOX => gfx.rect(x, y, (x1 - x).round(), (y1 - y).round(), color),
            debug_shape::LINE => gfx.line(x, y, x1, y1, color),
            _ => {
                gfx.line(x - 2.0, y, x + 2.0, y, color);
                gfx.line(x, y - 2.0, x, y + 2.0, color);
            }
        }
    }
    gfx.camera(0, 0);
}

/// The frame, the buttons and the share of the budget used. Returns its height.
fn time_bar(gfx: &mut Graphics, history: &History, label: &str, is_at_top: bool) -> i32 {
    let machine = history.timeline.machine();
    let input = machine.hardware().input();
    let players = input.0.iter().rposition(|held| !held.is_empty()).map_or(1, |last| last + 1);
    let height = 11 + LINE_HEIGHT * players as i32;
    let top = if is_at_top { 0 } else { SCREEN_SIZE - height };
    gfx.rect_fill(0, top, SCREEN_SIZE, height, PAPER);
    gfx.line(0, top, SCREEN_SIZE, top, FAINT);
    gfx.rect_fill(0, top, share(SCREEN_SIZE, history.now(), history.end()), 1, ACCENT);

    let right = TextStyle::new(QUIET).right_aligned();
    gfx.print(format_args!("frame {}", machine.hardware().game_frame()), 2, top + 3, INK);
    gfx.print(label, SCREEN_SIZE - 2, top + 3, right.color(ACCENT));
    match machine.budget_used() {
        Some(used) => {
            // Formatting a float would add 9 KiB to every web page.
            let tenths = (1000.0 * used).round() as u32;
            let color = if used > 0.75 { Color::RED } else { QUIET };
            gfx.print(
                format_args!("budget {}.{}%", tenths / 10, tenths % 10),
                SCREEN_SIZE - 2,
                top + 10,
                right.color(color),
            );
        }
        None => gfx.print("native", SCREEN_SIZE - 2, top + 10, right.color(FAINT)),
    }
    for (row, held) in (0..).zip(&input.0[..players]) {
        for (column, (button, glyph)) in (0..).zip(Button::ALL.into_iter().zip(BUTTON_GLYPHS)) {
            let color = if held.contains(button) { ACCENT } else { Color::DARK_GRAY };
            gfx.print(glyph, 5 + 8 * column, top + 10 + LINE_HEIGHT * row, centered(color));
        }
    }
    height
}

pub(super) fn progress(gfx: &mut Graphics, position: u32, target: u32, help: &KeyHelp) {
    const WIDTH: i32 = 96;
    let (left, top) = panel(gfx, WIDTH + 12, 44);
    gfx.print("Catching up", MIDDLE, top + 5, centered(INK));
    gfx.rect_fill(left + 6, top + 14, WIDTH, 4, Color::BLACK);
    gfx.rect_fill(left + 6, top + 14, share(WIDTH, position, target), 4, ACCENT);
    gfx.print(format_args!("frame {position} of {target}"), MIDDLE, top + 22, centered(QUIET));
    if let Some(key) = help.hotkey(Hotkey::Pause) {
        gfx.print(format_args!("{key}: stop here"), MIDDLE, top + 33, centered(FAINT));
    }
}

fn share(width: i32, part: u32, whole: u32) -> f64 {
    f64::from(width) * f64::from(part) / f64::from(whole.max(1))
}
