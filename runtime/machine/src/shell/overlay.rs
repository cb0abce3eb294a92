//! What the console draws over a running cart: the time bar and a catch-up's progress.

use recre8::{Button, Color, Graphics, LINE_HEIGHT, SCREEN_SIZE, TextStyle};

use super::style::{ACCENT, FAINT, INK, MIDDLE, PAPER, QUIET, centered, panel};
use super::{Hotkey, KeyHelp};
use crate::Timeline;
use crate::font::BUTTON_GLYPHS;

/// The frame, the buttons and the share of the budget used, along the bottom of the screen.
pub(super) fn time_bar(gfx: &mut Graphics, timeline: &Timeline, label: &str) {
    let machine = timeline.machine();
    let input = machine.hardware().input();
    let players = input.0.iter().rposition(|held| !held.is_empty()).map_or(1, |last| last + 1);
    let top = SCREEN_SIZE - 11 - LINE_HEIGHT * players as i32;
    gfx.rect_fill(0, top, SCREEN_SIZE, SCREEN_SIZE, PAPER);
    gfx.line(0, top, SCREEN_SIZE, top, FAINT);
    gfx.rect_fill(0, top, share(SCREEN_SIZE, timeline.position(), timeline.end()), 1, ACCENT);

    let right = TextStyle::new(QUIET).right_aligned();
    gfx.print(format_args!("frame {}", machine.frame()), 2, top + 3, INK);
    gfx.print(label, SCREEN_SIZE - 2, top + 3, right.color(ACCENT));
    match machine.budget_used() {
        Some(used) => {
            let color = if used > 0.75 { Color::RED } else { QUIET };
            gfx.print(
                format_args!("budget {:.1}%", 100.0 * used),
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
