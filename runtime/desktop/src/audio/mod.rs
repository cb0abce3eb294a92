//! Sound output. The tick makes the samples, and the device only drains a queue of them.

mod device;
mod drain;
mod gate;
mod keeper;
mod pacer;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use recre8::TICKS_PER_SECOND;
use recre8_machine::SAMPLE_RATE;
use rtrb::Producer;

use gate::{Gate, RAMP_STEP};
use keeper::{Event, Keeper, Open, Signal};

/// How often a missing device is looked for.
const RETRY: Duration = Duration::from_secs(2);
/// The longest that closing waits for the last samples, should the device hang.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(300);

/// The computer's sound device, whichever that is at the moment.
///
/// ```no_run
/// let mut speaker = recre8_desktop::Speaker::open();
/// # let samples = [0; 367];
/// // On every tick:
/// speaker.play(&samples);
/// if let Some(notice) = speaker.take_notice() {
///     eprintln!("{notice}");
/// }
/// ```
pub struct Speaker {
    feed: Feed,
    queue: Option<Producer<f32>>,
    notice: Option<String>,
    events: Receiver<Event>,
    signals: Sender<Signal>,
}

impl Speaker {
    /// Returns at once, and opens the device in the background. While there is none, the speaker is
    /// silent and keeps looking.
    #[must_use]
    pub fn open() -> Self {
        Self::open_with(Box::new(device::open), RETRY)
    }

    fn open_with(open: Open, retry: Duration) -> Self {
        let (tell, events) = mpsc::channel();
        let (signals, inbox) = mpsc::channel();
        let keeper = Keeper { open, retry, events: tell, signals: signals.clone(), inbox };
        let thread = thread::Builder::new().name("speaker".into()).spawn(|| keeper.run());
        let notice = thread.err().map(|error| format!("there is no sound: {error}"));
        Self { feed: Feed::default(), queue: None, notice, events, signals }
    }

    /// Queues one tick of sound. Call it on every tick of the window, with no samples while the
    /// game stands still: the sound fades out and in again without a click.
    pub fn play(&mut self, samples: &[i16]) {
        self.read_events();
        if let Some(queue) = &mut self.queue {
            self.feed.push(samples, queue);
        }
    }

    /// Sets the volume, from 0 to 1. It starts at 1.
    pub fn set_volume(&mut self, volume: f32) {
        self.feed.volume = if volume > 0.0 { volume.min(1.0) } else { 0.0 };
    }

    /// Why there is no sound, as one line. It is given once each time that the sound goes.
    pub fn take_notice(&mut self) -> Option<String> {
        self.read_events();
        self.notice.take()
    }

    /// Whether a device is open now.
    #[doc(hidden)]
    pub fn has_device(&mut self) -> bool {
        self.read_events();
        self.queue.is_some()
    }

    fn read_events(&mut self) {
        for event in self.events.try_iter() {
            match event {
                Event::Opened(queue) => self.queue = Some(queue),
                Event::Silent(notice) => (self.queue, self.notice) = (None, Some(notice)),
            }
        }
    }
}

impl Drop for Speaker {
    /// Waits for the queue to play out, because cutting it off would click.
    fn drop(&mut self) {
        self.play(&[]);
        if self.signals.send(Signal::Close).is_ok() && self.queue.is_some() {
            while self.events.recv_timeout(CLOSE_TIMEOUT).is_ok() {}
        }
    }
}

/// The tick's end of the queue.
struct Feed {
    gate: Gate,
    volume: f32,
    /// Follows `volume` smoothly.
    gain: f32,
    odd_tick: bool,
}

impl Default for Feed {
    fn default() -> Self {
        Self { gate: Gate::default(), volume: 1.0, gain: 0.0, odd_tick: false }
    }
}

impl Feed {
    /// A tick with no samples is queued as silence, so the delay stays the same across a pause.
    fn push(&mut self, samples: &[i16], queue: &mut Producer<f32>) {
        self.odd_tick = !self.odd_tick;
        let length = match samples.len() {
            0 => (SAMPLE_RATE / TICKS_PER_SECOND) as usize + usize::from(self.odd_tick),
            length => length,
        };
        for at in 0..length {
            self.gain += (self.volume - self.gain).clamp(-RAMP_STEP, RAMP_STEP);
            let sample = self.gate.next(samples.get(at).map(|&level| f32::from(level) / 32_768.0));
            // It is full only while the device is stalled, which skips ahead when it resumes.
            let _ = queue.push(sample * self.gain);
        }
    }
}
