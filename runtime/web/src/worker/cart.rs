//! The cart as the browser runs it.
//!
//! The only way to stop an endless loop is to end the worker, and the recording goes with it. So the
//! page is told of each power-on and each tick before the cart runs, and hands that journal to the next
//! worker, where a [`StandIn`] acts it out.

use recre8::host::Host;
use recre8::{Buttons, MAX_PLAYERS};
use recre8_machine::replay::Replay;
use recre8_machine::{Crash, Hardware, Input, PowerOn, Program};

use super::{calls, worker};

/// The maximum that `recre8 build` declares in a cart's wasm.
pub const MEMORY_MEGABYTES: usize = 16;

pub struct BrowserCart {
    /// Only for the journal: the hardware doesn't keep it.
    pub seed: u64,
}

impl Program for BrowserCart {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        worker::report("power_on", [&self.seed.to_le_bytes(), hardware.save()].concat());
        calls::lend(hardware, || worker::boot().map_err(|trap| explain(&trap)))
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        worker::report("input", hardware.input().0.map(Buttons::bits));
        calls::lend(hardware, || worker::tick().map_err(|trap| explain(&trap)))
    }
}

/// Reads a seed and a save, as a `power_on` report has them.
pub fn read_power_on(bytes: &[u8]) -> PowerOn {
    let (seed, save) = bytes.split_first_chunk().unwrap_or((&[0; 8], &[]));
    PowerOn { seed: u64::from_le_bytes(*seed), save: save.into() }
}

/// Reads the pads, as an `input` report has them.
pub fn read_input(pads: [u8; MAX_PLAYERS]) -> Input {
    Input(pads.map(Buttons::from_bits))
}

/// Each browser has its own words for a trap, so this looks for the ones that they share.
pub fn explain(trap: &str) -> Crash {
    const STACK_ADVICE: &str = "look for endless recursion, and keep large arrays in a Vec";
    let says = |words| trap.to_lowercase().contains(words);
    Crash::new(if says("call stack") || says("recursion") {
        format!("stack overflow; {STACK_ADVICE}")
    } else if says("out of bounds") {
        format!(
            "it reached outside its memory, which in safe Rust is a stack overflow; {STACK_ADVICE}"
        )
    } else if says("unreachable") {
        format!("it aborted, as it does once its {MEMORY_MEGABYTES} MiB of memory are full")
    } else {
        trap.into()
    })
}

/// Takes the place of a cart whose worker was lost, and crashes on the same tick. It runs none of the
/// cart's code, so an hour of play takes a moment. From the next power-on it is the cart again.
pub struct StandIn {
    ticks: usize,
    last_save: Vec<u8>,
    crash: Option<Crash>,
    cart: BrowserCart,
}

impl StandIn {
    pub fn new(journal: &Replay, last_save: Vec<u8>, crash: Crash) -> Self {
        let cart = BrowserCart { seed: journal.start.seed };
        Self { ticks: journal.inputs.len(), last_save, crash: Some(crash), cart }
    }

    fn act(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        // Before the crash, since a session keeps nothing that a crashing tick saves.
        hardware.write_save(&self.last_save);
        if let Some(left) = self.ticks.checked_sub(1) {
            self.ticks = left;
            return Ok(());
        }
        self.crash.take().map_or(Ok(()), Err)
    }
}

impl Program for StandIn {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        if self.crash.is_some() { self.act(hardware) } else { self.cart.boot(hardware) }
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        if self.crash.is_some() { self.act(hardware) } else { self.cart.tick(hardware) }
    }
}
