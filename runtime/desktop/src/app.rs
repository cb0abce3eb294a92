use std::ops::ControlFlow;
use std::path::PathBuf;

use recre8_machine::Picture;
use recre8_machine::shell::Controls;

/// What runs in a window.
pub trait App {
    /// Advances by one tick. It is called 60 times a second, and `Break` closes the window.
    fn tick(&mut self, controls: Controls) -> ControlFlow<()>;

    /// What the window should show.
    fn picture(&self) -> Picture;

    /// The window's title, which may change at any tick.
    fn title(&self) -> String;

    /// Takes a file that was dropped on the window. Only [`Backend::Pixels`](crate::Backend::Pixels)
    /// can tell, and not under Wayland.
    fn file_dropped(&mut self, _path: PathBuf) {}
}
