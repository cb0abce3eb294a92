//! What puts the picture in a winit window.

use std::error::Error;
use std::sync::Arc;

use recre8_machine::Picture;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::window::Backend;

pub trait Painter {
    /// Shows `picture` in its letterbox, at the size that `window` has now.
    fn paint(&mut self, window: &Window, picture: &Picture) -> Result<(), Box<dyn Error>>;
}

type Make = fn(&ActiveEventLoop, &Arc<Window>) -> Result<Box<dyn Painter>, Box<dyn Error>>;

/// A painter that may or may not work on this computer.
#[derive(Clone, Copy)]
pub struct PainterKind {
    pub backend: Backend,
    pub make: Make,
}
