//! The minifb back end.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use minifb::{ScaleMode, Window};

use super::fullscreen::Fullscreen;
use super::input::Input;
use super::scaler::ServerScaler;
use crate::App;
use crate::input::Pads;
use crate::window::driver::Driver;
use crate::window::letterbox::{Letterbox, first_side};
use crate::window::{Backend, WindowError, WindowOptions, WindowStats};

/// minifb doesn't say when its window is uncovered, so a still picture is drawn again this often.
const REPAINT_EVERY: Duration = Duration::from_millis(200);

pub fn run(app: &mut dyn App, options: &WindowOptions) -> Result<WindowStats, WindowError> {
    let mut driver = Driver::new(app, Backend::Minifb, options.keys.clone(), Pads::open());
    let mut window = open(&driver.title(), first_side(options.scale, 1.0) as usize)?;
    let mut input = Input::new(&mut window, &mut driver.devices);
    let mut scaler = ServerScaler::new(&window).ok();
    let mut fullscreen = Fullscreen::new(&window);
    driver.is_fullscreen = options.fullscreen;
    if options.fullscreen {
        fullscreen.toggle();
    }

    let mut buffer = Vec::new();
    let (mut painted_size, mut painted_at) = ((0, 0), Instant::now());
    while window.is_open() {
        window.update();
        input.poll(&mut window, &mut driver.devices);

        let now = Instant::now();
        let ControlFlow::Continue(changes) = driver.advance(now) else { break };
        if let Some(title) = changes.title {
            window.set_title(&title);
        }
        if changes.toggle_fullscreen {
            fullscreen.toggle();
            driver.is_fullscreen = !driver.is_fullscreen;
        }
        if let Some(is_shown) = changes.show_cursor {
            window.set_cursor_visibility(is_shown);
        }
        let size = window.get_size();
        if (changes.redraw || size != painted_size || now >= painted_at + REPAINT_EVERY)
            && let Some(letterbox) = Letterbox::fit(size.0 as u32, size.1 as u32)
        {
            let (picture, side) = (driver.show(), letterbox.side() as usize);
            if !scaler.as_mut().is_some_and(|scaler| scaler.draw(picture, letterbox)) {
                buffer.resize(side * side, 0);
                Letterbox { left: 0, top: 0, ..letterbox }.paint(picture, &mut buffer, side);
                window
                    .update_with_buffer(&buffer, side, side)
                    .map_err(|error| WindowError::lost(Backend::Minifb, error))?;
            }
            (painted_size, painted_at) = (size, now);
        }
        let wait = driver.next_deadline().saturating_duration_since(Instant::now());
        std::thread::sleep(wait.min(input.longest_wait()));
    }
    Ok(driver.stats())
}

fn open(title: &str, side: usize) -> Result<Window, WindowError> {
    let options =
        minifb::WindowOptions { resize: true, scale_mode: ScaleMode::Center, ..Default::default() };
    let mut window = Window::new(title, side, side, options).map_err(|error| match error {
        // Its `Display` leaves the reason out.
        minifb::Error::WindowCreate(reason) => WindowError::open(Backend::Minifb, reason),
        other => WindowError::open(Backend::Minifb, other),
    })?;
    // Its own limiter drifts.
    window.set_target_fps(0);
    Ok(window)
}
