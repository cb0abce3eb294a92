//! Has the X server enlarge the picture. minifb would send every pixel of the window down a socket, which
//! costs more than all else that the console does.

use recre8_machine::{Picture, SIDE};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::render::{ConnectionExt as _, PictOp, Transform};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, ImageOrder};
use x11rb::rust_connection::RustConnection;

use super::{Result, window_id};
use crate::window::letterbox::Letterbox;

const DEPTH: u8 = 24;
/// 1 in the server's 16.16 numbers.
const ONE: i32 = 1 << 16;
/// Beyond this, rounding 1/scale to 16.16 could move an edge by a pixel.
const MAX_EXACT_SCALE: u32 = 22;

/// A 128x128 pixmap, and the RENDER pictures that copy it to the window.
pub struct ServerScaler {
    server: RustConnection,
    window: u32,
    pixmap: u32,
    context: u32,
    source: u32,
    target: u32,
    last_place: Option<Letterbox>,
    has_failed: bool,
}

impl ServerScaler {
    pub fn new(window: &minifb::Window) -> Result<Self> {
        let (server, _) = x11rb::connect(None)?;
        let window = window_id(window);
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
        Ok(Self {
            server,
            window,
            pixmap,
            context,
            source,
            target,
            last_place: None,
            has_failed: false,
        })
    }

    /// Returns whether it could. If not, minifb must draw the picture.
    pub fn draw(&mut self, picture: &Picture, at: Letterbox) -> bool {
        if self.has_failed || at.scale > MAX_EXACT_SCALE {
            self.last_place = None;
            return false;
        }
        self.has_failed = self.send(picture, at).is_err();
        !self.has_failed
    }

    fn send(&mut self, picture: &Picture, at: Letterbox) -> Result<()> {
        let Self { ref server, window, pixmap, context, source, target, .. } = *self;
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
