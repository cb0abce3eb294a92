//! The pause menu: the console's own items, with the cart's among them.

use recre8::{Graphics, Rect};

use super::menu_keys::{MenuKeys, cycle};
use super::style::{ACCENT, FAINT, INK, MIDDLE, PAPER, centered, panel};
use super::{KeyHelp, help_page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item<'a> {
    Continue,
    /// One of the cart's own, by its label.
    Entry(&'a str),
    Reset,
    Controls,
    Quit,
}

impl Item<'_> {
    fn label(&self) -> &str {
        match self {
            Self::Continue => "Continue",
            Self::Entry(label) => label,
            Self::Reset => "Reset",
            Self::Controls => "Controls",
            Self::Quit => "Quit",
        }
    }
}

const ROW_HEIGHT: i32 = 10;
const TITLE_HEIGHT: i32 = 15;
const PADDING: i32 = 4;
/// A cart's labels get the wider panel.
const WIDTHS: [i32; 2] = [64, 104];

/// Where the panel and its rows are.
struct Layout {
    width: i32,
    height: i32,
}

impl Layout {
    fn of(items: &[Item]) -> Self {
        let has_entries = items.iter().any(|item| matches!(item, Item::Entry(_)));
        let height = TITLE_HEIGHT + ROW_HEIGHT * items.len() as i32 + PADDING;
        Self { width: WIDTHS[usize::from(has_entries)], height }
    }

    fn panel(&self) -> Rect {
        let corner = |length: i32| (MIDDLE - length / 2) as f32;
        Rect::new(corner(self.width), corner(self.height), self.width as f32, self.height as f32)
    }

    fn row(&self, row: usize) -> Rect {
        let panel = self.panel();
        let top = panel.y + (TITLE_HEIGHT + ROW_HEIGHT * row as i32) as f32;
        Rect::new(panel.x, top, panel.w, ROW_HEIGHT as f32)
    }
}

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

    fn items<'a>(&self, entries: &'a [String]) -> Vec<Item<'a>> {
        let mut items = vec![Item::Continue];
        items.extend(entries.iter().map(|label| Item::Entry(label)));
        items.extend([Item::Reset, Item::Controls]);
        items.extend((!self.hides_quit).then_some(Item::Quit));
        items
    }

    /// Returns the item that was chosen, if one was. `entries` are the cart's own.
    pub fn update<'a>(
        &mut self,
        keys: &MenuKeys,
        entries: &'a [String],
        help: &KeyHelp,
    ) -> Option<Item<'a>> {
        if let Some(page) = self.help_page {
            self.help_page = help_page::update(page, keys, help);
            return None;
        }
        let items = self.items(entries);
        let layout = Layout::of(&items);
        let row_at = |at| (0..items.len()).find(|&row| layout.row(row).contains(at));
        let pointed = keys.pointing().and_then(row_at);
        let by = keys.moves().vertical() + keys.wheel();
        self.selected = pointed.unwrap_or(cycle(self.selected, by, items.len()));

        let chosen = if keys.back() || keys.click().is_some_and(|at| !layout.panel().contains(at)) {
            Item::Continue
        } else if keys.confirm() || keys.click().and(pointed).is_some() {
            items[self.selected]
        } else {
            return None;
        };
        match chosen {
            Item::Continue | Item::Entry(_) | Item::Reset => self.is_open = false,
            Item::Controls => self.help_page = Some(0),
            Item::Quit => {}
        }
        Some(chosen)
    }

    pub fn draw(&self, gfx: &mut Graphics, entries: &[String], help: &KeyHelp) {
        if let Some(page) = self.help_page {
            return help_page::draw(gfx, help, page);
        }
        let items = self.items(entries);
        let layout = Layout::of(&items);
        let (left, top) = panel(gfx, layout.width, layout.height);
        gfx.print("PAUSED", MIDDLE, top + 5, centered(FAINT));
        let room = layout.width - 2 * PADDING;
        for (row, item) in items.iter().enumerate() {
            let (y, is_selected) = (layout.row(row).y as i32, row == self.selected);
            if is_selected {
                gfx.rect_fill(left + PADDING, y, room, ROW_HEIGHT - 1, ACCENT);
            }
            let style = centered(if is_selected { PAPER } else { INK });
            gfx.print(gfx.fit_text(item.label(), room - 2, style), MIDDLE, y + 2, style);
        }
    }
}
