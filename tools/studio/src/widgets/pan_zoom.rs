//! The pointer over a canvas: it pans and zooms the view, and the rest goes to a tool.

use egui::{
    CursorIcon, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Response, Ui, Vec2,
};

use super::control::Control;
use super::drags::{DragEvent, Drags, Phase};
use super::icons;
use super::keys::{pressed, takes_keys};

/// How far a touchpad scrolls for each notch of a wheel.
pub const POINTS_A_NOTCH: f32 = 40.0;
/// How far a pinch goes for each step of zoom, as the logarithm of its factor.
const PINCH_A_STEP: f32 = 0.3;

/// What one frame's input asks of a view.
pub struct ViewChange {
    /// Whether to show everything.
    pub fits: bool,
    /// Steps in, or out if it is negative.
    pub zoom: isize,
    /// The place in the window that zooming leaves still.
    pub about: Pos2,
    /// How far to move what is shown, in points.
    pub pan: Vec2,
}

#[derive(Default)]
pub struct PanZoom {
    drags: Drags,
    /// Where the pointer last was, during a drag that pans.
    panning: Option<Pos2>,
    /// In steps. Less than one waits for more.
    zoom: f32,
    fits: bool,
}

impl PanZoom {
    pub fn is_panning(&self) -> bool {
        self.panning.is_some()
    }

    /// Shows the buttons that zoom, from the right.
    pub fn buttons(&mut self, ui: &mut Ui) {
        self.fits |=
            Control::new("Fit", "Show all of it.").icon(&icons::FIT).key(Key::Num0).show(ui);
        let tip = "The wheel zooms too. To pan, drag with the middle button or with Space held.";
        let zoom_in = Control::new("Zoom in", tip).icon(&icons::ZOOM_IN).key(Key::Plus);
        if zoom_in.show(ui) || pressed(ui, Modifiers::NONE, Key::Equals) {
            self.zoom = self.zoom.trunc() + 1.0;
        }
        if Control::new("Zoom out", tip).icon(&icons::ZOOM_OUT).key(Key::Minus).show(ui) {
            self.zoom = self.zoom.trunc() - 1.0;
        }
    }

    /// Gives the change to the view, and the drags that are left for a tool.
    pub fn take(&mut self, ui: &Ui, canvas: &Response) -> (ViewChange, Vec<DragEvent>) {
        let has_space = takes_keys(ui) && ui.input(|input| input.key_down(Key::Space));
        let (mut pan, mut for_tool) = (Vec2::ZERO, Vec::new());
        for event in self.drags.take(ui, canvas.rect) {
            let is_for_tool =
                matches!(event.button, PointerButton::Primary | PointerButton::Secondary);
            match self.panning {
                Some(last) => {
                    pan += event.at - last;
                    self.panning = (event.phase != Phase::Release).then_some(event.at);
                }
                None if event.phase == Phase::Press && (has_space || !is_for_tool) => {
                    self.panning = Some(event.at);
                }
                None => for_tool.push(event),
            }
        }
        if canvas.hovered() {
            pan += ui.input(|input| {
                input.events.iter().fold(Vec2::ZERO, |pan, event| pan + self.scroll(event))
            });
        }
        if self.is_panning() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if has_space && canvas.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        let about = canvas.hover_pos().unwrap_or(canvas.rect.center());
        let change = ViewChange { fits: self.fits, zoom: self.zoom as isize, about, pan };
        (self.fits, self.zoom) = (false, self.zoom.fract());
        (change, for_tool)
    }

    /// A wheel zooms, as a pinch does. A touchpad, or a wheel with Shift, pans by what this gives.
    fn scroll(&mut self, event: &Event) -> Vec2 {
        match *event {
            Event::Zoom(factor) => self.zoom += factor.ln() / PINCH_A_STEP,
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. }
                if modifiers.command =>
            {
                self.zoom += delta.y / POINTS_A_NOTCH;
            }
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => return delta,
            Event::MouseWheel { delta, modifiers, .. } if modifiers.shift || delta.y == 0.0 => {
                return Vec2::X * (delta.x + delta.y) * POINTS_A_NOTCH;
            }
            Event::MouseWheel { delta, .. } => self.zoom += delta.y,
            _ => {}
        }
        Vec2::ZERO
    }
}
