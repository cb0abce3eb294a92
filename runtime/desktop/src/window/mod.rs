//! The two back ends, and the choice between them. All that they share is in [`driver`].

mod cpu;
mod cpu_input;
mod driver;
mod gpu;
mod gpu_input;
mod letterbox;
mod scaler;
#[cfg(test)]
mod tests;
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "no_x11.rs")]
mod x11;

use std::fmt;
use std::path::Path;
use std::time::Duration;

use crate::{App, KeyMap};

/// Whether windows come from an X11 or Wayland server, which may not be there.
const HAS_DISPLAY_SERVER: bool = cfg!(all(unix, not(target_os = "macos")));

/// What draws the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backend {
    /// `Pixels` where there is a hardware adapter, and `Minifb` elsewhere.
    #[default]
    Auto,
    /// winit and pixels, on any adapter, even a software one.
    Pixels,
    /// minifb, which needs no adapter.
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
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if HAS_DISPLAY_SERVER && !is_set("DISPLAY") && !has_wayland {
        return Err(WindowError::NoDisplay);
    }
    // Without XWayland there is no minifb, and a software adapter is better than no window.
    let only_wayland = HAS_DISPLAY_SERVER && !is_set("DISPLAY");
    match options.backend {
        Backend::Pixels => gpu::run(app, &options, gpu::Adapters::Any),
        Backend::Minifb => cpu::run(app, &options),
        Backend::Auto if only_wayland => gpu::run(app, &options, gpu::Adapters::Any),
        Backend::Auto if !may_have_gpu() => cpu::run(app, &options),
        Backend::Auto => match gpu::run(app, &options, gpu::Adapters::Hardware) {
            Err(WindowError::Open { .. }) => cpu::run(app, &options),
            result => result,
        },
    }
}

/// Asking the drivers loads the software ones too, which stay in memory. Linux can tell without,
/// unless the user has named a kind of driver.
fn may_have_gpu() -> bool {
    // A virtual machine's plain display has a card in this folder, but no render node.
    let mut nodes = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let devices = ["/dev/nvidiactl", "/dev/dxg", "/dev/mali0"];
    !cfg!(target_os = "linux")
        || std::env::var_os("WGPU_BACKEND").is_some()
        || nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || devices.iter().any(|device| Path::new(device).exists())
}
