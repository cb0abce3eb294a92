//! The Recre8 console for a browser.
//!
//! Built for wasm, this crate is the runtime: the machine and its shell, in a worker. The browser's own
//! engine runs the cart, whose imports are the runtime's exports. Built for anything else, it has only
//! the page that `recre8 build` puts the two in.

#[cfg(not(target_arch = "wasm32"))]
mod page;
#[cfg(target_arch = "wasm32")]
mod runtime;

#[cfg(not(target_arch = "wasm32"))]
pub use page::page_template;
