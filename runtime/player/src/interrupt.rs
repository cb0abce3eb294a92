//! Ctrl-C ends a run in the ordinary way, so that its files are written.

use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

pub fn catch() {
    // Without the handler Ctrl-C still ends the run, only abruptly.
    let _ = ctrlc::set_handler(|| {
        // The second is for a native cart that is stuck in a loop.
        if REQUESTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
