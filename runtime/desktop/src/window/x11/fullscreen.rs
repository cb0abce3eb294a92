//! Fullscreen for a minifb window, which has none of its own.

use x11rb::protocol::xproto::{
    ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, EventMask,
};

use super::{Result, window_id};

pub struct Fullscreen {
    window: u32,
    /// The left, top, width and height to go back to, where no window manager remembers them.
    windowed: Option<(i16, i16, u16, u16)>,
}

impl Fullscreen {
    pub fn new(window: &minifb::Window) -> Self {
        Self { window: window_id(window), windowed: None }
    }

    pub fn toggle(&mut self) {
        if let Err(reason) = self.ask_server() {
            recre8_files::terminal::warning(format_args!(
                "no fullscreen: {reason}; maximise the window instead"
            ));
        }
    }

    fn ask_server(&mut self) -> Result<()> {
        const TOGGLE: u32 = 2;
        const FROM_APPLICATION: u32 = 1;

        let (server, _) = x11rb::connect(None)?;
        let now = server.get_geometry(self.window)?.reply()?;
        let listeners = server.get_window_attributes(now.root)?.reply()?.all_event_masks;
        let has_window_manager = listeners.contains(EventMask::SUBSTRUCTURE_REDIRECT);
        if has_window_manager {
            let state = server.intern_atom(false, b"_NET_WM_STATE")?.reply()?.atom;
            let full = server.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN")?.reply()?.atom;
            let request = [TOGGLE, full, 0, FROM_APPLICATION, 0];
            let message = ClientMessageEvent::new(32, self.window, state, request);
            let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            return Ok(server.send_event(false, now.root, mask, message)?.check()?);
        }

        let screen = server.get_geometry(now.root)?.reply()?;
        let (left, top, width, height) = self.windowed.take().unwrap_or_else(|| {
            self.windowed = Some((now.x, now.y, now.width, now.height));
            (0, 0, screen.width, screen.height)
        });
        let place = ConfigureWindowAux::new().x(i32::from(left)).y(i32::from(top));
        let place = place.width(u32::from(width)).height(u32::from(height));
        Ok(server.configure_window(self.window, &place)?.check()?)
    }
}
