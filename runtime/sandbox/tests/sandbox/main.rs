//! The sandbox, with carts written in WAT.

mod abi;
mod bad_carts;
mod snapshots;

use recre8_machine::{Machine, PowerOn};
use recre8_sandbox::{Sandbox, WasmCart};
use recre8_seeded::seeded;

/// A cart from what goes before its memory, and the body of its `update`.
fn cart(declarations: &str, update: &str) -> Vec<u8> {
    let exports = format!(
        r#"(func $update (export "recre8_update") {update}) (func (export "recre8_draw"))"#
    );
    wat::parse_str(format!(r#"(module {declarations} (memory (export "memory") 1) {exports})"#))
        .unwrap()
}

fn import(name: &str, signature: &str) -> String {
    format!(r#"(import "recre8_v1" "host_{name}" (func ${name} {signature}))"#)
}

fn boot(wasm: &[u8]) -> Machine<Sandbox> {
    Machine::power_on(Sandbox::new(&WasmCart::load(wasm).unwrap()), &PowerOn::default())
}
