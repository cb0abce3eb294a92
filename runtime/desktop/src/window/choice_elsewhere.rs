//! Choosing a back end on Windows and macOS, where the window is always winit's.

#[cfg(feature = "pixels")]
use super::portable::gpu;
use super::portable::{self, cpu};
use super::{WindowError, WindowOptions, WindowStats};
use crate::App;

pub fn run(app: &mut dyn App, options: &WindowOptions) -> Result<WindowStats, WindowError> {
    let painters: &[_] = match options.backend {
        #[cfg(feature = "pixels")]
        super::Backend::Pixels => &[gpu::ANY],
        #[cfg(feature = "pixels")]
        super::Backend::Auto => &[gpu::HARDWARE, cpu::ANY],
        _ => &[cpu::ANY],
    };
    portable::run(app, options, painters)
}
