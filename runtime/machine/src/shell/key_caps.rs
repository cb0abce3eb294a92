//! Showing the player's own keys where a button's glyph has been printed.
//!
//! This works on a copy of the screen, so no hash or golden depends on the player's keys.

use std::ops::Range;

use recre8::{Buttons, Graphics};

use super::controls::KeyHelp;
use crate::draw::{Prompt, Prompts};
use crate::font::{BUTTON_GLYPHS, BuiltIn, GAP, SMALL};
use crate::{Hardware, Picture, SCREEN_PIXELS, SIDE};

type Pixels = [u8; SCREEN_PIXELS];

/// A tag is in the small font, with a row above a capital and a row below.
const TAG_HEIGHT: i64 = 7;

/// A cart's screen, and where it shows buttons.
#[derive(Clone)]
pub(super) struct CartScreen {
    picture: Picture,
    prompts: Prompts,
}

impl CartScreen {
    pub fn of(hardware: &Hardware) -> Self {
        Self { picture: hardware.picture(), prompts: hardware.canvas.prompts.clone() }
    }

    pub fn with_caps(mut self, help: &KeyHelp) -> Picture {
        draw_caps(self.picture.pixels_mut(), &self.prompts, help);
        self.picture
    }
}

/// Like [`Picture::overlay`], with the player's keys in place of the buttons that `draw` prints.
pub(super) fn overlay(picture: &mut Picture, help: &KeyHelp, draw: impl FnOnce(&mut Graphics)) {
    picture.overlay_with(|scratch| {
        draw(&mut Graphics::new(scratch));
        draw_caps(&mut scratch.canvas.pixels, &scratch.canvas.prompts, help);
    });
}

fn draw_caps(pixels: &mut Pixels, prompts: &Prompts, help: &KeyHelp) {
    // All are found before any is drawn, since one's cap may touch the next glyph.
    let caps: Vec<_> = prompts
        .iter()
        .filter_map(|prompt| {
            let label = help.key_for(prompt.player, prompt.button)?;
            Some((prompt, label, paper_under(pixels, prompt)?))
        })
        .collect();
    let mut last_tag_end = None;
    for (prompt, label, paper) in caps {
        let glyph_width = prompt.font.glyph(BUTTON_GLYPHS[prompt.button as usize]).width();
        let is_long = label.chars().nth(1).is_some();
        let font = if is_long || prompt.font.ascent == SMALL.ascent { &SMALL } else { prompt.font };
        let label_width = label.chars().map(|c| font.glyph(c).advance).sum::<i64>() - GAP;
        let mut pen = Pen { pixels, x: prompt.x, y: prompt.y, scale: prompt.scale, font };
        if is_long {
            // A long name would cover the words beside it, so it goes on a tag above or below.
            let width = label_width + 2;
            let centred = prompt.x + (glyph_width * prompt.scale - width) / 2;
            let free_from = last_tag_end.filter(|&(_, y)| y == prompt.y).map_or(0, |(x, _)| x);
            pen.x = centred.max(free_from).min(SIDE as i64 - width);
            pen.y = tag_top(pen.pixels, prompts, prompt, pen.x..pen.x + width);
            pen.scale = 1;
            last_tag_end = Some((pen.x + width + 1, prompt.y));
            pen.fill(0..width, -1..TAG_HEIGHT - 1, prompt.ink);
            pen.print(label, 1, paper);
        } else if Buttons::DPAD.contains(prompt.button) {
            // An arrow is too narrow for a cap.
            pen.fill(0..glyph_width, 0..font.ascent, paper);
            pen.print(label, (glyph_width - label_width) / 2, prompt.ink);
        } else {
            let width = glyph_width + (glyph_width - label_width) % 2;
            pen.fill(0..width, -1..font.ascent + 1, prompt.ink);
            pen.print(label, (width - label_width) / 2, paper);
        }
    }
}

/// A tag goes above its glyph, unless there is no room there, or more of what looks like text than below.
fn tag_top(pixels: &Pixels, prompts: &Prompts, prompt: Prompt, columns: Range<i64>) -> i64 {
    /// Fewer pixels than a letter has, so that a passing spark doesn't move the tag.
    const MARGIN: usize = 6;
    let text_under = |top: i64| {
        let places =
            (top..top + TAG_HEIGHT - 1).flat_map(|y| columns.clone().map(move |x| offset(x, y)));
        let is_text = |at: usize| prompts.iter().any(|prompt| prompt.ink == pixels[at]);
        places.filter(|place| place.is_none_or(is_text)).count()
    };
    let (above, below) =
        (prompt.y - TAG_HEIGHT, prompt.y + (prompt.font.ascent + 2) * prompt.scale + 1);
    if text_under(above) > text_under(below) + MARGIN { below } else { above }
}

/// The colour that shows through a glyph, unless more than a spark or two has been drawn over it.
fn paper_under(pixels: &Pixels, prompt: Prompt) -> Option<u8> {
    let (mut holes, mut whole, mut covered) = (Vec::new(), 0, 0);
    let glyph = prompt.font.glyph(BUTTON_GLYPHS[prompt.button as usize]);
    let from_top = glyph.pixels().map(|(x, y, is_drawn)| (x, y + prompt.font.ascent, is_drawn));
    // The row above the capitals may be off the screen.
    for (column, row, is_drawn) in from_top.filter(|&(_, row, _)| row >= 0) {
        let pixel =
            pixels[offset(prompt.x + column * prompt.scale, prompt.y + row * prompt.scale)?];
        match (is_drawn, pixel == prompt.ink) {
            (false, _) => holes.push(pixel),
            (true, true) => whole += 1,
            (true, false) => covered += 1,
        }
    }
    if 5 * covered > whole {
        return None;
    }
    let count = |color: &u8| holes.iter().filter(|&hole| hole == color).count();
    // If that is the ink, something of the same colour has been drawn over it.
    holes.iter().copied().max_by_key(count).filter(|&paper| paper != prompt.ink)
}

fn offset(x: i64, y: i64) -> Option<usize> {
    [x, y].iter().all(|at| (0..SIDE as i64).contains(at)).then(|| y as usize * SIDE + x as usize)
}

/// Draws in the font's pixels, counted from `x`, `y`.
struct Pen<'a> {
    pixels: &'a mut Pixels,
    x: i64,
    y: i64,
    scale: i64,
    font: &'static BuiltIn,
}

impl Pen<'_> {
    fn fill(&mut self, columns: Range<i64>, rows: Range<i64>, color: u8) {
        for y in rows.start * self.scale..rows.end * self.scale {
            for x in columns.start * self.scale..columns.end * self.scale {
                if let Some(at) = offset(self.x + x, self.y + y) {
                    self.pixels[at] = color;
                }
            }
        }
    }

    fn print(&mut self, text: &str, mut left: i64, color: u8) {
        let font = self.font;
        for glyph in text.chars().map(|c| font.glyph(c)) {
            for (x, y, _) in glyph.pixels().filter(|&(.., is_drawn)| is_drawn) {
                self.fill(left + x..left + x + 1, font.ascent + y..font.ascent + y + 1, color);
            }
            left += glyph.advance;
        }
    }
}
