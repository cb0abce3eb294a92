//! Programs for Windows, on a display of the test's own.

use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crate::support::Ran;
use crate::support::display::{Display, MONITOR, Window};
use crate::support::shot::Shot;

/// All programs in one Wine share a desktop, which is on the display of the first. So tests take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Wine {
    pub display: Display,
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    pub fn start() -> Self {
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        setting("WINEPREFIX");
        Ran::of(Command::new("wineserver").arg("--wait")).succeeds();
        Self { display: Display::with_window_manager(), _turn: turn }
    }

    /// `program` with arguments split at spaces. The user's folders are in the display's home.
    pub fn command(&self, program: &Path, arguments: &str) -> Command {
        let mut command = self.display.command("wine");
        command.arg(program).args(arguments.split_whitespace());
        // Wine keeps variables that start with XDG_ to itself, unless they are marked.
        for (variable, folder) in [("WINEXDG_DATA_HOME", "data"), ("WINEXDG_CONFIG_HOME", "config")]
        {
            let path = format!("Z:{}", self.display.path(folder).display()).replace('/', "\\");
            command.env(variable, &path).env(&variable["WINE".len()..], &path);
        }
        command
    }

    /// The `recre8` command for Windows.
    pub fn recre8(&self, arguments: &str) -> Command {
        self.command(setting("RECRE8_FOR_WINDOWS").as_ref(), arguments)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.recre8(arguments))
    }

    /// The `recre8` command for Linux, in the same folder.
    pub fn run_on_linux(&self, arguments: &str) -> Ran {
        Ran::of(self.display.command(env!("CARGO_BIN_EXE_recre8")).args(arguments.split(' ')))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.display.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.display.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }
}

fn setting(name: &str) -> String {
    std::env::var(name)
        .unwrap_or_else(|_| panic!("{name} is not set; run `tools/check everywhere`"))
}

/// Presses Alt+Enter, and waits until the window has the monitor's size.
///
/// On a busy machine, Wine may take the frame off and then lose the new size to the window manager's
/// news of the old one. Only a window that has changed in that way gets another try.
pub fn enter_fullscreen(display: &Display, window: &Window) {
    const TRIES: usize = 4;
    const SETTLING: Duration = Duration::from_secs(10);
    let toggle = || {
        let before = window.wait_for("a picture", |_| true).size();
        display.xdotool("key alt+Return");
        window.wait_for("Alt+Enter to change the window", |shot| shot.size() != before);
    };
    for _ in 0..TRIES {
        toggle();
        let start = Instant::now();
        let has_settled = |shot: &Shot| shot.size() == MONITOR || start.elapsed() > SETTLING;
        if window.wait_for("fullscreen", has_settled).size() == MONITOR {
            return;
        }
        toggle();
    }
    panic!("the window did not fill the monitor in {TRIES} tries");
}
