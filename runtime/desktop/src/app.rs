use std::ops::ControlFlow;
use std::path::PathBuf;

use recre8_machine::shell::{Controls, KeyHelp, TickControls};
use recre8_machine::{InputMode, Picture};

/// What runs in a window.
pub trait App {
    /// Advances by one tick. It is called 60 times a second, and `Break` closes the window.
    fn tick(&mut self, controls: Controls) -> ControlFlow<()>;

    /// Like [`tick`](Self::tick), with the pointer and typed text too. The window calls only this, which
    /// by default calls `tick`.
    fn tick_with(&mut self, controls: &TickControls) -> ControlFlow<()> {
        self.tick(controls.to_controls())
    }

    /// Takes the names of the buttons that the players have: before the first tick, and again whenever
    /// they may have changed.
    fn keys_changed(&mut self, _help: KeyHelp) {}

    /// Whether keys should type, and whether the cursor should show. It is asked once the ticks that were due have run.
    fn input_mode(&self) -> InputMode {
        InputMode::default()
    }

    /// What the window should show.
    fn picture(&self) -> Picture;

    /// The window's title, which may change at any tick.
    fn title(&self) -> String;

    /// The window's icon, where the back end can show one. It is asked once.
    fn icon(&self) -> Option<Picture> {
        None
    }

    /// Takes a file that was dropped on the window. On Linux only
    /// [`Backend::Pixels`](crate::Backend::Pixels) can tell, and not under Wayland.
    fn file_dropped(&mut self, _path: PathBuf) {}

    /// The system is about to end the process, as after Cmd+Q on macOS. [`run`](crate::run) will not
    /// return, so this is the last chance to write files.
    fn terminating(&mut self) {}
}
