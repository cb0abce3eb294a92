//! The cost of searching a maze of 256x256 cells, as wasm. It fails if a search of the maze takes over a tick.

use anyhow::{Context, Result, ensure};
use recre8::{Button, DT};
use recre8_bench::{build_wasm, time};
use recre8_machine::{Input, Machine, PowerOn};
use recre8_sandbox::{Sandbox, WasmCart};

/// Each search of `carts/maze`, its button, and whether it must fit in a tick.
const SEARCHES: [(&str, Button, bool); 4] = [
    ("a path across a maze", Button::A, true),
    ("the same, with costs from 1 to 9", Button::B, true),
    ("the distances of all of that maze", Button::Y, true),
    ("a path over 128x128 open, with diagonals", Button::X, false),
];

const SETTING_UP_TICKS: usize = 3;

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "times mean nothing in a debug build; add --release");
    let cart = WasmCart::load(&build_wasm("maze", true, &[])?)?;
    let mut machine = Machine::power_on(Sandbox::new(&cart), &PowerOn::default());
    for _ in 0..SETTING_UP_TICKS {
        machine.tick(Input::NONE)?;
    }
    let mut all_fit = true;
    for (name, button, must_fit) in SEARCHES {
        let input = Input::from(button);
        machine.take_log();
        machine.tick(input)?;
        let found = machine.take_log().concat();
        let budget = 100.0 * machine.budget_used().context("the cart has no budget")?;
        let tick = time(|| machine.tick(input).expect("the cart keeps running"));
        println!("{name:<42}{tick:>9.2?}{budget:>6.1}% of the budget, {found}");
        all_fit &= !must_fit || tick.as_secs_f32() <= DT;
    }
    ensure!(all_fit, "a search of the maze took over a tick");
    Ok(())
}
