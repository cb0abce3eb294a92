//! Going through a review: the chosen item with its buttons, above the list.

use egui::{Align, Color32, Event, Key, Label, Layout, RichText, Ui, UiBuilder, vec2};

use super::comparison::Comparison;
use super::review::{Change, Item, Review, Status, Subject};
use super::screens::{self, Screens};
use super::{list, sounds, text};
use crate::files::Files;
use crate::panel::Context;
use crate::theme;
use crate::widgets::Control;
use crate::widgets::icons::Icon;

const TICK: Icon = Icon(
    "......... ........# .......## ......##. #....##.. ##..##... .####.... ..##..... .........",
);
const CROSS: Icon = Icon(
    "......... .##...##. .###.###. ..#####.. ...###... ..#####.. .###.###. .##...##. .........",
);

/// Of the height, and of the width.
const MAX_PICTURE_SHARE: f32 = 0.7;
const LIST_SHARE: f32 = 0.38;
const GAP: f32 = 12.0;

/// A review, and where the author is in it.
pub struct Reviewer {
    review: Review,
    current: usize,
    has_moved: bool,
    /// The current item's pictures, once they have been shown.
    screens: Option<Screens>,
}

impl Reviewer {
    pub fn new(review: Review) -> Self {
        Self { review, current: 0, has_moved: true, screens: None }
    }

    pub fn is_empty(&self) -> bool {
        self.review.items.is_empty()
    }

    /// How many items there are of each sort, in words.
    pub fn tally(&self, files: &mut Files) -> Vec<(String, Color32)> {
        let mut sorts = [
            (0, "failed", theme::ERROR),
            (0, "to review", theme::ACCENT),
            (0, "accepted", theme::GOOD),
            (0, "rejected", theme::QUIET),
        ];
        for item in &self.review.items {
            let sort = match item.change().map(|change| change.status(files)) {
                None | Some(Status::Blocked(_)) => 0,
                Some(Status::Undecided) => 1,
                Some(Status::Accepted) => 2,
                Some(Status::Rejected) => 3,
            };
            sorts[sort].0 += 1;
        }
        let found = sorts.into_iter().filter(|&(count, ..)| count > 0);
        found.map(|(count, words, color)| (format!("{count} {words}"), color)).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        ui.separator();
        if ui.horizontal(|ui| self.header(ui, cx)).inner {
            match self.review.next_undecided(self.current, cx.files) {
                Some(next) => self.go_to(next),
                None => cx.tell(
                    "That was the last. Run the tests again: a test in Rust stops at its first failure",
                ),
            }
        }
        show_origin(ui, &self.review.items[self.current], cx.files);

        // Every item gets the room that screens need, so that the list stays where it is.
        let room = ui.available_rect_before_wrap();
        let height = screens::height(ui, room.size() * vec2(1.0, MAX_PICTURE_SHARE));
        let (above, below) = room.split_top_bottom_at_y(room.top() + height);
        let below = below.with_min_y(below.top() + GAP);
        let (left, right) = below.split_left_right_at_fraction(LIST_SHARE);
        let [mut above, mut left, mut right] =
            [("item", above), ("list", left), ("more", right.with_min_x(right.left() + GAP))]
                .map(|(name, rect)| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect)));

        self.show_subject(&mut above, &mut right);
        let follows = std::mem::take(&mut self.has_moved);
        if let Some(chosen) = list::show(&mut left, &self.review, self.current, follows, cx.files) {
            self.go_to(chosen);
            ui.ctx().request_repaint();
        }
    }

    fn go_to(&mut self, place: usize) {
        (self.current, self.has_moved, self.screens) = (place, true, None);
    }

    /// `more` is the room beside the list.
    fn show_subject(&mut self, ui: &mut Ui, more: &mut Ui) {
        match &self.review.items[self.current].subject {
            Subject::Failure { words } => {
                text::failure(ui, words);
                more.weak("This is not a golden, so there is nothing to accept.");
            }
            Subject::Change(Change { comparison: Comparison::Screens(pair), .. }) => {
                let screens = self.screens.get_or_insert_with(|| Screens::new(ui, pair));
                screens.show_whole(ui, pair);
                screens.show_close_up(more, pair);
            }
            Subject::Change(Change { comparison: Comparison::Sounds(pair), golden, .. }) => {
                sounds::show(ui, pair);
                sounds::explain(more, golden);
            }
        }
    }

    /// Returns whether the item was accepted or rejected.
    fn header(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        // A key that is held would go on to accept goldens that no one has seen.
        ui.input_mut(|input| {
            let is_repeat =
                |event: &_| matches!(event, Event::Key { key: Key::A | Key::R, repeat: true, .. });
            input.events.retain(|event| !is_repeat(event));
        });
        let item = &mut self.review.items[self.current];
        let status = item.change().map(|change| change.status(cx.files));
        let can_reject = status == Some(Status::Undecided);
        let can_accept = can_reject || status == Some(Status::Rejected);

        let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let reject = Control::new("Reject", "Keep the golden as it is, and go on to the next.");
            let rejects = reject.icon_and_label(&CROSS).key(Key::R).enabled(can_reject).show(ui);
            let accept = Control::new("Accept", "Make this the golden, and go on to the next. It can be undone.");
            let accepts = accept.icon_and_label(&TICK).key(Key::A).enabled(can_accept).show(ui);
            ui.add_space(12.0);
            let tip = "Play its replay in the game, and freeze at this frame. A test in Rust has no replay.";
            let place = item.replay.as_ref().zip(item.frame);
            if Control::new("Open in the game", tip).key(Key::G).enabled(place.is_some()).show(ui)
                && let Some((replay, frame)) = place
            {
                cx.game.open_replay(replay, frame);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(item.title()).heading()).truncate());
            });
            (accepts, rejects)
        });
        match (&mut item.subject, buttons.inner) {
            (Subject::Change(change), (true, _)) => {
                change.accept(cx.files).map_err(|problem| cx.warn(problem)).is_ok()
            }
            (Subject::Change(change), (_, true)) => {
                change.reject();
                true
            }
            _ => false,
        }
    }
}

/// Where it comes from, or else why it can't be accepted.
fn show_origin(ui: &mut Ui, item: &Item, files: &mut Files) {
    let frame = item.frame.map(|frame| format!(", on frame {frame}")).unwrap_or_default();
    let text = match item.change().map(|change| change.status(files)) {
        None => RichText::new(format!("Failed{frame}")).color(theme::ERROR),
        Some(Status::Blocked(obstacle)) => RichText::new(obstacle).color(theme::WARNING),
        _ => RichText::new(format!("From {}{frame}", item.test)).color(theme::QUIET),
    };
    ui.add(Label::new(text).truncate());
}
