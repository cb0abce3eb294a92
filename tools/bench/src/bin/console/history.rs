//! Rewinding and reloading `summit`, as wasm.

use std::alloc::System;
use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use recre8::TICKS_PER_SECOND;
use recre8_machine::replay::Replay;
use recre8_machine::{Input, Timeline};
use recre8_sandbox::{Sandbox, WasmCart};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use crate::command::Recre8;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const MINUTE: usize = 60 * TICKS_PER_SECOND as usize;

fn bytes_in_use() -> usize {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

pub fn report(recre8: &Recre8) -> Result<()> {
    let cart = WasmCart::load(&fs::read(recre8.path("summit.wasm"))?)?;
    let win: Replay = fs::read_to_string(recre8.cart("summit") + "/tests/win.replay")?.parse()?;
    let inputs = |minutes: usize| win.inputs.iter().copied().cycle().take(minutes * MINUTE);
    let played = |inputs: &mut dyn Iterator<Item = Input>| {
        let mut timeline = Timeline::new(Box::new(Sandbox::new(&cart)), win.start.clone());
        inputs.for_each(|input| timeline.play(input));
        timeline
    };

    let mut timeline = played(&mut inputs(10));
    let catch_up = |_| {
        let (start, end) = (Instant::now(), timeline.position());
        timeline.replace_program(Box::new(Sandbox::new(&cart)));
        timeline.seek(end);
        start.elapsed()
    };
    println!(
        "catching up on ten minutes of summit: {:.2?}",
        (0..3).map(catch_up).min().unwrap_or_default()
    );
    drop(timeline);

    let before = bytes_in_use();
    let mut timeline = played(&mut inputs(60));
    ensure!(timeline.machine().crash().is_none(), "summit crashed");
    println!("an hour's history: {:.1} MiB", (bytes_in_use() - before) as f64 / f64::from(1 << 20));

    // The dearest step is from a snapshot's own frame, to the tick furthest from the one before.
    let mut slowest = Duration::ZERO;
    for frame in (1..=timeline.end() / 600).rev().map(|tenth| tenth * 600) {
        timeline.seek(frame);
        let start = Instant::now();
        timeline.seek(frame - 1);
        slowest = slowest.max(start.elapsed());
    }
    println!("the slowest step back in that hour: {slowest:.1?}");
    Ok(())
}
