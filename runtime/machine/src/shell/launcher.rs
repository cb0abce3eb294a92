use recre8::{Button, Color, Graphics, SCREEN_SIZE, TextStyle, glyph};

use super::key_caps;
use super::menu_keys::{MenuKeys, cycle};
use super::style::{ACCENT, FAINT, INK, MIDDLE, PAPER, QUIET, centered};
use super::{Controls, Hotkey, KeyHelp, TickControls};
use crate::{Picture, SIDE};

const HEADER_HEIGHT: usize = 10;
const FOOTER_TOP: i32 = SCREEN_SIZE - 31;
/// Where the footer's last line, which names the keys, begins.
const KEYS_TOP: i32 = SCREEN_SIZE - 10;
/// How far in from each side of the footer a click is on an arrow.
const ARROW_REACH: i32 = 28;

/// One cart on offer.
#[derive(Clone, Debug)]
pub struct LauncherEntry {
    /// Its title.
    pub title: String,
    /// One short line about it.
    pub about: String,
    /// A frame of it.
    pub picture: Picture,
}

/// What the player chose in the [`Launcher`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LauncherChoice {
    /// The entry at this place in the list.
    Play(usize),
    /// To leave.
    Quit,
}

/// Shows one cart at a time, at full size, for the player to choose from.
pub struct Launcher {
    entries: Vec<LauncherEntry>,
    selected: usize,
    keys: MenuKeys,
    help: KeyHelp,
    notice: Option<String>,
}

impl Launcher {
    /// A launcher that starts on the first of `entries`.
    #[must_use]
    pub fn new(entries: Vec<LauncherEntry>, help: KeyHelp) -> Self {
        Self { entries, selected: 0, keys: MenuKeys::default(), help, notice: None }
    }

    /// Comes back from a cart while `held` is still down, which must not choose again.
    pub fn resume(&mut self, held: Controls) {
        self.keys = MenuKeys::after(held);
    }

    /// Replaces the names of the keys.
    pub fn set_help(&mut self, help: KeyHelp) {
        self.help = help;
    }

    /// Shows `text` until the player moves on.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(text.into());
    }

    /// Takes one tick's controls.
    pub fn tick(&mut self, controls: Controls) -> Option<LauncherChoice> {
        self.tick_with(&controls.into())
    }

    /// Like [`tick`](Self::tick), with the pointer too. A click on anything but an arrow or the word "quit" plays.
    pub fn tick_with(&mut self, controls: &TickControls) -> Option<LauncherChoice> {
        self.keys.advance(controls);
        let (keys, moves) = (&self.keys, self.keys.moves());
        let mut by = moves.horizontal() + moves.vertical() + keys.wheel();
        let (mut plays, mut quits) = (keys.confirm(), keys.hotkey(Hotkey::Pause));
        match keys.click().map(|at| (at.x as i32, at.y as i32)) {
            Some((..ARROW_REACH, FOOTER_TOP..)) => by = -1,
            Some((x, FOOTER_TOP..)) if x >= SCREEN_SIZE - ARROW_REACH => by = 1,
            Some((MIDDLE.., KEYS_TOP..)) => quits = true,
            Some(_) => plays = true,
            None => {}
        }
        if by != 0 {
            self.notice = None;
        }
        self.selected = cycle(self.selected, by, self.entries.len());
        if plays && !self.entries.is_empty() {
            Some(LauncherChoice::Play(self.selected))
        } else {
            quits.then_some(LauncherChoice::Quit)
        }
    }

    /// What to show.
    #[must_use]
    pub fn picture(&self) -> Picture {
        let entry = self.entries.get(self.selected);
        let mut picture = entry.map(|entry| below_header(&entry.picture)).unwrap_or_default();
        key_caps::overlay(&mut picture, &self.help, |gfx| {
            self.draw_header(gfx);
            if let Some(entry) = entry {
                self.draw_footer(gfx, entry);
            }
            if let Some(text) = &self.notice {
                super::style::notice(gfx, text);
            }
        });
        picture
    }

    fn draw_header(&self, gfx: &mut Graphics) {
        gfx.rect_fill(0, 0, SCREEN_SIZE, HEADER_HEIGHT, PAPER);
        gfx.rect_fill(0, HEADER_HEIGHT - 1, SCREEN_SIZE, 1, FAINT);
        let mut x = 3;
        for (letter, color) in "Recre8".chars().zip([8, 9, 10, 11, 12, 14].map(Color::new)) {
            gfx.print(letter, x, 2, color);
            x += gfx.text_size(letter, color).0 + 1;
        }
        let count = self.entries.len();
        let place = format!("{} of {count}", count.min(self.selected + 1));
        gfx.print(place, SCREEN_SIZE - 3, 2, TextStyle::new(QUIET).right_aligned());
    }

    fn draw_footer(&self, gfx: &mut Graphics, entry: &LauncherEntry) {
        gfx.rect_fill(0, FOOTER_TOP, SCREEN_SIZE, SCREEN_SIZE, PAPER);
        gfx.line(0, FOOTER_TOP, SCREEN_SIZE, FOOTER_TOP, FAINT);
        gfx.print(glyph::LEFT, 4, FOOTER_TOP + 4, INK);
        gfx.print(glyph::RIGHT, SCREEN_SIZE - 9, FOOTER_TOP + 4, INK);
        gfx.print(gfx.fit_text(&entry.title, 100, INK), MIDDLE, FOOTER_TOP + 4, centered(ACCENT));
        gfx.print(gfx.fit_text(&entry.about, 124, INK), MIDDLE, FOOTER_TOP + 13, centered(INK));
        let mut keys = format!("{} play", self.help.button(Button::A));
        if let Some(key) = self.help.hotkey(Hotkey::Pause) {
            keys += &format!("    {key}: quit");
        }
        gfx.print(gfx.fit_text(&keys, 124, INK), MIDDLE, KEYS_TOP + 2, centered(QUIET));
    }
}

/// A game's title is usually at the very top of its screen, where the header would hide it.
fn below_header(picture: &Picture) -> Picture {
    let mut pixels = *picture.pixels();
    pixels.rotate_right(HEADER_HEIGHT * SIDE);
    Picture::new(&pixels, std::array::from_fn(|n| picture.colors()[n]))
}
