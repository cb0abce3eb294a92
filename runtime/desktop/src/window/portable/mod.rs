//! The winit window, which every system has.

#[cfg(any(windows, target_os = "macos"))]
pub mod cpu;
#[cfg(feature = "pixels")]
pub mod gpu;
mod input;
mod painter;
#[cfg(feature = "pixels")]
mod scaler;

use std::error::Error;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use recre8_machine::{Picture, SCREEN_PIXELS, SIDE};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use super::driver::Driver;
use super::letterbox::first_side;
use super::{WindowError, WindowOptions, WindowStats};
use crate::App;
use crate::input::Pads;
use input::Input;
use painter::{Painter, PainterKind};

/// About half a tick.
const NUDGE_EVERY: Duration = Duration::from_millis(8);

/// The window is drawn by the first of `painters` that works.
pub fn run(
    app: &mut dyn App,
    options: &WindowOptions,
    painters: &[PainterKind],
) -> Result<WindowStats, WindowError> {
    let backend = painters.first().map_or(options.backend, |first| first.backend);
    let events = EventLoop::new().map_err(|error| WindowError::open(backend, error))?;
    events.listen_device_events(DeviceEvents::Never);
    if cfg!(windows) {
        keep_nudging(&events);
    }
    let driver = Driver::new(app, backend, options.keys.clone(), Pads::open());
    let mut handler =
        Handler { driver, input: Input::default(), options, painters, view: None, failure: None };
    #[cfg(not(any(windows, target_os = "macos")))]
    super::x11::learn_layout(&mut handler.driver.devices);
    events.run_app(&mut handler).map_err(|error| WindowError::lost(backend, error))?;
    handler.failure.map_or(Ok(handler.driver.stats()), Err)
}

/// While a window is dragged, Windows runs a loop of its own. That passes messages on, but keeps no deadline.
fn keep_nudging(events: &EventLoop<()>) {
    let proxy = events.create_proxy();
    thread::spawn(move || {
        while proxy.send_event(()).is_ok() {
            thread::sleep(NUDGE_EVERY);
        }
    });
}

struct Handler<'a> {
    driver: Driver<'a>,
    input: Input,
    options: &'a WindowOptions,
    painters: &'a [PainterKind],
    view: Option<View>,
    failure: Option<WindowError>,
}

struct View {
    painter: Box<dyn Painter>,
    window: Arc<Window>,
}

impl Handler<'_> {
    /// Each painter gets a new window, since one that failed may have left its surface there.
    fn open(&self, events: &ActiveEventLoop, kind: PainterKind) -> Result<View, Box<dyn Error>> {
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        let density = monitor.map_or(1.0, |monitor| monitor.scale_factor());
        let side = first_side(self.options.scale, density);
        let attributes = Window::default_attributes()
            .with_title(self.driver.title())
            .with_window_icon(self.driver.app.icon().as_ref().and_then(icon))
            .with_inner_size(PhysicalSize::new(side, side))
            .with_min_inner_size(PhysicalSize::new(SIDE as u32, SIDE as u32))
            // It stays hidden until it is known that this painter works.
            .with_visible(false);
        let window = Arc::new(events.create_window(attributes)?);
        let view = View { painter: (kind.make)(events, &window)?, window };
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

    fn advance(&mut self, events: &ActiveEventLoop) {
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

fn icon(picture: &Picture) -> Option<Icon> {
    let mut rgba = vec![0; 4 * SCREEN_PIXELS];
    picture.write_rgba(&mut rgba);
    Icon::from_rgba(rgba, SIDE as u32, SIDE as u32).ok()
}

impl View {
    fn toggle_fullscreen(&self) {
        let enter = self.window.fullscreen().is_none();
        self.window.set_fullscreen(enter.then_some(Fullscreen::Borderless(None)));
    }
}

impl ApplicationHandler for Handler<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.view.is_some() {
            return;
        }
        let mut failure = None;
        for &kind in self.painters {
            match self.open(events, kind) {
                Ok(view) => {
                    self.driver.set_backend(kind.backend);
                    self.view = Some(view);
                    return;
                }
                Err(error) => failure = Some(WindowError::open(kind.backend, error)),
            }
        }
        self.close(events, failure);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(view) = &mut self.view else { return };
        self.input.take(&event, &view.window, &mut self.driver.devices);
        match event {
            WindowEvent::DroppedFile(path) => self.driver.app.file_dropped(path),
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => view.window.request_redraw(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = view.painter.paint(&view.window, self.driver.show()) {
                    self.close(events, Some(WindowError::lost(self.driver.stats().backend, error)));
                }
            }
            // The window of a painter that failed is destroyed too.
            WindowEvent::CloseRequested | WindowEvent::Destroyed if id == view.window.id() => {
                self.close(events, None);
            }
            _ => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Every way out but the system's has closed the view.
        if self.view.is_some() {
            self.driver.app.terminating();
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, (): ()) {
        self.advance(events);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.advance(events);
    }
}
