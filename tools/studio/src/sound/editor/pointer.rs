//! What the mouse does on the grid.

use egui::{CursorIcon, Event, PointerButton, Popup, Pos2, Ui};
use recre8::host::bank::{Effect as Mark, MAX_VOLUME};
use recre8_assets::sound::editing::Written;

use super::draft::{Draft, Marks};
use super::layout::{Area, Layout, PITCHES, View};
use super::pen::Pen;
use crate::sound::effect::Extent;

/// How near to a handle the pointer has to be.
const REACH: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// What the area is for.
    Use(Area),
    Clear(Area),
    Select,
    MoveEnd,
    MoveLoop,
}

/// From a press to its release.
#[derive(Clone, Copy)]
pub struct Gesture {
    action: Action,
    start: Pos2,
    last: Pos2,
}

/// Follows every event, so that a quick stroke on a slow computer misses no note.
pub fn take(
    ui: &Ui,
    layout: &Layout,
    draft: &mut Draft,
    gesture: &mut Option<Gesture>,
    (marks, pen, view): (&mut Marks, &Pen, &mut View),
) {
    let is_free = |at| {
        !Popup::is_any_open(ui.ctx())
            && ui.ctx().layer_id_at(at).is_none_or(|it| it == ui.layer_id())
    };
    let mut hand = Hand { layout, draft, marks, pen, view };
    for event in ui.input(|input| input.events.clone()) {
        match (event, &mut *gesture) {
            (Event::PointerButton { pos, button, pressed: true, modifiers }, None)
                if is_free(pos) =>
            {
                *gesture = hand.action(pos, button, modifiers.shift).map(|action| Gesture {
                    action,
                    start: pos,
                    last: pos,
                });
                if let Some(gesture) = *gesture {
                    hand.act(gesture, pos, true);
                }
            }
            (Event::PointerMoved(pos), Some(gesture)) => {
                hand.act(*gesture, pos, false);
                gesture.last = pos;
            }
            (Event::PointerButton { pressed: false, .. }, _) => *gesture = None,
            _ => {}
        }
    }
    gesture.take_if(|_| !ui.input(|input| input.pointer.any_down()));
    let hovered =
        ui.ctx().pointer_hover_pos().and_then(|at| hand.action(at, PointerButton::Primary, false));
    if matches!(gesture.map(|it| it.action).or(hovered), Some(Action::MoveEnd | Action::MoveLoop)) {
        ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
    }
}

struct Hand<'a> {
    layout: &'a Layout,
    draft: &'a mut Draft,
    marks: &'a mut Marks,
    pen: &'a Pen,
    view: &'a mut View,
}

impl Hand<'_> {
    fn action(&self, at: Pos2, button: PointerButton, has_shift: bool) -> Option<Action> {
        let is_near = |index: u8| (self.layout.x(index.into()) - at.x).abs() <= REACH;
        let extent = self.draft.effect.extent;
        Some(match (self.layout.area_at(at)?, button) {
            (area, PointerButton::Secondary) => Action::Clear(area),
            (_, button) if button != PointerButton::Primary => return None,
            (Area::Ruler, _) if is_near(extent.end()) => Action::MoveEnd,
            (Area::Ruler, _) if matches!(extent, Extent::Loop(start, _) if is_near(start)) => {
                Action::MoveLoop
            }
            (Area::Notes, _) if has_shift => Action::Select,
            (area, _) => Action::Use(area),
        })
    }

    fn act(&mut self, Gesture { action, start, last }: Gesture, at: Pos2, is_press: bool) {
        let layout = self.layout;
        let [first, from, to] = [start, last, at].map(|point| layout.index_at(point.x));
        let (extent, edge) = (self.draft.effect.extent, layout.notes_to(at.x).round() as u8);
        match action {
            Action::MoveEnd => self.draft.change("the length").extent = extent.ending_at(edge),
            Action::MoveLoop => {
                self.draft.change("the loop").extent =
                    Extent::Loop(edge.min(extent.end() - 1), extent.end());
            }
            Action::Use(Area::Ruler) if start.distance(at) < REACH && first == to => {
                self.marks.go_to(to)
            }
            Action::Select | Action::Use(Area::Ruler) => {
                (self.marks.anchor, self.marks.cursor) = (Some(first), to)
            }
            Action::Use(Area::Scroll) => {
                let range = layout.rect(Area::Scroll).y_range();
                self.view.centre_on(egui::remap(at.y, range, PITCHES as f32..=0.0));
            }
            Action::Use(Area::Piano) => {
                if is_press || layout.pitch_at(at.y) != layout.pitch_at(last.y) {
                    self.draft.heard = Some(self.pen.note(layout.pitch_at(at.y)));
                }
            }
            Action::Use(_) | Action::Clear(_) => {
                // The note that the pointer has left stays as it was left.
                for index in
                    (from.min(to)..=from.max(to)).filter(|&index| index != from || from == to)
                {
                    let along = if index == to {
                        1.0
                    } else {
                        index.abs_diff(from) as f32 / to.abs_diff(from) as f32
                    };
                    let before = self.draft.effect.notes[index].clone();
                    self.paint(action, index, egui::lerp(last.y..=at.y, along));
                    if is_press || self.draft.effect.notes[index] != before {
                        self.draft.hear(index);
                    }
                }
            }
        }
    }

    fn paint(&mut self, action: Action, index: usize, y: f32) {
        let (pen, note) = (self.pen, index..index + 1);
        match action {
            Action::Use(Area::Notes) => {
                // A note that is there only moves, and keeps its wave, volume and effect.
                let old = &self.draft.effect.notes[index];
                let mut new = if old.note.volume > 0 { old.clone() } else { pen.ink.clone() };
                new.note.pitch = self.layout.pitch_at(y);
                self.draft.change("drawing notes").set_note(index, new);
                self.marks.go_to(index);
            }
            Action::Use(Area::Volumes) => {
                let height = egui::remap(y, self.layout.rect(Area::Volumes).y_range(), 1.0..=0.0);
                let volume = ((height * f32::from(MAX_VOLUME)).ceil() as u8).clamp(1, MAX_VOLUME);
                self.draft.change("a volume").change_notes(note, |it| it.note.volume = volume);
            }
            Action::Use(Area::Waves) => {
                self.draft.change("a wave").change_notes(note, |it| pen.give_wave(it))
            }
            Action::Use(Area::Effects) | Action::Clear(Area::Effects) => {
                let mark =
                    if matches!(action, Action::Use(_)) { pen.ink.note.effect } else { Mark::None };
                self.draft.change("a note's effect").change_notes(note, |it| it.note.effect = mark);
            }
            Action::Clear(Area::Notes | Area::Volumes) => {
                self.draft.change("erasing notes").notes[index] = Written::default();
            }
            _ => {}
        }
    }
}
