//! Hears the keys and the mouse of a minifb window.

use recre8_machine::PointerButton;
use recre8_machine::devices::{Devices, Mouse};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, Fp1616, XIEventMask};
use x11rb::protocol::xkb::{self, BoolCtrl, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

use super::keys::{connect, key_at, read_layout};
use super::typing::DeadKeys;
use super::{Result, window_id};
use crate::window::letterbox::Letterbox;

pub struct Listener {
    server: RustConnection,
    dead_keys: DeadKeys,
}

impl Listener {
    pub fn new(window: &minifb::Window, devices: &mut Devices) -> Option<Self> {
        let (server, window) = (connect().ok()?, window_id(window));
        listen_to_keys(&server, window).ok()?;
        listen_to_mouse(&server, window).ok()?;
        read_layout(&server, devices).ok()?;
        Some(Self { server, dead_keys: DeadKeys::default() })
    }

    /// Passes on what has happened since the last call.
    pub fn poll(&mut self, letterbox: Option<Letterbox>, devices: &mut Devices) {
        let move_to = |mouse: &mut Mouse, x: Fp1616, y: Fp1616| {
            if let Some(letterbox) = letterbox {
                let (x, y) = letterbox.to_screen((x >> 16).into(), (y >> 16).into());
                mouse.move_to(x, y);
            }
        };
        while let Ok(Some(event)) = self.server.poll_for_event() {
            match event {
                Event::KeyPress(change) | Event::KeyRelease(change) => {
                    let down = matches!(event, Event::KeyPress(_));
                    if let Some(key) = key_at(change.detail) {
                        devices.set_key(key, down);
                    }
                    if down && devices.is_typing() {
                        devices.type_text(&self.dead_keys.press(&self.server, &change));
                    }
                }
                Event::FocusOut(_) => devices.release_keys(),
                // The layout may have been changed meanwhile. If it can't be read, the old names stay.
                Event::FocusIn(_) => drop(read_layout(&self.server, devices)),
                Event::XinputMotion(at) => move_to(&mut devices.mouse, at.event_x, at.event_y),
                Event::XinputEnter(at) => move_to(&mut devices.mouse, at.event_x, at.event_y),
                Event::XinputLeave(_) => devices.mouse.leave(),
                Event::XinputButtonPress(ref at) | Event::XinputButtonRelease(ref at) => {
                    move_to(&mut devices.mouse, at.event_x, at.event_y);
                    pass_button(
                        at.detail,
                        matches!(event, Event::XinputButtonPress(_)),
                        &mut devices.mouse,
                    );
                }
                _ => {}
            }
        }
    }
}

fn pass_button(number: u32, down: bool, mouse: &mut Mouse) {
    match number {
        1 => mouse.set_button(PointerButton::Left, down),
        2 => mouse.set_button(PointerButton::Middle, down),
        3 => mouse.set_button(PointerButton::Right, down),
        4 if down => mouse.scroll(1.0),
        5 if down => mouse.scroll(-1.0),
        _ => {}
    }
}

fn listen_to_keys(server: &RustConnection, window: u32) -> Result<()> {
    // A held key would otherwise be released before each of its repeats.
    let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
    server
        .xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), flag, flag, none, none, none)?
        .reply()?;
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    let attributes = ChangeWindowAttributesAux::new().event_mask(events);
    Ok(server.change_window_attributes(window, &attributes)?.check()?)
}

/// Only one connection may have a window's plain clicks, and minifb's does. XInput 2 comes before those.
fn listen_to_mouse(server: &RustConnection, window: u32) -> Result<()> {
    server.xinput_xi_query_version(2, 0)?.reply()?;
    let events = XIEventMask::BUTTON_PRESS
        | XIEventMask::BUTTON_RELEASE
        | XIEventMask::MOTION
        | XIEventMask::ENTER
        | XIEventMask::LEAVE;
    let mask =
        xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask: vec![events] };
    Ok(server.xinput_xi_select_events(window, &[mask])?.check()?)
}
