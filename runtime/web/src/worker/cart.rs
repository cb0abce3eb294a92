//! The cart as the browser runs it.
//!
//! The only way to stop an endless loop is to end the worker, and the recording goes with it. So the
//! page is told of each power-on and each tick before the cart runs, and hands that journal to the next
//! worker, where a [`StandIn`] acts it out.

use recre8::host::Host;
use recre8_cartridge::Trap;
use recre8_machine::replay::{MAX_TICKS, Replay};
use recre8_machine::shell::TickControls;
use recre8_machine::{Crash, Hardware, PowerOn, Program, Start};

use super::{calls, engine};
use crate::bridge::report;
use crate::wire;

pub struct BrowserCart {
    /// Only for the journal: the hardware doesn't keep it.
    pub seed: u64,
}

impl Program for BrowserCart {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        let mut start = Start::from(PowerOn { seed: self.seed, save: hardware.save().into() });
        start.checkpoint = hardware.resumed().cloned();
        report("power_on", Replay::starting(start).to_string());
        calls::lend(hardware, || engine::boot().map_err(|trap| explain(&trap)))
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        let (mut controls, mut bytes) = (TickControls::default(), Vec::new());
        controls.input = hardware.tick_input().clone();
        wire::write_tick(&controls, &mut bytes);
        report("input", bytes);
        calls::lend(hardware, || engine::tick().map_err(|trap| explain(&trap)))
    }
}

/// The run that a `power_on` report and the `input` reports after it describe.
pub fn read_journal(start: &[u8], inputs: &[u8]) -> Replay {
    let mut journal: Replay = String::from_utf8_lossy(start).parse().unwrap_or_default();
    for controls in wire::read_ticks(inputs).take(MAX_TICKS) {
        journal.push(&controls.input);
    }
    journal
}

/// Each browser has its own words for a trap, so this looks for the ones that they share.
pub fn explain(trap: &str) -> Crash {
    let says = |words| trap.to_lowercase().contains(words);
    if says("call stack") || says("recursion") {
        Trap::StackOverflow.into()
    } else if says("out of bounds") {
        Trap::OutOfBounds.into()
    } else if says("unreachable") {
        Trap::AbortedOrOutOfMemory.into()
    } else {
        Crash::new(trap)
    }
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
