//! Fullscreen for a minifb window, and a cheap way to enlarge its picture.

use recre8_machine::{Picture, SIDE};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::render::{ConnectionExt as _, PictOp, Transform};
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, EventMask, ImageFormat, ImageOrder,
};
use x11rb::rust_connection::RustConnection;

use super::Result;
use crate::window::letterbox::Letterbox;

const DEPTH: u8 = 24;
/// 1 in the server's 16.16 numbers.
const ONE: i32 = 1 << 16;
/// Beyond this, rounding 1/scale to 16.16 could move an edge by a pixel.
const MAX_EXACT_SCALE: u32 = 22;

pub struct Extras {
    server: RustConnection,
    window: u32,
    scaler: Option<ServerScaler>,
    /// The left, top, width and height to go back to, where no window manager remembers them.
    windowed: Option<(i16, i16, u16, u16)>,
}

impl Extras {
    pub fn new(window: &minifb::Window) -> Option<Self> {
        let window = window.get_window_handle().addr() as u32;
        let (server, _) = x11rb::connect(None).ok()?;
        let scaler = ServerScaler::new(&server, window).ok();
        Some(Self { server, window, scaler, windowed: None })
    }

    /// Has the server enlarge the picture, and says whether it could. minifb would send every pixel
    /// of the window down a socket, which costs more than all else that the console does.
    pub fn draw(&mut self, picture: &Picture, at: Letterbox) -> bool {
        let Some(scaler) = &mut self.scaler else { return false };
        if at.scale > MAX_EXACT_SCALE {
            scaler.last_place = None;
            return false;
        }
        if scaler.draw(&self.server, self.window, picture, at).is_err() {
            self.scaler = None;
        }
        self.scaler.is_some()
    }

    pub fn toggle_fullscreen(&mut self) -> Result<()> {
        const TOGGLE: u32 = 2;
        const FROM_APPLICATION: u32 = 1;

        let server = &self.server;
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

/// A 128x128 pixmap, and the RENDER pictures that copy it to the window.
struct ServerScaler {
    pixmap: u32,
    context: u32,
    source: u32,
    target: u32,
    last_place: Option<Letterbox>,
}

impl ServerScaler {
    fn new(server: &RustConnection, window: u32) -> Result<Self> {
        let visual = server.get_window_attributes(window)?.reply()?.visual;
        let formats = server.render_query_pict_formats()?.reply()?;
        let format = (formats.screens.iter().flat_map(|screen| &screen.depths))
            .filter(|depth| depth.depth == DEPTH)
            .flat_map(|depth| &depth.visuals)
            .find(|candidate| candidate.visual == visual)
            .filter(|_| server.setup().image_byte_order == ImageOrder::LSB_FIRST)
            .ok_or("the window's pixels are not BGRX")?
            .format;

        let id = || server.generate_id();
        let (pixmap, context, source, target) = (id()?, id()?, id()?, id()?);
        server.create_pixmap(DEPTH, pixmap, window, SIDE as u16, SIDE as u16)?.check()?;
        server.create_gc(context, pixmap, &Default::default())?.check()?;
        // A new picture's filter is `nearest`.
        server.render_create_picture(source, pixmap, format, &Default::default())?.check()?;
        server.render_create_picture(target, window, format, &Default::default())?.check()?;
        Ok(Self { pixmap, context, source, target, last_place: None })
    }

    fn draw(
        &mut self,
        server: &RustConnection,
        window: u32,
        picture: &Picture,
        at: Letterbox,
    ) -> Result<()> {
        let Self { pixmap, context, source, target, .. } = *self;
        if self.last_place.replace(at) != Some(at) {
            let step = (f64::from(ONE) / f64::from(at.scale)).round() as i32;
            let shrink =
                Transform { matrix11: step, matrix22: step, matrix33: ONE, ..Default::default() };
            server.render_set_picture_transform(source, shrink)?;
            server.clear_area(false, window, 0, 0, 0, 0)?;
        }
        let bgrx: Vec<_> = picture.rgb().map(|[red, green, blue]| [blue, green, red, 0]).collect();
        let (format, side, bytes) = (ImageFormat::Z_PIXMAP, SIDE as u16, bgrx.as_flattened());
        server.put_image(format, pixmap, context, side, side, 0, 0, 0, DEPTH, bytes)?;
        let (left, top, side) = (at.left as i16, at.top as i16, at.side() as u16);
        let mask = x11rb::NONE;
        server.render_composite(
            PictOp::SRC,
            source,
            mask,
            target,
            0,
            0,
            0,
            0,
            left,
            top,
            side,
            side,
        )?;
        server.flush()?;
        while let Some(event) = server.poll_for_event()? {
            if let Event::Error(error) = event {
                return Err(format!("{error:?}").into());
            }
        }
        Ok(())
    }
}
