//! Keys by their places, and what the layout prints on them.

use recre8_machine::devices::{Devices, Key};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use super::Result;
use crate::input::key_codes;

/// Tells `devices` what is printed on each key, if there is an X server to ask.
pub fn learn_layout(devices: &mut Devices) {
    // Without an answer, the layout is learnt from the keys that are pressed.
    let _ = connect().and_then(|server| read_layout(&server, devices));
}

pub(super) fn connect() -> Result<RustConnection> {
    let (server, _) = x11rb::connect(None)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    Ok(server)
}

pub(super) fn read_layout(server: &RustConnection, devices: &mut Devices) -> Result<()> {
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

pub(super) fn key_at(code: u8) -> Option<Key> {
    /// X11 numbers keys as the kernel does, from 8.
    const FIRST_CODE: u8 = 8;
    match PhysicalKey::from_scancode(code.checked_sub(FIRST_CODE)?.into()) {
        PhysicalKey::Code(code) => key_codes::from_winit(code),
        PhysicalKey::Unidentified(_) => None,
    }
}
