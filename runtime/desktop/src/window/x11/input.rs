//! The keys and the mouse of a minifb window.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use minifb::{InputCallback, MouseButton, MouseMode, Window};
use recre8_machine::PointerButton;
use recre8_machine::devices::{Devices, Key, Mouse};

use super::listener::Listener;
use crate::input::key_codes;
use crate::window::letterbox::Letterbox;

const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Left),
    (MouseButton::Right, PointerButton::Right),
    (MouseButton::Middle, PointerButton::Middle),
];

pub enum Input {
    /// minifb names a key by its letter, which another layout moves or lacks, and knows few dead keys.
    /// So the server is asked directly.
    Direct(Box<Listener>),
    /// For a server that lacks the extensions for that.
    Own(OwnEvents),
}

impl Input {
    pub fn new(window: &mut Window, devices: &mut Devices) -> Self {
        if let Some(listener) = Listener::new(window, devices) {
            return Self::Direct(Box::new(listener));
        }
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeyEvents(sender)));
        Self::Own(OwnEvents { keys, had_focus: false, held: [false; 3] })
    }

    /// Passes on what has happened since the last call.
    pub fn poll(&mut self, window: &mut Window, devices: &mut Devices) {
        let (width, height) = window.get_size();
        let letterbox = Letterbox::fit(width as u32, height as u32);
        match self {
            Self::Direct(listener) => listener.poll(letterbox, devices),
            Self::Own(events) => events.poll(window, letterbox, devices),
        }
    }

    /// The longest wait between two polls. minifb tells only how the mouse is now, so a short click would be missed.
    pub fn longest_wait(&self) -> Duration {
        if matches!(self, Self::Direct(_)) { Duration::MAX } else { Duration::from_millis(2) }
    }
}

pub struct OwnEvents {
    keys: Receiver<KeyEvent>,
    had_focus: bool,
    /// For each of `BUTTONS`.
    held: [bool; 3],
}

impl OwnEvents {
    fn poll(&mut self, window: &mut Window, letterbox: Option<Letterbox>, devices: &mut Devices) {
        for event in self.keys.try_iter() {
            match event {
                KeyEvent::Changed(key, down) => drop(devices.set_key(key, down)),
                KeyEvent::Typed(sign) => devices.type_text(sign.encode_utf8(&mut [0; 4])),
            }
        }
        self.poll_mouse(window, letterbox, &mut devices.mouse);
        let has_focus = window.is_active();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            devices.release_keys();
        }
    }

    fn poll_mouse(&mut self, window: &Window, letterbox: Option<Letterbox>, mouse: &mut Mouse) {
        if let Some(((x, y), letterbox)) =
            window.get_unscaled_mouse_pos(MouseMode::Pass).zip(letterbox)
        {
            let (x, y) = letterbox.to_screen(x.into(), y.into());
            mouse.move_to(x, y);
        }
        for ((own, button), held) in BUTTONS.into_iter().zip(&mut self.held) {
            let down = window.get_mouse_down(own);
            if std::mem::replace(held, down) != down {
                mouse.set_button(button, down);
            }
        }
        if let Some((_, turn)) = window.get_scroll_wheel().filter(|&(_, turn)| turn != 0.0) {
            mouse.scroll(turn.signum());
        }
    }
}

enum KeyEvent {
    Changed(Key, bool),
    Typed(char),
}

/// Passes on every press and release. Polling would lose a tap between two polls.
struct KeyEvents(Sender<KeyEvent>);

impl KeyEvents {
    fn send(&self, event: KeyEvent) {
        // The receiver only goes away as the window closes.
        let _ = self.0.send(event);
    }
}

impl InputCallback for KeyEvents {
    fn add_char(&mut self, code: u32) {
        if let Some(sign) = char::from_u32(code) {
            self.send(KeyEvent::Typed(sign));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = key_codes::from_minifb(key) {
            self.send(KeyEvent::Changed(key, down));
        }
    }
}
