//! The back ends, and the choice between them. All that they share is in [`driver`].

#[cfg_attr(any(windows, target_os = "macos"), path = "choice_elsewhere.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "choice_on_unix.rs")]
mod choice;
mod driver;
mod letterbox;
// Without pixels, nothing can draw in this window on Linux.
#[cfg_attr(not(any(feature = "pixels", windows, target_os = "macos")), allow(dead_code))]
mod portable;
#[cfg(test)]
mod tests;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

use std::fmt;
use std::time::Duration;

use crate::{App, KeyMap};

/// What draws the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backend {
    /// `Pixels` where there is a hardware adapter, and `Minifb` elsewhere.
    #[default]
    Auto,
    /// winit and pixels, on any adapter, even a software one.
    Pixels,
    /// The one that needs no adapter. On Windows and macOS, winit and softbuffer take minifb's place.
    Minifb,
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Pixels => "pixels",
            Self::Minifb => "minifb",
        })
    }
}

/// How a window opens.
#[derive(Clone, Debug, Default)]
pub struct WindowOptions {
    /// Physical pixels for each of the console's, kept within 1 to 32. `None` suits the monitor.
    pub scale: Option<u32>,
    /// Whether it starts in fullscreen.
    pub fullscreen: bool,
    /// What draws it.
    pub backend: Backend,
    /// What the keys do.
    pub keys: KeyMap,
}

/// What a window did before it closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WindowStats {
    /// The back end that ran, which is never `Auto`.
    pub backend: Backend,
    /// How many ticks ran.
    pub ticks: u64,
    /// The time from the first tick to the last.
    pub elapsed: Duration,
    /// How many frames were drawn. One that looks like the last is seldom drawn again.
    pub frames_shown: u64,
    /// How many ticks were given up after stalls.
    pub ticks_dropped: u64,
}

impl WindowStats {
    /// The measured rate, or 0 if there were too few ticks to tell.
    #[must_use]
    pub fn ticks_per_second(&self) -> f64 {
        if self.elapsed.is_zero() {
            return 0.0;
        }
        (self.ticks - 1) as f64 / self.elapsed.as_secs_f64()
    }
}

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no X11 or Wayland display.
    #[error(
        "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set); \
         use --headless to run without one"
    )]
    NoDisplay,
    /// The window could not be opened.
    #[error(
        "can't open a {backend} window: {reason}; check the display, try another --backend, \
         or use --headless to run without a window"
    )]
    Open {
        /// The back end that was tried.
        backend: Backend,
        /// What it said.
        reason: String,
    },
    /// The window opened, and failed later.
    #[error("the {backend} window stopped working: {reason}; try another --backend")]
    Lost {
        /// The back end that ran.
        backend: Backend,
        /// What it said.
        reason: String,
    },
}

impl WindowError {
    fn open(backend: Backend, cause: impl fmt::Display) -> Self {
        Self::Open { backend, reason: reason(cause) }
    }

    fn lost(backend: Backend, cause: impl fmt::Display) -> Self {
        Self::Lost { backend, reason: reason(cause) }
    }
}

fn reason(cause: impl fmt::Display) -> String {
    let cause = cause.to_string();
    // winit puts a place in its own source before the reason.
    let place = cause.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    recre8_files::printable(place.map_or(&*cause, |(_, reason)| reason).trim_end_matches('.'))
}

/// Runs `app` in a window until it breaks or the window is closed.
///
/// Call it once in a process, on the main thread.
///
/// # Errors
///
/// If there is no display, or the window can't be opened or drawn.
pub fn run(app: &mut dyn App, options: WindowOptions) -> Result<WindowStats, WindowError> {
    if options.backend == Backend::Pixels && !cfg!(feature = "pixels") {
        return Err(WindowError::open(Backend::Pixels, "this program was built without it"));
    }
    choice::run(app, &options)
}
