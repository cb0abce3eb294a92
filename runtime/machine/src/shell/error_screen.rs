use recre8::{
    Button, Color, Graphics, LINE_HEIGHT, SCREEN_SIZE, TICKS_PER_SECOND, TextStyle, Vec2,
};

use super::menu_keys::MenuKeys;
use super::style::{ACCENT, FAINT, INK, MIDDLE, PAPER, QUIET};
use super::{Hotkey, KeyHelp};
use crate::{Call, Crash};

const MARGIN: i32 = 4;
const WIDTH: i32 = SCREEN_SIZE - 2 * MARGIN;
const FOOTER_TOP: i32 = SCREEN_SIZE - 11;

/// Says when the error screen takes a press of A, or a click on its words. A player is usually still tapping when a cart
/// crashes, so that is only once they have stopped for a second.
#[derive(Default)]
pub(super) struct ErrorScreen {
    quiet_ticks: u32,
    /// What the front end has to say of the crash, which takes the place of the log.
    pub note: Option<String>,
}

impl ErrorScreen {
    /// Returns whether the player has asked to reset.
    pub fn update(&mut self, is_shown: bool, keys: &MenuKeys) -> bool {
        let was_ready = self.is_ready();
        let is_still_playing = !was_ready && keys.is_any_action_held();
        self.quiet_ticks =
            if is_shown && !is_still_playing { self.quiet_ticks.saturating_add(1) } else { 0 };
        let is_on_reset = |at: Vec2| at.x < MIDDLE as f32 && at.y >= FOOTER_TOP as f32;
        is_shown && was_ready && (keys.confirm() || keys.click().is_some_and(is_on_reset))
    }

    /// Whether the player has clicked on the other words in the footer, which lead to the menu.
    pub fn asks_for_menu(keys: &MenuKeys) -> bool {
        keys.click().is_some_and(|at| at.x >= MIDDLE as f32 && at.y >= FOOTER_TOP as f32)
    }

    fn is_ready(&self) -> bool {
        self.quiet_ticks >= TICKS_PER_SECOND
    }

    pub fn draw(&self, gfx: &mut Graphics, crash: &Crash, log: &[String], help: &KeyHelp) {
        draw_report(gfx, crash, log);
        if let Some(note) = &self.note {
            draw_note(gfx, note);
        }
        gfx.rect_fill(0, FOOTER_TOP, SCREEN_SIZE, SCREEN_SIZE, PAPER);
        gfx.line(0, FOOTER_TOP, SCREEN_SIZE, FOOTER_TOP, FAINT);
        let other = match help.hotkey(Hotkey::Rewind) {
            Some(key) => format!("{key}: rewind"),
            None => format!("{}: menu", help.hotkey(Hotkey::Pause).unwrap_or("Start")),
        };
        gfx.print(
            other,
            SCREEN_SIZE - MARGIN,
            FOOTER_TOP + 3,
            TextStyle::new(QUIET).right_aligned(),
        );
        if self.is_ready() {
            gfx.print(
                format_args!("{} reset", help.button(Button::A)),
                MARGIN,
                FOOTER_TOP + 3,
                QUIET,
            );
        }
    }
}

fn draw_report(gfx: &mut Graphics, crash: &Crash, log: &[String]) {
    gfx.rect_fill(0, 0, SCREEN_SIZE, 11, Color::RED);
    gfx.print("The cart crashed", MARGIN, 3, INK);
    let frame = format!("frame {}", crash.frame);
    gfx.print(frame, SCREEN_SIZE - MARGIN, 3, TextStyle::new(Color::PEACH).right_aligned());

    let log_top = FOOTER_TOP - 2 - LINE_HEIGHT * log.len() as i32;
    gfx.clip(0, 0, SCREEN_SIZE, log_top - 1);
    let mut y = 16;
    // The place comes first, so that a long message can't push it off the screen.
    if let Some(place) = &crash.place {
        let style = TextStyle::new(ACCENT).wrap(WIDTH).outline(Color::BLACK);
        let place = format!("{}:{}", last_parts(&place.file), place.line);
        gfx.print(&place, MARGIN, y, style);
        y += gfx.text_size(&place, style).1 + 5;
    }
    let style = TextStyle::new(INK).wrap(WIDTH).outline(Color::BLACK);
    gfx.print(&crash.message, MARGIN, y, style);
    y += gfx.text_size(&crash.message, style).1 + 5;
    for (row, Call { function, place }) in (0..).zip(&crash.backtrace) {
        let file = place.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let function = function.rsplit("::").next().unwrap_or_default();
        let call = gfx.fit_text(format_args!("{file}:{} {function}", place.line), WIDTH, INK);
        gfx.print(call, MARGIN, y + LINE_HEIGHT * row, TextStyle::new(FAINT).outline(Color::BLACK));
    }
    gfx.reset_clip();

    for (row, line) in (0..).zip(log) {
        let style = TextStyle::new(QUIET).outline(Color::BLACK);
        gfx.print(
            gfx.fit_text(format_args!("> {line}"), WIDTH, INK),
            MARGIN,
            log_top + LINE_HEIGHT * row,
            style,
        );
    }
}

fn draw_note(gfx: &mut Graphics, note: &str) {
    let style = TextStyle::new(INK).wrap(WIDTH);
    let top = FOOTER_TOP - gfx.text_size(note, style).1 - 6;
    gfx.rect_fill(0, top, SCREEN_SIZE, SCREEN_SIZE, PAPER);
    gfx.line(0, top, SCREEN_SIZE, top, FAINT);
    gfx.print(note, MARGIN, top + 3, style);
}

/// The end of a path says which file it is; the terminal has the whole of it.
fn last_parts(file: &str) -> &str {
    file.rmatch_indices(['/', '\\']).nth(2).map_or(file, |(at, _)| &file[at + 1..])
}
