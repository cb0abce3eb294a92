use alloc::vec::Vec;
use core::ops::Range;

use super::rows::{Action, Control, Row, arrow, track};
use super::theme::{PADDING, play};
use super::{Rows, Theme};
use crate::pointer::{Click, Pointer};
use crate::{Button, Context, Graphics, Pad, Rect, Vec2, vec2};

/// The space between the text of one row and the next.
const ROW_GAP: f32 = 4.0;

/// A column of buttons, toggles, sliders and choices.
///
/// The values stay in the game. On each tick it lists the [`Rows`], and the menu remembers them for `draw`.
///
/// ```
/// use recre8::ui::Menu;
/// use recre8::*;
///
/// struct Options {
///     menu: Menu, // Menu::new(Rect::new(14.0, 40.0, 100.0, 60.0))
///     volume: f32,
///     shakes: bool,
/// }
///
/// impl Game for Options {
///     fn update(&mut self, ctx: &mut Context) {
///         let mut rows = self.menu.tick(ctx);
///         if rows.slider("Music", &mut self.volume) {
///             ctx.set_music_volume(self.volume);
///         }
///         rows.toggle("Screen shake", &mut self.shakes);
///         if rows.button("Done") {
///             ctx.save("options", &(self.volume, self.shakes));
///         }
///     }
///
///     fn draw(&self, gfx: &mut Graphics) {
///         self.menu.draw(gfx);
///     }
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Menu {
    area: Rect,
    theme: Theme,
    player: Option<usize>,
    rows: Vec<Row>,
    selected: usize,
    first_shown: usize,
    text_height: f32,
    last_pointer: Option<Vec2>,
    is_dragging: bool,
    /// The frame on which its rows were last listed.
    last_frame: u32,
}

impl Menu {
    /// A menu at the top of `area`, and as wide. It is as high as its rows need, and scrolls if that
    /// is more than `area` has.
    pub const fn new(area: Rect) -> Self {
        Self {
            area,
            theme: Theme::new(),
            player: None,
            rows: Vec::new(),
            selected: 0,
            first_shown: 0,
            text_height: 0.0,
            last_pointer: None,
            is_dragging: false,
            last_frame: 0,
        }
    }

    /// Looks and sounds like this.
    pub const fn theme(mut self, theme: Theme) -> Self {
        self.theme = theme;
        self
    }

    /// Answers to the pad of player `n`, from 1 to 4, and not to the others.
    pub const fn player(mut self, n: usize) -> Self {
        self.player = Some(n);
        self
    }

    /// The place of the selected row, counted from 0, headings included. Keep it in a checkpoint.
    #[must_use]
    pub const fn selected(&self) -> usize {
        self.selected
    }

    /// Selects a row.
    pub const fn select(&mut self, row: usize) {
        self.selected = row;
    }

    /// Reads the player's input, and gives the list to put this tick's rows on. The input acts on the rows
    /// of the tick before, so the press that opens a menu, or opens it again, changes nothing in it.
    #[must_use = "a menu is empty until its rows are listed"]
    pub fn tick(&mut self, ctx: &mut Context) -> Rows<'_> {
        self.text_height = self.theme.text_height(ctx);
        let (pointer, mut action) = (ctx.pointer(), None);
        if let Some(before) = self.selection() {
            self.selected = before;
            self.first_shown = self.shown().start;
            let pad = self.player.map_or_else(|| ctx.any_pad(), |n| ctx.player(n));
            action = self.follow_pointer(pointer).or_else(|| self.follow_pad(pad, pointer.wheel()));
            let was_closed = ctx.frame().saturating_sub(self.last_frame) > 1;
            if was_closed {
                (action, self.is_dragging) = (None, false);
            }
            let sound = match (&self.rows[self.selected].control, action) {
                (Control::Slider(value), Some(action)) => {
                    action.slide(*value).and(self.theme.move_sound)
                }
                (_, Some(Action::Press)) => self.theme.choose_sound,
                (Control::Toggle(_) | Control::Choice(_), Some(_)) => self.theme.move_sound,
                _ => self.theme.move_sound.filter(|_| self.selected != before),
            };
            play(ctx, sound);
        }
        (self.last_pointer, self.last_frame) = (pointer.pos(), ctx.frame());
        self.rows.clear();
        Rows { rows: &mut self.rows, action: action.map(|action| (self.selected, action)) }
    }

    /// Draws the rows that were last listed.
    pub fn draw(&self, gfx: &mut Graphics) {
        let shown = self.shown();
        if shown.is_empty() {
            return;
        }
        let gfx = &mut gfx.scope();
        gfx.camera(0, 0);
        let panel = Rect { h: Self::height(shown.len(), self.text_height), ..self.area };
        self.theme.panel.draw(gfx, panel);
        let selection = self.selection();
        for (place, row) in shown.clone().enumerate() {
            self.rows[row].draw(gfx, self.row_rect(place), &self.theme, Some(row) == selection);
        }
        if shown.start > 0 {
            arrow(gfx, vec2(panel.center().x, panel.y), Vec2::NEG_Y, self.theme.accent);
        }
        if shown.end < self.rows.len() {
            arrow(gfx, vec2(panel.center().x, panel.bottom() - 1.0), Vec2::Y, self.theme.accent);
        }
    }

    /// The height of a panel with so many rows.
    pub(super) fn height(rows: usize, text_height: f32) -> f32 {
        rows as f32 * (text_height + ROW_GAP) - ROW_GAP + 2.0 * PADDING
    }

    fn is_selectable(&self, row: usize) -> bool {
        self.rows[row].control != Control::Heading
    }

    /// The selected row, or the nearest that can be, since rows come and go.
    fn selection(&self) -> Option<usize> {
        let from = self.selected.min(self.rows.len());
        (from..self.rows.len()).chain((0..from).rev()).find(|&row| self.is_selectable(row))
    }

    /// The rows that fit, scrolled to show the selected one and any heading over it.
    fn shown(&self) -> Range<usize> {
        let room = (self.area.h - 2.0 * PADDING + ROW_GAP) / (self.text_height + ROW_GAP);
        let count = (room as usize).max(1).min(self.rows.len());
        let selected = self.selection().unwrap_or(0);
        let top = (0..selected).rfind(|&row| self.is_selectable(row)).map_or(0, |above| above + 1);
        let first = self.first_shown.min(top).max((selected + 1).saturating_sub(count));
        let first = first.min(self.rows.len() - count);
        first..first + count
    }

    fn row_rect(&self, place: usize) -> Rect {
        let inside = self.area.grow(-PADDING);
        let y = inside.y + place as f32 * (self.text_height + ROW_GAP);
        Rect { y, h: self.text_height, ..inside }
    }

    fn follow_pointer(&mut self, pointer: Pointer) -> Option<Action> {
        self.is_dragging &= pointer.is_down(Click::Left);
        let (at, is_click) = (pointer.pos()?, pointer.just_pressed(Click::Left));
        let track = track(self.row_rect(0));
        if !self.is_dragging {
            // A pointer at rest leaves the selection to the pads.
            if !is_click && self.last_pointer == Some(at) {
                return None;
            }
            let is_over = |place| self.row_rect(place).grow(ROW_GAP / 2.0).contains(at);
            let mut shown = self.shown().enumerate();
            (_, self.selected) =
                shown.find(|&(place, row)| is_over(place) && self.is_selectable(row))?;
            let is_slider = matches!(self.rows[self.selected].control, Control::Slider(_));
            self.is_dragging = is_click && is_slider && at.x >= track.x - ROW_GAP;
        }
        match self.is_dragging {
            true => Some(Action::Drag((at.x - track.x) / track.w)),
            false => is_click.then_some(Action::Press),
        }
    }

    fn follow_pad(&mut self, pad: Pad, wheel: i32) -> Option<Action> {
        let axis = |less, more| {
            i32::from(pad.pressed_or_repeated(more)) - i32::from(pad.pressed_or_repeated(less))
        };
        let (count, selected) = (self.rows.len(), self.selected);
        let others = (1..count).map(|step| (selected + step) % count);
        let mut others = others.filter(|&row| self.is_selectable(row));
        // The d-pad goes round from one end to the other, and the wheel stops there.
        let next = match (axis(Button::Up, Button::Down), wheel) {
            (1, _) => others.next(),
            (-1, _) => others.next_back(),
            (_, -1) => others.next().filter(|&row| row > selected),
            (_, 1) => others.next_back().filter(|&row| row < selected),
            _ => None,
        };
        self.selected = next.unwrap_or(selected);
        let is_toggle = matches!(self.rows[self.selected].control, Control::Toggle(_));
        match axis(Button::Left, Button::Right) {
            _ if pad.just_pressed(Button::A) => Some(Action::Press),
            0 => None,
            _ if is_toggle && !pad.just_pressed(Button::Left | Button::Right) => None,
            step => Some(Action::Step(step)),
        }
    }
}
