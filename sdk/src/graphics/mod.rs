//! Drawing. Each file adds one family of calls to [`Graphics`].

mod map;
mod mask;
mod measure;
mod pixels;
mod shapes;
mod sprite;
mod state;
mod text;

pub use map::{MapPart, Texture};
pub use sprite::Sprite;
pub use text::{TextStyle, glyph};

use crate::host::Backend;
use crate::{Color, MapView, Number};

/// The screen, as [`Game::draw`](crate::Game::draw) sees it: 128x128 pixels, with y down.
///
/// Every position and size takes any [`Number`], and the host floors it, so -0.5 lands on -1. A NaN
/// draws nothing. No call fails or panics, and each costs only what is visible.
///
/// ```
/// # use recre8::*;
/// # fn draw(gfx: &mut Graphics) {
/// let (x, lives) = (10.5_f32, 3_usize);
/// gfx.clear(Color::DARK_BLUE);
/// gfx.rect_fill(x, 20, lives * 8, 4, Color::RED);
/// gfx.print(format_args!("{lives} lives"), 2, 2, Color::WHITE);
/// # }
/// ```
pub struct Graphics<'a> {
    pub(crate) host: &'a mut Backend<'a>,
}

impl<'a> Graphics<'a> {
    /// Wraps a host. A cart is handed its graphics, and never calls this.
    #[doc(hidden)]
    pub fn new(host: &'a mut Backend<'a>) -> Self {
        Self { host }
    }

    /// The same number that [`Context::frame`](crate::Context::frame) gave on this tick, for things
    /// that blink or sway.
    #[must_use]
    pub fn frame(&self) -> u32 {
        self.host.frame()
    }

    /// A view of map layer `layer`, counted from 0 at the back.
    #[must_use]
    pub fn map_layer(&self, layer: u8) -> MapView<'_> {
        MapView { host: self.host, layer: layer.into() }
    }

    /// Fills the whole screen, whatever the draw state, and resets the clip.
    pub fn clear(&mut self, color: Color) {
        self.host.clear(color.index().into());
    }

    /// The colour of a pixel, through the camera. Off the screen it is black.
    #[must_use]
    pub fn pixel(&self, x: impl Number, y: impl Number) -> Color {
        Color::new(self.host.pixel(x.into_f64(), y.into_f64()) as u8)
    }
}
