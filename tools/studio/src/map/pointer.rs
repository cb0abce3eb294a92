//! The pointer over the canvas: it pans and zooms the view, and the rest goes to a tool.

use egui::{
    CursorIcon, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Popup, Pos2, Ui, Vec2,
};

use super::camera::Camera;
use crate::widgets::takes_keys;

/// How far a pinch goes for each level of zoom, as the logarithm of its factor.
const PINCH_A_LEVEL: f32 = 0.3;
const POINTS_A_LINE: f32 = 40.0;

/// A part of a drag.
#[derive(Clone, Copy)]
pub struct Touch {
    pub phase: Phase,
    /// In the map's pixels.
    pub at: Pos2,
    pub is_secondary: bool,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Press,
    Move,
    Release,
}

#[derive(Default)]
pub struct Pointer {
    /// The button that is held, and whether it pans.
    held: Option<(PointerButton, bool)>,
    last: Pos2,
    /// In levels. Less than one waits for more.
    zoom: f32,
}

impl Pointer {
    pub fn is_panning(&self) -> bool {
        matches!(self.held, Some((_, true)))
    }

    /// Every event of the frame counts, so a stroke follows the pointer however slowly frames come.
    pub fn take(&mut self, ui: &Ui, camera: &mut Camera, is_hovered: bool) -> Vec<Touch> {
        let (events, modifiers) = ui.input(|input| (input.events.clone(), input.modifiers));
        let has_space = takes_keys(ui) && ui.input(|input| input.key_down(Key::Space));
        let is_free = |at| {
            ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
                && !Popup::is_any_open(ui.ctx())
        };
        let mut touches = Vec::new();
        for event in events {
            let (phase, at) = match event {
                Event::PointerButton { pos, button, pressed: true, .. }
                    if self.held.is_none() && camera.rect.contains(pos) && is_free(pos) =>
                {
                    let is_for_tool =
                        matches!(button, PointerButton::Primary | PointerButton::Secondary);
                    (self.held, self.last) = (Some((button, has_space || !is_for_tool)), pos);
                    (Phase::Press, pos)
                }
                Event::PointerButton { pos, button, pressed: false, .. }
                    if self.held.is_some_and(|(held, _)| held == button) =>
                {
                    (Phase::Release, pos)
                }
                Event::PointerMoved(pos) => (Phase::Move, pos),
                other if is_hovered => {
                    self.scroll(&other, camera);
                    continue;
                }
                _ => continue,
            };
            self.pass(phase, at, modifiers, camera, &mut touches);
        }
        // The release may have come while another panel was shown.
        if self.held.is_some_and(|(button, _)| !ui.input(|input| input.pointer.button_down(button)))
        {
            self.pass(Phase::Release, self.last, modifiers, camera, &mut touches);
        }
        if self.is_panning() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if has_space && is_hovered {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        touches
    }

    fn pass(
        &mut self,
        phase: Phase,
        at: Pos2,
        modifiers: Modifiers,
        camera: &mut Camera,
        to: &mut Vec<Touch>,
    ) {
        match self.held {
            Some((_, true)) => camera.pan(at - self.last),
            Some((button, false)) => {
                let is_secondary = button == PointerButton::Secondary;
                to.push(Touch { phase, at: camera.to_map(at), is_secondary, modifiers });
            }
            None => {}
        }
        self.last = at;
        self.held = self.held.filter(|_| phase != Phase::Release);
    }

    /// A wheel zooms, as a pinch does. A touchpad, or a wheel with Shift, pans.
    fn scroll(&mut self, event: &Event, camera: &mut Camera) {
        match *event {
            Event::Zoom(factor) => self.zoom += factor.ln() / PINCH_A_LEVEL,
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. }
                if modifiers.command =>
            {
                self.zoom += delta.y / POINTS_A_LINE;
            }
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => camera.pan(delta),
            Event::MouseWheel { delta, modifiers, .. } if modifiers.shift || delta.y == 0.0 => {
                camera.pan(Vec2::X * (delta.x + delta.y) * POINTS_A_LINE);
            }
            Event::MouseWheel { delta, .. } => self.zoom += delta.y,
            _ => {}
        }
        camera.zoom_by(self.zoom as isize, self.last);
        self.zoom = self.zoom.fract();
    }
}
