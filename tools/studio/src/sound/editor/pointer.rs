//! What the mouse does on the grid.

use egui::{CursorIcon, PointerButton, Pos2, Ui};
use recre8::host::bank::{Effect as Mark, MAX_VOLUME};
use recre8_assets::sound::editing::Written;

use super::draft::{Caret, Draft};
use super::layout::{Layout, PITCHES, Region, View};
use super::pen::Pen;
use crate::sound::effect::Extent;
use crate::widgets::{DragEvent, Drags, Phase};

/// How near to a handle the pointer has to be.
const REACH: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// What the region is for.
    Use(Region),
    Clear(Region),
    Select,
    MoveEnd,
    MoveLoop,
}

/// From a press to its release.
#[derive(Clone, Copy)]
struct Gesture {
    action: Action,
    start: Pos2,
    last: Pos2,
}

#[derive(Default)]
pub struct Pointer {
    drags: Drags,
    gesture: Option<Gesture>,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn take(&mut self, ui: &Ui, mut edit: GridEdit) {
        for DragEvent { phase, at, button, modifiers } in self.drags.take(ui, edit.layout.whole) {
            match phase {
                Phase::Press => {
                    let action = edit.action(at, button, modifiers.shift);
                    self.gesture = action.map(|action| Gesture { action, start: at, last: at });
                }
                Phase::Move => {}
                Phase::Release => self.gesture = None,
            }
            if let Some(gesture) = &mut self.gesture {
                edit.act(*gesture, at, phase == Phase::Press);
                gesture.last = at;
            }
        }
        let hovered = ui
            .ctx()
            .pointer_hover_pos()
            .and_then(|at| edit.action(at, PointerButton::Primary, false));
        if matches!(
            self.gesture.map(|it| it.action).or(hovered),
            Some(Action::MoveEnd | Action::MoveLoop)
        ) {
            ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
        }
    }
}

/// All that a drag on the grid reads and changes.
pub struct GridEdit<'a> {
    pub layout: &'a Layout,
    pub draft: &'a mut Draft,
    pub caret: &'a mut Caret,
    pub pen: &'a Pen,
    pub view: &'a mut View,
}

impl GridEdit<'_> {
    fn action(&self, at: Pos2, button: PointerButton, has_shift: bool) -> Option<Action> {
        let is_near = |index: u8| (self.layout.x(index.into()) - at.x).abs() <= REACH;
        let extent = self.draft.effect.extent;
        Some(match (self.layout.region_at(at)?, button) {
            (region, PointerButton::Secondary) => Action::Clear(region),
            (_, button) if button != PointerButton::Primary => return None,
            (Region::Ruler, _) if is_near(extent.end()) => Action::MoveEnd,
            (Region::Ruler, _) if matches!(extent, Extent::Loop(start, _) if is_near(start)) => {
                Action::MoveLoop
            }
            (Region::Notes, _) if has_shift => Action::Select,
            (region, _) => Action::Use(region),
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
            Action::Use(Region::Ruler) if start.distance(at) < REACH && first == to => {
                self.caret.go_to(to)
            }
            Action::Select | Action::Use(Region::Ruler) => {
                (self.caret.anchor, self.caret.index) = (Some(first), to)
            }
            Action::Use(Region::Scroll) => {
                let range = layout.rect(Region::Scroll).y_range();
                self.view.center_on(egui::remap(at.y, range, PITCHES as f32..=0.0));
            }
            Action::Use(Region::Piano) => {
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
            Action::Use(Region::Notes) => {
                // A note that is there only moves, and keeps its wave, volume and effect.
                let old = &self.draft.effect.notes[index];
                let mut new = if old.note.volume > 0 { old.clone() } else { pen.ink.clone() };
                new.note.pitch = self.layout.pitch_at(y);
                self.draft.change("drawing notes").set_note(index, new);
                self.caret.go_to(index);
            }
            Action::Use(Region::Volumes) => {
                let height = egui::remap(y, self.layout.rect(Region::Volumes).y_range(), 1.0..=0.0);
                let volume = ((height * f32::from(MAX_VOLUME)).ceil() as u8).clamp(1, MAX_VOLUME);
                self.draft.change("a volume").change_notes(note, |it| it.note.volume = volume);
            }
            Action::Use(Region::Waves) => {
                self.draft.change("a wave").change_notes(note, |it| pen.give_wave(it))
            }
            Action::Use(Region::Effects) | Action::Clear(Region::Effects) => {
                let mark =
                    if matches!(action, Action::Use(_)) { pen.ink.note.effect } else { Mark::None };
                self.draft.change("a note's effect").change_notes(note, |it| it.note.effect = mark);
            }
            Action::Clear(Region::Notes | Region::Volumes) => {
                self.draft.change("erasing notes").notes[index] = Written::default();
            }
            _ => {}
        }
    }
}
