//! The Recre8 console for a browser.
//!
//! Built for wasm, this crate is the runtime, of which a page makes two instances. The one in a worker is
//! the machine and its shell. The browser's own engine runs the cart, whose imports are that instance's
//! exports. The other, the front, stays in the page, where a cart that hangs can't stop it: it has the
//! keys, the pads, the clock and the save.
//!
//! Built for anything else, it has only the page that `recre8 build` puts the runtime and a cart in.

#[cfg(target_arch = "wasm32")]
mod bridge;
#[cfg(target_arch = "wasm32")]
mod front;
#[cfg(not(target_arch = "wasm32"))]
mod page;
#[cfg(any(test, target_arch = "wasm32"))]
mod save_text;
#[cfg(any(test, target_arch = "wasm32"))]
mod wire;
#[cfg(target_arch = "wasm32")]
mod worker;

#[cfg(not(target_arch = "wasm32"))]
pub use page::page_template;
