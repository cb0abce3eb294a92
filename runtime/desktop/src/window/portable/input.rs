//! The keys, the mouse and the touch screen of a winit window.

use recre8_machine::PointerButton;
use recre8_machine::devices::{Devices, Mouse};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::window::Window;

use crate::input::Keys;
use crate::window::letterbox::Letterbox;

/// How far a touchpad scrolls for each notch of a wheel, in logical pixels.
const PIXELS_A_NOTCH: f64 = 40.0;

#[derive(Default)]
pub struct Input {
    /// The finger that is the pointer. Others are ignored until it lifts.
    finger: Option<u64>,
    keys: Keys,
}

impl Input {
    /// Passes `event` on, if it is input.
    pub fn take(&mut self, event: &WindowEvent, window: &Window, devices: &mut Devices) {
        self.keys.take(event, devices);
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                move_to(position, window, &mut devices.mouse)
            }
            WindowEvent::CursorLeft { .. } => devices.mouse.leave(),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => PointerButton::Left,
                    MouseButton::Right => PointerButton::Right,
                    MouseButton::Middle => PointerButton::Middle,
                    _ => return,
                };
                devices.mouse.set_button(button, state.is_pressed());
            }
            WindowEvent::MouseWheel { delta, .. } => devices.mouse.scroll(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(by) => {
                    (by.y / window.scale_factor() / PIXELS_A_NOTCH) as f32
                }
            }),
            WindowEvent::Touch(touch) => self.pass_touch(touch, window, &mut devices.mouse),
            _ => {}
        }
    }

    fn pass_touch(&mut self, touch: Touch, window: &Window, mouse: &mut Mouse) {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return;
        }
        move_to(touch.location, window, mouse);
        match touch.phase {
            TouchPhase::Started => mouse.set_button(PointerButton::Left, true),
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => {
                mouse.set_button(PointerButton::Left, false);
                mouse.leave();
                self.finger = None;
            }
        }
    }
}

fn move_to(at: PhysicalPosition<f64>, window: &Window, mouse: &mut Mouse) {
    let size = window.inner_size();
    if let Some(letterbox) = Letterbox::fit(size.width, size.height) {
        let (x, y) = letterbox.to_screen(at.x, at.y);
        mouse.move_to(x, y);
    }
}
