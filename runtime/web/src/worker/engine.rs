//! What `worker.js` does for the runtime.

#![allow(unsafe_code, reason = "the wasm boundary")]

use std::cell::RefCell;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    fn post(kind: *const u8, kind_length: usize, bytes: *const u8, length: usize);
    safe fn boot_cart() -> bool;
    safe fn tick_cart() -> bool;
    fn copy_from_cart(address: u32, into: *mut u8, length: usize) -> bool;
    fn copy_to_cart(address: u32, from: *const u8, length: usize);
}

thread_local! {
    static PARTS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for bytes that the worker has for the runtime. It fills them before its next call.
#[unsafe(no_mangle)]
extern "C" fn add_part(length: usize) -> *mut u8 {
    PARTS.with_borrow_mut(|parts| parts.push_mut(vec![0; length]).as_mut_ptr())
}

/// The parts that the worker has added since this was last called.
pub fn take_parts<const COUNT: usize>() -> [Vec<u8>; COUNT] {
    let mut parts = PARTS.take().into_iter();
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}

/// Sends the page a report. `Report` in `runtime.js` lists the kinds.
pub fn report(kind: &str, bytes: impl AsRef<[u8]>) {
    let bytes = bytes.as_ref();
    // SAFETY: the worker only reads the two slices, during the call.
    unsafe { post(kind.as_ptr(), kind.len(), bytes.as_ptr(), bytes.len()) }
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
