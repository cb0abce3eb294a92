//! The instance that runs in the worker.

mod calls;
mod cart;
mod console;
mod engine;
mod playback;
mod requests;
