//! Bytes between the runtime and JavaScript. `bridge.js` has the other side.
//!
//! A request is an export, whose text and bytes are added as parts before it is called. What goes the
//! other way is a report.

#![allow(unsafe_code, reason = "the wasm boundary")]

use std::cell::RefCell;

#[link(wasm_import_module = "bridge")]
unsafe extern "C" {
    fn post(kind: *const u8, kind_length: usize, bytes: *const u8, length: usize);
}

thread_local! {
    static PARTS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for bytes that JavaScript has for the runtime. It fills them before its next call.
#[unsafe(no_mangle)]
extern "C" fn add_part(length: usize) -> *mut u8 {
    PARTS.with_borrow_mut(|parts| parts.push_mut(vec![0; length]).as_mut_ptr())
}

/// The parts that JavaScript has added since this was last called.
pub fn take_parts<const COUNT: usize>() -> [Vec<u8>; COUNT] {
    let mut parts = PARTS.take().into_iter();
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}

/// The same, for parts that are text.
pub fn take_texts<const COUNT: usize>() -> [String; COUNT] {
    take_parts().map(|part| String::from_utf8_lossy(&part).into())
}

/// Sends a report. `front.js` and `console.js` list the kinds.
pub fn report(kind: &str, bytes: impl AsRef<[u8]>) {
    let bytes = bytes.as_ref();
    // SAFETY: JavaScript only reads the two slices, during the call.
    unsafe { post(kind.as_ptr(), kind.len(), bytes.as_ptr(), bytes.len()) }
}
