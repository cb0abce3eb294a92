//! The keyboard of a winit window.

use recre8_machine::devices::Devices;
use winit::event::{Ime, KeyEvent, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::key_codes;

/// Passes a winit window's keys and typed text on to the console's devices.
#[derive(Default)]
pub struct Keys {
    modifiers: ModifiersState,
}

impl Keys {
    /// Passes `event` on, if it is of the keyboard.
    pub fn take(&mut self, event: &WindowEvent, devices: &mut Devices) {
        match event {
            // A synthetic press is of a key that was down as focus came, such as the Enter that
            // started the program.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                pass_key(event, self.modifiers, devices)
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Ime(Ime::Commit(text)) => devices.type_text(text),
            WindowEvent::Focused(false) => devices.release_keys(),
            _ => {}
        }
    }
}

fn pass_key(event: &KeyEvent, modifiers: ModifiersState, devices: &mut Devices) {
    if let PhysicalKey::Code(code) = event.physical_key
        && let Some(key) = key_codes::from_winit(code).filter(|_| !event.repeat)
    {
        if let Some(sign) =
            event.key_without_modifiers().to_text().and_then(|text| text.parse().ok())
        {
            devices.learn_key(key, sign);
        }
        devices.set_key(key, event.state.is_pressed());
    }
    // AltGr is none of these. On macOS, Alt is the key for more letters.
    let is_shortcut = modifiers.control_key()
        || modifiers.super_key()
        || (modifiers.alt_key() && !cfg!(target_os = "macos"));
    if let Some(text) = event.text.as_ref().filter(|_| event.state.is_pressed() && !is_shortcut) {
        devices.type_text(text);
    }
}
