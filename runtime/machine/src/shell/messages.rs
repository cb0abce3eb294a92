//! What the console says over a cart: a problem along the top, and news or a hint along the bottom.

use recre8::{
    Button, Color, Graphics, LINE_HEIGHT, SCREEN_SIZE, TICKS_PER_SECOND, TextStyle, Vec2,
};

use super::controls::{Hotkey, KeyHelp};
use super::key_caps;
use super::style::{self, ACCENT, FAINT, INK, MIDDLE, PAPER, QUIET, centered};
use crate::{InputMode, Picture};

const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Long news stays for this many ticks a character, so that it can be read to its end.
const TICKS_A_CHARACTER: u32 = 4;

#[derive(Default)]
pub(super) struct Messages {
    pub banner: Option<String>,
    notice: String,
    notice_ticks: u32,
    hint_ticks: u32,
}

impl Messages {
    pub fn notify(&mut self, text: String) {
        let reading_ticks = TICKS_A_CHARACTER * text.chars().take(200).count() as u32;
        (self.notice, self.notice_ticks) = (text, reading_ticks.max(SHOWN_TICKS));
    }

    /// The hint comes with a press that does nothing, and goes once the player has found a button.
    pub fn tick(&mut self, has_stray_press: bool, has_found_button: bool) {
        self.notice_ticks = self.notice_ticks.saturating_sub(1);
        self.hint_ticks = match (has_stray_press, has_found_button) {
            (true, _) => SHOWN_TICKS,
            (false, true) => 0,
            (false, false) => self.hint_ticks.saturating_sub(1),
        };
    }

    /// Whether the hint is up, with its words about the menu at `at`.
    pub fn offers_menu_at(&self, at: Vec2) -> bool {
        self.hint_ticks > 0 && self.notice_ticks == 0 && at.y >= (SCREEN_SIZE - 10) as f32
    }

    /// `mode` is the cart's own.
    pub fn draw(&self, picture: &mut Picture, help: &KeyHelp, mode: InputMode) {
        if let Some(text) = &self.banner {
            picture.overlay(|gfx| banner(gfx, text));
        }
        if self.notice_ticks > 0 {
            picture.overlay(|gfx| style::notice(gfx, &self.notice));
        } else if self.hint_ticks > 0 {
            key_caps::overlay(picture, help, |gfx| hint(gfx, help, mode));
        }
    }
}

fn hint(gfx: &mut Graphics, help: &KeyHelp, mode: InputMode) {
    use Button::{A, B, Down, Left, Right, Up, X, Y};

    let names = |buttons: [Button; 4]| buttons.map(|button| help.button(button)).join(" ");
    let keys = format!("{}   {}", names([Left, Up, Down, Right]), names([A, B, X, Y]));
    let keys = match (mode.uses_pointer, mode.hides_thumb_pad) {
        (true, true) => "the mouse".into(),
        (true, false) => format!("the mouse, and\n{keys}"),
        (false, _) => keys,
    };
    let style = centered(ACCENT).wrap(SCREEN_SIZE - 4);
    let top = SCREEN_SIZE - 22 - gfx.text_size(&keys, style).1;
    gfx.rect_fill(0, top, SCREEN_SIZE, SCREEN_SIZE, PAPER);
    gfx.line(0, top, SCREEN_SIZE, top, FAINT);
    gfx.print("Play with", MIDDLE, top + 3, centered(INK));
    gfx.print(&keys, MIDDLE, top + 12, style);
    if let Some(key) = help.hotkey(Hotkey::Pause) {
        gfx.print(
            format_args!("{key}: menu and more keys"),
            MIDDLE,
            SCREEN_SIZE - 7,
            centered(QUIET),
        );
    }
}

/// A problem that stays along the top of the screen until it is put right.
fn banner(gfx: &mut Graphics, text: &str) {
    const MOST_LINES: i32 = 6;
    let style = TextStyle::new(INK).wrap(SCREEN_SIZE - 4);
    let height = gfx.text_size(text, style).1.min(MOST_LINES * LINE_HEIGHT - 1) + 3;
    gfx.rect_fill(0, 0, SCREEN_SIZE, height, Color::DARK_PURPLE);
    gfx.line(0, height, SCREEN_SIZE, height, Color::RED);
    gfx.clip(0, 0, SCREEN_SIZE, height);
    gfx.print(text, 2, 2, style);
    gfx.reset_clip();
}
