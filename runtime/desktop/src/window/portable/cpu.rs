//! Drawing on the processor, with softbuffer.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;

use recre8_machine::Picture;
use softbuffer::{Context, Surface};
use winit::window::Window;

use super::painter::{Painter, PainterKind};
use crate::window::Backend;
use crate::window::letterbox::Letterbox;

/// It needs no adapter.
pub const ANY: PainterKind = PainterKind {
    backend: Backend::Minifb,
    make: |_, window| {
        Ok(Box::new(Surface::new(&Context::new(Arc::clone(window))?, Arc::clone(window))?))
    },
};

impl Painter for Surface<Arc<Window>, Arc<Window>> {
    fn paint(&mut self, window: &Window, picture: &Picture) -> Result<(), Box<dyn Error>> {
        let size = window.inner_size();
        let Some(letterbox) = Letterbox::fit(size.width, size.height) else { return Ok(()) };
        self.resize(NonZeroU32::try_from(size.width)?, NonZeroU32::try_from(size.height)?)?;
        let mut pixels = self.buffer_mut()?;
        letterbox.paint(picture, &mut pixels, size.width as usize);
        Ok(pixels.present()?)
    }
}
