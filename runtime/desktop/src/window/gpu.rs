//! The winit and pixels back end.

use std::error::Error;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;
use std::time::Instant;

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use recre8_machine::SIDE;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::driver::Driver;
use super::gpu_input::Input;
use super::letterbox::{Letterbox, first_side};
use super::scaler::Scaler;
use super::x11;
use super::{Backend, WindowError, WindowOptions, WindowStats};
use crate::App;
use crate::input::Pads;

/// Which adapters will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Adapters {
    Any,
    Hardware,
}

pub fn run(
    app: &mut dyn App,
    options: &WindowOptions,
    adapters: Adapters,
) -> Result<WindowStats, WindowError> {
    let events = EventLoop::new().map_err(|error| WindowError::open(Backend::Pixels, error))?;
    events.listen_device_events(DeviceEvents::Never);
    let mut driver = Driver::new(app, Backend::Pixels, options.keys.clone(), Pads::open());
    x11::learn_layout(&mut driver.devices);
    let mut handler =
        Handler { driver, input: Input::default(), options, adapters, view: None, failure: None };
    events.run_app(&mut handler).map_err(|error| WindowError::lost(Backend::Pixels, error))?;
    handler.failure.map_or(Ok(handler.driver.stats()), Err)
}

struct Handler<'a> {
    driver: Driver<'a>,
    input: Input,
    options: &'a WindowOptions,
    adapters: Adapters,
    view: Option<View>,
    failure: Option<WindowError>,
}

struct View {
    scaler: Scaler,
    pixels: Pixels<'static>,
    surface_size: PhysicalSize<u32>,
    /// What the surface is on: the window, or a child that covers it.
    canvas: Arc<Window>,
    window: Arc<Window>,
}

impl Handler<'_> {
    fn open(&self, events: &ActiveEventLoop) -> Result<View, Box<dyn Error>> {
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        let density = monitor.map_or(1.0, |monitor| monitor.scale_factor());
        let side = first_side(self.options.scale, density);
        let attributes = Window::default_attributes()
            .with_title(self.driver.title())
            .with_inner_size(PhysicalSize::new(side, side))
            .with_min_inner_size(PhysicalSize::new(SIDE as u32, SIDE as u32))
            // It stays hidden until it is known that minifb won't take over.
            .with_visible(false);
        let window = Arc::new(events.create_window(attributes)?);

        let canvas = canvas(events, &window)?;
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
        let is_software = pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu;
        if is_software && self.adapters == Adapters::Hardware {
            return Err("there is only a software adapter".into());
        }
        let view = View { scaler: Scaler::new(&pixels), pixels, surface_size, canvas, window };
        view.window.set_visible(true);
        if self.options.fullscreen {
            view.toggle_fullscreen();
        }
        Ok(view)
    }

    fn close(&mut self, events: &ActiveEventLoop, failure: Option<WindowError>) {
        self.view = None;
        self.failure = failure;
        events.exit();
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

impl View {
    fn draw(&mut self, driver: &mut Driver) -> Result<(), pixels::Error> {
        let wanted = self.window.inner_size();
        if self.canvas.id() != self.window.id() && wanted != self.surface_size {
            let _ = self.canvas.request_inner_size(wanted);
        }
        let size = self.canvas.inner_size();
        let Some(letterbox) = Letterbox::fit(size.width, size.height) else { return Ok(()) };
        if size != self.surface_size {
            self.pixels.resize_surface(size.width, size.height)?;
            self.surface_size = size;
        }
        driver.show().write_rgba(self.pixels.frame_mut());
        self.pixels.render_with(|encoder, target, _| {
            self.scaler.draw(encoder, target, letterbox);
            // Wayland then holds back redraws of a hidden window, which would block in presenting.
            self.window.pre_present_notify();
            Ok(())
        })
    }

    fn toggle_fullscreen(&self) {
        let enter = self.window.fullscreen().is_none();
        self.window.set_fullscreen(enter.then_some(Fullscreen::Borderless(None)));
    }
}

impl ApplicationHandler for Handler<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.view.is_none() {
            match self.open(events) {
                Ok(view) => self.view = Some(view),
                Err(error) => self.close(events, Some(WindowError::open(Backend::Pixels, error))),
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &mut self.view else { return };
        self.input.take(&event, &view.window, &mut self.driver.devices);
        match event {
            WindowEvent::DroppedFile(path) => self.driver.app.file_dropped(path),
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => view.window.request_redraw(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = view.draw(&mut self.driver) {
                    self.close(events, Some(WindowError::lost(Backend::Pixels, error)));
                }
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.close(events, None),
            _ => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Every way out but the system's has closed the view.
        if self.view.is_some() {
            self.driver.app.terminating();
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(view) = &self.view else { return };
        self.driver.is_fullscreen = view.window.fullscreen().is_some();
        let Continue(changes) = self.driver.advance(Instant::now()) else {
            return self.close(events, None);
        };
        if let Some(title) = changes.title {
            view.window.set_title(&title);
        }
        if changes.toggle_fullscreen {
            view.toggle_fullscreen();
        }
        if let Some(is_shown) = changes.show_cursor {
            view.window.set_cursor_visible(is_shown);
        }
        // An input method is what types Japanese, and on macOS even accents. It would swallow buttons.
        if let Some(is_typing) = changes.set_typing {
            view.window.set_ime_allowed(is_typing);
        }
        if changes.redraw {
            view.window.request_redraw();
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.driver.next_deadline()));
    }
}
