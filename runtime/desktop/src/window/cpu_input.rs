//! The keys and the mouse of a minifb window.

use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, MouseButton, Window};
use recre8_machine::devices::{Devices, Key};

use super::x11;
use crate::input::key_codes;

pub struct Input {
    /// On X11 minifb names a key by its letter, which another layout moves or lacks. These go by place.
    x11_keys: Option<x11::Keys>,
    own_keys: Receiver<(Key, bool)>,
    had_focus: bool,
    was_clicking: bool,
}

impl Input {
    pub fn new(window: &mut Window, devices: &mut Devices) -> Self {
        let (sender, own_keys) = mpsc::channel();
        let x11_keys = x11::Keys::new(window, devices);
        if x11_keys.is_none() {
            window.set_input_callback(Box::new(KeyEvents(sender)));
        }
        Self { x11_keys, own_keys, had_focus: false, was_clicking: false }
    }

    /// Passes on what has happened since the last call.
    pub fn poll(&mut self, window: &mut Window, devices: &mut Devices) {
        let is_clicking = window.get_mouse_down(MouseButton::Left);
        if !std::mem::replace(&mut self.was_clicking, is_clicking) && is_clicking {
            devices.stray_press();
        }
        if let Some(keys) = &self.x11_keys {
            return keys.poll(devices);
        }
        for (key, down) in self.own_keys.try_iter() {
            devices.set_key(key, down);
        }
        // On macOS, minifb 0.29 gives the opposite answer.
        let has_focus = window.is_active() != cfg!(target_os = "macos");
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            devices.release_keys();
        }
    }
}

/// Passes on every press and release. Polling would lose a tap between two polls.
struct KeyEvents(Sender<(Key, bool)>);

impl InputCallback for KeyEvents {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = key_codes::from_minifb(key) {
            // The receiver only goes away as the window closes.
            let _ = self.0.send((key, down));
        }
    }
}
