//! The thread that owns the device, because opening one can take seconds.

use std::any::Any;
use std::sync::mpsc::{Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rtrb::Producer;

/// Long enough for the queue and the device's own buffer to empty.
const PLAY_OUT: Duration = Duration::from_millis(80);
/// A change of device comes as several signals in a row.
const SETTLE: Duration = Duration::from_millis(50);

/// A device that is playing its queue, for as long as `stream` lives.
pub struct Output {
    pub queue: Producer<f32>,
    pub stream: Box<dyn Any>,
}

/// Opens a device, which sends [`Signal::Failed`] if it stops working.
pub type Open = Box<dyn FnMut(&Sender<Signal>) -> Result<Output, String> + Send>;

/// To the keeper.
pub enum Signal {
    Failed(String),
    /// Nothing is wrong, but the stream must be opened again.
    Outdated,
    Close,
}

/// From the keeper.
pub enum Event {
    Opened(Producer<f32>),
    Silent(String),
}

pub struct Keeper {
    pub open: Open,
    pub retry: Duration,
    pub events: Sender<Event>,
    pub signals: Sender<Signal>,
    pub inbox: Receiver<Signal>,
}

impl Keeper {
    /// Keeps a device open until it is told to close.
    pub fn run(mut self) {
        let mut has_explained = false;
        loop {
            let cause = match (self.open)(&self.signals) {
                Ok(Output { queue, stream }) => {
                    let opened = Instant::now();
                    self.tell(Event::Opened(queue));
                    let cause = match self.inbox.recv() {
                        Ok(Signal::Failed(cause)) => cause,
                        Ok(Signal::Outdated) => {
                            drop(stream);
                            if self.closes_before(Instant::now() + SETTLE) {
                                return;
                            }
                            continue;
                        }
                        Ok(Signal::Close) | Err(_) => return thread::sleep(PLAY_OUT),
                    };
                    // A device that opens and fails over and over is explained only once.
                    has_explained &= opened.elapsed() < self.retry;
                    cause
                }
                Err(cause) => cause,
            };
            if !std::mem::replace(&mut has_explained, true) {
                self.tell(Event::Silent(format!(
                    "there is no sound, because {cause}; it will start when a device is ready"
                )));
            }
            if self.closes_before(Instant::now() + self.retry) {
                return;
            }
        }
    }

    fn tell(&self, event: Event) {
        // If the speaker is gone, its `Close` is waiting in the inbox.
        let _ = self.events.send(event);
    }

    /// Any failures that come meanwhile are the old stream's.
    fn closes_before(&self, deadline: Instant) -> bool {
        std::iter::from_fn(|| self.inbox.recv_timeout(deadline - Instant::now()).ok())
            .any(|signal| matches!(signal, Signal::Close))
    }
}
