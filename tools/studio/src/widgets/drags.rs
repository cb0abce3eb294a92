//! Following a drag, from its press to its release.

use egui::{Event, Modifiers, PointerButton, Popup, Pos2, Rect, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Press,
    Move,
    Release,
}

/// A part of a drag. A click is a press and a release.
#[derive(Clone, Copy)]
pub struct DragEvent {
    pub phase: Phase,
    pub at: Pos2,
    pub button: PointerButton,
    pub modifiers: Modifiers,
}

impl DragEvent {
    pub fn is_secondary(self) -> bool {
        self.button == PointerButton::Secondary
    }

    /// Whether it takes up what is there, whichever tool is chosen.
    pub fn picks(self) -> bool {
        self.is_secondary() || self.modifiers.alt
    }
}

/// The drags that start in one widget. While a button is held, the others do nothing.
#[derive(Default)]
pub struct Drags {
    held: Option<PointerButton>,
    last: Pos2,
}

impl Drags {
    /// Every event of the frame counts, so a quick stroke keeps its curve however slowly frames come.
    pub fn take(&mut self, ui: &Ui, rect: Rect) -> Vec<DragEvent> {
        let (events, modifiers) = ui.input(|input| (input.events.clone(), input.modifiers));
        let mut found = Vec::new();
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if self.held.is_none() && rect.contains(pos) && is_uncovered(ui, pos) =>
                {
                    self.held = Some(button);
                    found.extend(self.event(Phase::Press, pos, modifiers));
                }
                Event::PointerButton { pos, button, pressed: false, modifiers }
                    if self.held == Some(button) =>
                {
                    found.extend(self.event(Phase::Release, pos, modifiers));
                }
                Event::PointerMoved(pos) => found.extend(self.event(Phase::Move, pos, modifiers)),
                _ => {}
            }
        }
        // The release may have come while another panel was shown.
        if self.held.is_some_and(|button| !ui.input(|input| input.pointer.button_down(button))) {
            found.extend(self.event(Phase::Release, self.last, modifiers));
        }
        found
    }

    fn event(&mut self, phase: Phase, at: Pos2, modifiers: Modifiers) -> Option<DragEvent> {
        let button = self.held?;
        self.last = at;
        if phase == Phase::Release {
            self.held = None;
        }
        Some(DragEvent { phase, at, button, modifiers })
    }
}

/// A press on a dialog, or one that closes a menu, is not for what lies under it.
fn is_uncovered(ui: &Ui, at: Pos2) -> bool {
    !Popup::is_any_open(ui.ctx()) && ui.ctx().layer_id_at(at).is_none_or(|top| top == ui.layer_id())
}
