//! The thread that takes a [`Player`]'s samples to the speaker. It sleeps while nothing plays.

use std::sync::{Arc, Mutex};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use recre8::TICKS_PER_SECOND;
use recre8_desktop::Speaker;

use super::player::Player;
use crate::threads::lock;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall than this, the ticks that were missed are not made up.
const MAX_LATE: Duration = Duration::from_millis(100);
/// How often it asks whether a device has come, while there is none.
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Shared {
    player: Player,
    /// Why nothing can be heard.
    silence: Option<String>,
    is_closed: bool,
}

/// A player, and the speaker that it plays on once it has been connected.
#[derive(Default)]
pub struct Playback {
    shared: Arc<Mutex<Shared>>,
    thread: Option<Thread>,
}

impl Playback {
    /// Opens the sound device, unless that has been done. `wake` is called when the device comes or goes.
    pub fn connect(&mut self, wake: impl Fn() + Send + 'static) {
        if self.thread.is_some() || self.silence().is_some() {
            return;
        }
        let shared = self.shared.clone();
        match thread::Builder::new().name("playback".into()).spawn(move || run(&shared, wake)) {
            Ok(handle) => self.thread = Some(handle.thread().clone()),
            Err(error) => lock(&self.shared).silence = Some(format!("there is no sound: {error}")),
        }
    }

    /// Looks at the player, or tells it what to play.
    pub fn with<T>(&self, act: impl FnOnce(&mut Player) -> T) -> T {
        let player = &mut lock(&self.shared).player;
        let (was_idle, result) = (player.is_idle(), act(player));
        if let Some(thread) = self.thread.as_ref().filter(|_| was_idle && !player.is_idle()) {
            thread.unpark();
        }
        result
    }

    /// Why nothing can be heard, if that is so.
    pub fn silence(&self) -> Option<String> {
        lock(&self.shared).silence.clone()
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        lock(&self.shared).is_closed = true;
        if let Some(thread) = &self.thread {
            thread.unpark();
        }
    }
}

fn run(shared: &Mutex<Shared>, wake: impl Fn()) {
    let mut speaker = Speaker::open();
    let mut due = Instant::now();
    loop {
        let mut state = lock(shared);
        if state.is_closed {
            return;
        }
        let (has_device, notice) = (speaker.has_device(), speaker.take_notice());
        let silence = notice.or_else(|| state.silence.clone()).filter(|_| !has_device);
        let has_changed = std::mem::replace(&mut state.silence, silence) != state.silence;
        let samples = (!state.player.is_idle()).then(|| state.player.tick());
        drop(state);
        if has_changed {
            wake();
        }
        match samples {
            Some(samples) => {
                speaker.play(&samples);
                let now = Instant::now();
                due = if now > due + MAX_LATE { now } else { due } + TICK;
                thread::sleep(due - now);
            }
            None if has_device => thread::park(),
            None => thread::park_timeout(BETWEEN_LOOKS),
        }
    }
}
