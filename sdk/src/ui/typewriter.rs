use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::{Context, DT, Graphics, TextStyle, Vec2, text};

/// A pause after a sentence, and after a comma, in the time of so many letters.
const STOP_PAUSE: f32 = 8.0;
const COMMA_PAUSE: f32 = 3.0;

/// A text that is cut into pages, and how much of it has appeared.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Typewriter {
    /// Never empty. Their lines are already broken.
    pages: Vec<String>,
    page: usize,
    shown: usize,
    /// How many letters are due. It is negative during a pause.
    due: f32,
}

impl Typewriter {
    pub fn new(ctx: &Context, words: &str, style: TextStyle, room: Vec2) -> Self {
        let words = text::colored(words).to_string().replace("\r\n", "\n");
        let spare_height = room.y - ctx.text_size("A", style).1 as f32;
        let lines_on_a_page = 1 + spare_height as usize / ctx.line_height(style).max(1) as usize;
        let lines = ctx.text_lines(&words, style.wrap(room.x));
        let paragraphs = lines.split(|line| line.is_empty());
        let pages = paragraphs.flat_map(|lines| lines.chunks(lines_on_a_page)).map(|lines| {
            let color = text::color_at_end(&words[..lines[0].start]).map(text::color);
            let lines: Vec<_> = lines.iter().map(|line| &words[line.clone()]).collect();
            String::from_iter(color) + &lines.join("\n")
        });
        let mut pages: Vec<_> = pages.collect();
        if pages.is_empty() {
            pages.push(String::new());
        }
        Self { pages, page: 0, shown: 0, due: 0.0 }
    }

    /// Shows the letters that are due. With no speed, it shows the whole page.
    pub fn tick(&mut self, letters_per_second: f32) {
        self.due += if letters_per_second > 0.0 { letters_per_second * DT } else { f32::INFINITY };
        let mut letters = text::characters(&self.pages[self.page]).skip(self.shown).peekable();
        while self.due >= 1.0
            && let Some(letter) = letters.next()
        {
            self.shown += 1;
            self.due -= match (letter, letters.peek()) {
                ('.' | '!' | '?' | '…', Some(' ' | '\n')) | ('。', _) => STOP_PAUSE,
                (',' | ':' | ';', Some(' ' | '\n')) => COMMA_PAUSE,
                _ => 1.0,
            };
        }
    }

    /// Returns whether there was another page.
    pub fn turn_page(&mut self) -> bool {
        let has_more = !self.is_last_page();
        if has_more {
            (self.page, self.shown, self.due) = (self.page + 1, 0, 0.0);
        }
        has_more
    }

    pub fn is_last_page(&self) -> bool {
        self.page + 1 == self.pages.len()
    }

    pub fn is_page_shown(&self) -> bool {
        text::characters(&self.pages[self.page]).nth(self.shown).is_none()
    }

    /// Whether letters are appearing, and not pausing.
    pub fn is_typing(&self) -> bool {
        self.due >= 0.0 && !self.is_page_shown()
    }

    pub fn draw(&self, gfx: &mut Graphics, style: TextStyle) {
        gfx.print(&self.pages[self.page], 0, 0, style.reveal(self.shown));
    }
}
