//! The half that runs in the worker.

mod calls;
mod cart;
mod console;
mod requests;
mod worker;
