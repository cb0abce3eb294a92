use recre8::Graphics;

use super::menu_keys::{MenuKeys, cycle};
use super::style::{ACCENT, FAINT, INK, MIDDLE, PAPER, centered, panel};
use super::{KeyHelp, help_page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Continue,
    Reset,
    Controls,
    Quit,
}

const ITEMS: [(Item, &str); 4] = [
    (Item::Continue, "Continue"),
    (Item::Reset, "Reset"),
    (Item::Controls, "Controls"),
    (Item::Quit, "Quit"),
];
const ROW_HEIGHT: i32 = 10;
const WIDTH: i32 = 64;

#[derive(Default)]
pub(super) struct PauseMenu {
    pub is_open: bool,
    pub hides_quit: bool,
    selected: usize,
    help_page: Option<usize>,
}

impl PauseMenu {
    pub fn open(&mut self) {
        (self.is_open, self.selected, self.help_page) = (true, 0, None);
    }

    fn items(&self) -> &'static [(Item, &'static str)] {
        &ITEMS[..ITEMS.len() - usize::from(self.hides_quit)]
    }

    /// Returns the item that was chosen, if one was.
    pub fn update(&mut self, keys: &MenuKeys, help: &KeyHelp) -> Option<Item> {
        if let Some(page) = self.help_page {
            let page = cycle(page, keys.moves().horizontal(), help_page::count(help));
            self.help_page = (!keys.back() && !keys.confirm()).then_some(page);
            return None;
        }
        self.selected = cycle(self.selected, keys.moves().vertical(), self.items().len());
        let chosen = match self.items()[self.selected].0 {
            _ if keys.back() => Item::Continue,
            item if keys.confirm() => item,
            _ => return None,
        };
        match chosen {
            Item::Continue | Item::Reset => self.is_open = false,
            Item::Controls => self.help_page = Some(0),
            Item::Quit => {}
        }
        Some(chosen)
    }

    pub fn draw(&self, gfx: &mut Graphics, help: &KeyHelp) {
        if let Some(page) = self.help_page {
            return help_page::draw(gfx, help, page);
        }
        let (left, top) = panel(gfx, WIDTH, 19 + ROW_HEIGHT * self.items().len() as i32);
        gfx.print("PAUSED", MIDDLE, top + 5, centered(FAINT));
        for (row, (_, label)) in self.items().iter().enumerate() {
            let y = top + 17 + ROW_HEIGHT * row as i32;
            let chosen = row == self.selected;
            if chosen {
                gfx.rect_fill(left + 4, y - 2, WIDTH - 8, 9, ACCENT);
            }
            gfx.print(label, MIDDLE, y, centered(if chosen { PAPER } else { INK }));
        }
    }
}
