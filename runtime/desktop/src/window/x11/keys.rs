//! Keys by their places, and what the layout prints on them.

use std::error::Error;

use recre8_machine::devices::{Devices, Key};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, BoolCtrl, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

use crate::input::key_codes;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Hears the keys of a minifb window.
pub struct Keys(RustConnection);

impl Keys {
    pub fn new(window: &minifb::Window, devices: &mut Devices) -> Option<Self> {
        let server = listen(window.get_window_handle().addr() as u32).ok()?;
        read_layout(&server, devices).ok()?;
        Some(Self(server))
    }

    /// Passes on what has happened since the last call.
    pub fn poll(&self, devices: &mut Devices) {
        while let Ok(Some(event)) = self.0.poll_for_event() {
            match event {
                Event::KeyPress(change) | Event::KeyRelease(change) => {
                    if let Some(key) = key_at(change.detail) {
                        devices.set_key(key, matches!(event, Event::KeyPress(_)));
                    }
                }
                Event::FocusOut(_) => devices.release_keys(),
                // The layout may have been changed meanwhile. If it can't be read, the old names stay.
                Event::FocusIn(_) => drop(read_layout(&self.0, devices)),
                _ => {}
            }
        }
    }
}

/// Tells `devices` what is printed on each key, if there is an X server to ask.
pub fn learn_layout(devices: &mut Devices) {
    // Without an answer, the layout is learnt from the keys that are pressed.
    let _ = connect().and_then(|server| read_layout(&server, devices));
}

fn connect() -> Result<RustConnection> {
    let (server, _) = x11rb::connect(None)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    Ok(server)
}

fn listen(window: u32) -> Result<RustConnection> {
    let server = connect()?;
    // A held key would otherwise be released before each of its repeats.
    let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
    server
        .xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), flag, flag, none, none, none)?
        .reply()?;
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    server
        .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?
        .check()?;
    Ok(server)
}

fn read_layout(server: &RustConnection, devices: &mut Devices) -> Result<()> {
    let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
    let table = server.get_keyboard_mapping(first, last - first + 1)?.reply()?;
    let group = server.xkb_get_state(xkb::ID::USE_CORE_KBD.into())?.reply()?.group;
    // A key's row starts with a plain and a shifted symbol for each of the first two layouts.
    let column = if group == xkb::Group::M2 { 2 } else { 0 };
    for (code, row) in
        (first..=last).zip(table.keysyms.chunks(table.keysyms_per_keycode.max(1).into()))
    {
        // The symbols below 256 are Latin-1.
        let sign =
            row.get(column).and_then(|&symbol| u8::try_from(symbol).ok()).filter(|&sign| sign != 0);
        if let Some((key, sign)) = key_at(code).zip(sign) {
            devices.learn_key(key, sign.into());
        }
    }
    Ok(())
}

fn key_at(code: u8) -> Option<Key> {
    /// X11 numbers keys as the kernel does, from 8.
    const FIRST_CODE: u8 = 8;
    match PhysicalKey::from_scancode(code.checked_sub(FIRST_CODE)?.into()) {
        PhysicalKey::Code(code) => key_codes::from_winit(code),
        PhysicalKey::Unidentified(_) => None,
    }
}
