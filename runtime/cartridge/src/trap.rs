//! Why a wasm cart stopped, in words that its author can act on.

use recre8_machine::Crash;

use crate::limits::{MAX_MEMORY_BYTES, TICK_INSTRUCTIONS};

const MEMORY_MIB: usize = MAX_MEMORY_BYTES >> 20;
const STACK_ADVICE: &str = "look for endless recursion, and keep large arrays in a Vec";

/// A way in which an engine stops a cart. Each engine turns its own errors into these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Trap {
    /// It ran too many instructions in one tick.
    #[error(
        "it went over its budget of {} million instructions in one tick; look for an endless loop",
        TICK_INSTRUCTIONS / 1_000_000
    )]
    TooManyInstructions,
    /// It asked too much of the console in one tick.
    #[error(
        "it went over its budget for draw calls and other work of the console in one tick; look for an endless loop"
    )]
    TooMuchHostWork,
    /// An engine that can't count instructions gave up waiting for a tick.
    #[error("it took seconds over one tick, and was stopped; look for an endless loop")]
    TookTooLong,
    /// Its stack ran out.
    #[error("stack overflow; {STACK_ADVICE}")]
    StackOverflow,
    /// It read or wrote outside its memory.
    #[error(
        "it reached outside its memory, which in safe Rust is a stack overflow; {STACK_ADVICE}"
    )]
    OutOfBounds,
    /// It gave a host call a slice that is not all in its memory.
    #[error("it passed the console {length} bytes at address {address}, outside its own memory")]
    BadSlice {
        /// Where the slice starts.
        address: u32,
        /// Its length, in bytes.
        length: u32,
    },
    /// It tried to grow its memory past the limit.
    #[error("out of memory: a cart has {MEMORY_MIB} MiB; look for a collection that only grows")]
    OutOfMemory,
    /// Its memory is past the limit before it has run.
    #[error("out of memory: it asks for more than a cart's {MEMORY_MIB} MiB at the start")]
    TooLargeAtStart,
    /// It aborted, and its memory was not full.
    #[error("it aborted, by wasm's `unreachable`")]
    Aborted,
    /// It aborted, in an engine that can't tell whether its memory was full.
    #[error("it aborted, as it does once its {MEMORY_MIB} MiB of memory are full")]
    AbortedOrOutOfMemory,
}

impl From<Trap> for Crash {
    fn from(trap: Trap) -> Self {
        let mut crash = Self::new(trap.to_string());
        crash.is_over_budget = trap == Trap::TooManyInstructions;
        crash
    }
}
