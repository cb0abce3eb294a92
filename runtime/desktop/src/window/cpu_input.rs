//! The keys and the mouse of a minifb window.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use minifb::{InputCallback, MouseButton, MouseMode, Window};
use recre8::typing::BACKSPACE;
use recre8_machine::PointerButton;
use recre8_machine::devices::{Devices, Key, Mouse};

use super::letterbox::Letterbox;
use super::x11;
use crate::input::key_codes;

const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Left),
    (MouseButton::Right, PointerButton::Right),
    (MouseButton::Middle, PointerButton::Middle),
];

pub enum Input {
    /// On X11 minifb names a key by its letter, which another layout moves or lacks, and knows few dead keys.
    /// So there the server is asked directly.
    X11(Box<x11::Listener>),
    Own(OwnEvents),
}

impl Input {
    pub fn new(window: &mut Window, devices: &mut Devices) -> Self {
        if let Some(listener) = x11::Listener::new(window, devices) {
            return Self::X11(Box::new(listener));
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
            Self::X11(listener) => listener.poll(letterbox, devices),
            Self::Own(events) => events.poll(window, letterbox, devices),
        }
    }

    /// The longest wait between two polls. minifb tells only how the mouse is now, so a short click would be missed.
    pub fn patience(&self) -> Duration {
        if matches!(self, Self::X11(_)) { Duration::MAX } else { Duration::from_millis(2) }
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
        // On macOS, minifb 0.29 gives the opposite answer.
        let has_focus = window.is_active() != cfg!(target_os = "macos");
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
        // Each system gives it in units of its own.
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
        match char::from_u32(code) {
            Some('\u{7f}') if cfg!(target_os = "macos") => self.send(KeyEvent::Typed(BACKSPACE)),
            Some(sign) => self.send(KeyEvent::Typed(sign)),
            None => {}
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = key_codes::from_minifb(key) {
            self.send(KeyEvent::Changed(key, down));
        }
    }
}
