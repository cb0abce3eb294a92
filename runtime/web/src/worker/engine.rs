//! The browser's own wasm engine, which runs the cart. `worker.js` has the other side.

#![allow(unsafe_code, reason = "the wasm boundary")]

use crate::bridge::take_parts;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn boot_cart() -> bool;
    safe fn tick_cart() -> bool;
    fn copy_from_cart(address: u32, into: *mut u8, length: usize) -> bool;
    fn copy_to_cart(address: u32, from: *const u8, length: usize);
}

/// Makes a new instance of the cart and boots it. An error is the browser's words for a trap.
pub fn boot() -> Result<(), String> {
    outcome(boot_cart())
}

/// Runs the cart's `update`, then its `draw`. An error is the browser's words for a trap.
pub fn tick() -> Result<(), String> {
    outcome(tick_cart())
}

fn outcome(has_finished: bool) -> Result<(), String> {
    let [trap] = take_parts();
    if has_finished { Ok(()) } else { Err(String::from_utf8_lossy(&trap).into()) }
}

/// A copy of some of the cart's memory, if it has all of those bytes.
pub fn read_cart(address: u32, length: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length];
    // SAFETY: the worker writes at most `length` bytes, during the call.
    unsafe { copy_from_cart(address, bytes.as_mut_ptr(), length) }.then_some(bytes)
}

/// Replaces bytes that [`read_cart`] gave.
pub fn write_cart(address: u32, bytes: &[u8]) {
    // SAFETY: the worker only reads the slice, during the call.
    unsafe { copy_to_cart(address, bytes.as_ptr(), bytes.len()) }
}
