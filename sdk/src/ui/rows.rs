//! The rows of a menu: what each does to the game's value, and how it looks.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::Theme;
use crate::{Color, Graphics, Rect, Vec2, round, vec2};

/// A slider moves by one of this many steps.
const STEPS: f32 = 10.0;
const TRACK_WIDTH: f32 = 41.0;
/// The room for the cursor, left of a label.
pub(super) const INDENT: f32 = 6.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    pub label: String,
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Control {
    Heading,
    Button,
    Toggle(bool),
    Slider(f32),
    Choice(String),
}

/// What the player did to the selected row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Press,
    /// Left is -1 and right is 1.
    Step(i32),
    /// The pointer holds a slider at this share of its length.
    Drag(f32),
}

/// The rows of a [`Menu`](super::Menu), which a game lists afresh on each tick, from the top down.
///
/// Each call but `heading` returns whether the player has just pressed or changed that row.
///
/// ```
/// # use recre8::{ui::Menu, *};
/// # fn update(menu: &mut Menu, level: &mut usize, has_save: bool, ctx: &mut Context) {
/// let mut rows = menu.tick(ctx);
/// rows.choice("Level", level, &["Easy", "Hard"]);
/// if has_save && rows.button("Continue") {
///     ctx.log("welcome back");
/// }
/// # }
/// ```
#[derive(Debug)]
pub struct Rows<'a> {
    pub(super) rows: &'a mut Vec<Row>,
    /// A row's place, and what was done to it.
    pub(super) action: Option<(usize, Action)>,
}

impl Rows<'_> {
    /// Centred text that can't be selected.
    pub fn heading(&mut self, text: impl Display) {
        self.add(&text, Control::Heading);
    }

    /// A row to press, with A or a click.
    #[must_use = "this says whether the player pressed it"]
    pub fn button(&mut self, label: impl Display) -> bool {
        let is_pressed = self.action() == Some(Action::Press);
        self.add(&label, Control::Button);
        is_pressed
    }

    /// A switch, which A, left, right or a click turns over.
    pub fn toggle(&mut self, label: impl Display, is_on: &mut bool) -> bool {
        let is_changed = matches!(self.action(), Some(Action::Press | Action::Step(_)));
        *is_on ^= is_changed;
        self.add(&label, Control::Toggle(*is_on));
        is_changed
    }

    /// A value from 0 to 1, in tenths, which left, right or a drag sets.
    pub fn slider(&mut self, label: impl Display, value: &mut f32) -> bool {
        let moved = self.action().and_then(|action| action.slide(*value));
        *value = moved.unwrap_or(*value);
        self.add(&label, Control::Slider(*value));
        moved.is_some()
    }

    /// One of `options`, by its place. Left and right go round them, and so do A and a click.
    pub fn choice(
        &mut self,
        label: impl Display,
        chosen: &mut usize,
        options: &[impl Display],
    ) -> bool {
        let (before, count) = (*chosen, options.len().max(1));
        let shown = before.min(count - 1);
        *chosen = match self.action() {
            Some(Action::Step(..0)) => (shown + count - 1) % count,
            Some(Action::Step(_) | Action::Press) => (shown + 1) % count,
            _ => before,
        };
        let option = options.get((*chosen).min(count - 1)).map(ToString::to_string);
        self.add(&label, Control::Choice(option.unwrap_or_default()));
        *chosen != before
    }

    fn action(&self) -> Option<Action> {
        self.action.filter(|&(row, _)| row == self.rows.len()).map(|(_, action)| action)
    }

    fn add(&mut self, label: &dyn Display, control: Control) {
        self.rows.push(Row { label: label.to_string(), control });
    }
}

impl Action {
    /// Where it takes a slider that is at `value`, if that is somewhere else.
    pub fn slide(self, value: f32) -> Option<f32> {
        let steps = match self {
            Self::Press => return None,
            Self::Step(by) => round(value * STEPS) + by as f32,
            Self::Drag(share) => round(share * STEPS),
        };
        let moved = f32::from((steps as u8).min(STEPS as u8)) / STEPS;
        (moved != value).then_some(moved)
    }
}

/// The pixels over which the slider of a row moves.
pub(super) fn track(row: Rect) -> Rect {
    let w = if row.w < 2.0 * TRACK_WIDTH { round(row.w / 2.0) } else { TRACK_WIDTH };
    Rect::new(row.right() - w - 1.0, row.y, w - 1.0, row.h)
}

impl Row {
    /// `rect` is as high as a capital letter.
    pub fn draw(&self, gfx: &mut Graphics, rect: Rect, theme: &Theme, is_selected: bool) {
        let style = if is_selected { theme.text.color(theme.accent) } else { theme.text };
        let color = if is_selected { theme.accent } else { style.color };
        let middle = rect.y + round(rect.h / 2.0) - 1.0;
        if self.control == Control::Heading {
            return gfx.print(
                &self.label,
                rect.center().x,
                rect.y,
                style.color(theme.dim).centered(),
            );
        }
        gfx.print(&self.label, rect.x + INDENT, rect.y, style);
        if is_selected {
            let nudge = gfx.time().cycle(&[0.0, 1.0], 0.3);
            arrow(gfx, vec2(rect.x + 2.0 + nudge, middle), vec2(1.0, 0.0), color);
        }
        match &self.control {
            Control::Heading | Control::Button => {}
            Control::Toggle(is_on) => {
                let gfx = &mut gfx.at((rect.right() - 11.0, middle));
                gfx.rect_fill(0, -1, 11, 3, if *is_on { color } else { theme.dim });
                gfx.circle_fill(if *is_on { 8 } else { 2 }, 0, 2, color);
            }
            Control::Slider(value) => {
                let track = track(rect);
                let filled = round(track.w * value.clamp(0.0, 1.0));
                gfx.rect_fill(track.x, middle, track.w + 1.0, 1, theme.dim);
                gfx.rect_fill(track.x, middle - 1.0, filled, 3, color);
                gfx.rect_fill(track.x + filled - 1.0, middle - 2.0, 3, 5, color);
            }
            Control::Choice(option) => {
                let right = rect.right() - 5.0;
                gfx.print(option, right, rect.y, style.right_aligned());
                let left = right - gfx.text_size(option, style).0 as f32;
                let arrows = if is_selected { color } else { theme.dim };
                arrow(gfx, vec2(left - 5.0, middle), vec2(-1.0, 0.0), arrows);
                arrow(gfx, vec2(right + 4.0, middle), vec2(1.0, 0.0), arrows);
            }
        }
    }
}

/// A small triangle that points in a straight `direction`.
pub(super) fn arrow(gfx: &mut Graphics, tip: Vec2, direction: Vec2, color: Color) {
    let (base, side) = (tip - 2.0 * direction, 2.0 * direction.perp());
    gfx.triangle_fill(tip, base + side, base - side, color);
}
