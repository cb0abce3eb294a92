//! Choosing a back end where windows come from an X11 or Wayland server, which may not be there.

use super::{WindowError, WindowOptions, WindowStats, x11};
use crate::App;

pub fn run(app: &mut dyn App, options: &WindowOptions) -> Result<WindowStats, WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(WindowError::NoDisplay);
    }
    #[cfg(feature = "pixels")]
    {
        use super::Backend;
        use super::portable::{self, gpu};

        match options.backend {
            Backend::Pixels => return portable::run(app, options, &[gpu::ANY]),
            // Without XWayland there is no minifb, and a software adapter is better than no window.
            Backend::Auto if !is_set("DISPLAY") => return portable::run(app, options, &[gpu::ANY]),
            Backend::Auto if may_have_gpu() => {
                match portable::run(app, options, &[gpu::HARDWARE]) {
                    Err(WindowError::Open { .. }) => {}
                    outcome => return outcome,
                }
            }
            Backend::Auto | Backend::Minifb => {}
        }
    }
    x11::run(app, options)
}

/// Asking the drivers loads the software ones too, which stay in memory. Linux can tell without,
/// unless the user has named a kind of driver.
#[cfg(feature = "pixels")]
fn may_have_gpu() -> bool {
    // A virtual machine's plain display has a card in this folder, but no render node.
    let mut nodes = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let devices = ["/dev/nvidiactl", "/dev/dxg", "/dev/mali0"];
    !cfg!(target_os = "linux")
        || std::env::var_os("WGPU_BACKEND").is_some()
        || nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || devices.iter().any(|device| std::path::Path::new(device).exists())
}
