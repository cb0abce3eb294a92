//! Waiting for work without falling silent.

use std::io::IsTerminal;
use std::thread;
use std::time::{Duration, Instant};

use recre8_files::terminal;

/// Returns once `is_done`, and until then prints `progress` now and then.
pub fn wait_until(mut is_done: impl FnMut() -> bool, progress: impl Fn() -> String) {
    let interval = Duration::from_secs(if std::io::stderr().is_terminal() { 1 } else { 5 });
    let mut reported = Instant::now();
    while !is_done() {
        thread::sleep(Duration::from_millis(10));
        if reported.elapsed() >= interval {
            terminal::note(progress());
            reported = Instant::now();
        }
    }
}
