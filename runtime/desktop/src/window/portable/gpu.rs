//! Drawing on the GPU, with pixels.

use std::error::Error;
use std::sync::Arc;

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use recre8_machine::{Picture, SIDE};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::painter::{Painter, PainterKind};
use super::scaler::Scaler;
use crate::window::Backend;
use crate::window::letterbox::Letterbox;

/// On any adapter, even a software one.
pub const ANY: PainterKind = PainterKind {
    backend: Backend::Pixels,
    make: |events, window| Ok(Box::new(Gpu::new(events, window)?)),
};

/// Only on a real GPU.
pub const HARDWARE: PainterKind = PainterKind {
    backend: Backend::Pixels,
    make: |events, window| {
        let gpu = Gpu::new(events, window)?;
        if gpu.pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu {
            return Err("there is only a software adapter".into());
        }
        Ok(Box::new(gpu))
    },
};

struct Gpu {
    scaler: Scaler,
    pixels: Pixels<'static>,
    surface_size: PhysicalSize<u32>,
    /// What the surface is on: the window, or a child that covers it.
    canvas: Arc<Window>,
}

impl Gpu {
    fn new(events: &ActiveEventLoop, window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        let canvas = canvas(events, window)?;
        let surface_size = canvas.inner_size();
        let (width, height) = (surface_size.width.max(1), surface_size.height.max(1));
        let surface = SurfaceTexture::new(width, height, Arc::clone(&canvas));
        let pixels = PixelsBuilder::new(SIDE as u32, SIDE as u32, surface)
            .request_adapter_options(wgpu::RequestAdapterOptions {
                // With any preference, wgpu ranks software adapters last.
                power_preference: wgpu::PowerPreference::LowPower,
                ..Default::default()
            })
            // It neither tears nor waits for the monitor. Where it is missing, pixels uses vsync.
            .present_mode(wgpu::PresentMode::Mailbox)
            .build()
            .map_err(|error| match error {
                // With no driver at all, it is the surface that fails first.
                pixels::Error::AdapterNotFound | pixels::Error::CreateSurface(_) => {
                    "there is no graphics adapter".to_owned()
                }
                other => other.to_string(),
            })?;
        Ok(Self { scaler: Scaler::new(&pixels), pixels, surface_size, canvas })
    }
}

impl Painter for Gpu {
    fn paint(&mut self, window: &Window, picture: &Picture) -> Result<(), Box<dyn Error>> {
        let wanted = window.inner_size();
        if self.canvas.id() != window.id() && wanted != self.surface_size {
            let _ = self.canvas.request_inner_size(wanted);
        }
        let size = self.canvas.inner_size();
        let Some(letterbox) = Letterbox::fit(size.width, size.height) else { return Ok(()) };
        if size != self.surface_size {
            self.pixels.resize_surface(size.width, size.height)?;
            self.surface_size = size;
        }
        picture.write_rgba(self.pixels.frame_mut());
        Ok(self.pixels.render_with(|encoder, target, _| {
            self.scaler.draw(encoder, target, letterbox);
            // Wayland then holds back redraws of a hidden window, which would block in presenting.
            window.pre_present_notify();
            Ok(())
        })?)
    }
}

/// `pixels` retries for ever if its surface changes size while it draws, and on X11 a window can do
/// so at any moment. There it draws on a child window, which nobody else resizes.
#[cfg(all(unix, not(target_os = "macos")))]
fn canvas(events: &ActiveEventLoop, window: &Arc<Window>) -> Result<Arc<Window>, Box<dyn Error>> {
    use winit::platform::x11::{ActiveEventLoopExtX11, WindowAttributesExtX11};

    if !events.is_x11() {
        return Ok(Arc::clone(window));
    }
    let attributes = Window::default_attributes()
        .with_embed_parent_window(u64::from(window.id()) as u32)
        .with_inner_size(window.inner_size());
    let child = events.create_window(attributes)?;
    // Keys and focus would otherwise go to the child while the pointer is over it.
    child.set_cursor_hittest(false)?;
    Ok(Arc::new(child))
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn canvas(_: &ActiveEventLoop, window: &Arc<Window>) -> Result<Arc<Window>, Box<dyn Error>> {
    Ok(Arc::clone(window))
}
