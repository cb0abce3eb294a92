//! Why a cart stopped, in words that its author can act on.

use recre8_machine::Crash;
use wasmi::errors::{ErrorKind, InstantiationError};
use wasmi::{Error, TrapCode};

use crate::limits::{MAX_MEMORY_BYTES, TICK_INSTRUCTIONS};

/// `stack_ran_out` says that the cart's own stack pointer has left its memory.
pub(crate) fn explain(error: &Error, stack_ran_out: bool) -> Crash {
    const STACK_ADVICE: &str = "look for endless recursion, and keep large arrays in a Vec";
    let megabytes = MAX_MEMORY_BYTES >> 20;
    Crash::new(match error.as_trap_code() {
        Some(TrapCode::OutOfFuel) => format!(
            "it went over its budget of {} million instructions in one tick; look for an endless loop",
            TICK_INSTRUCTIONS / 1_000_000
        ),
        Some(TrapCode::StackOverflow) => format!("stack overflow; {STACK_ADVICE}"),
        Some(TrapCode::MemoryOutOfBounds) if stack_ran_out => {
            format!("stack overflow; {STACK_ADVICE}")
        }
        Some(TrapCode::MemoryOutOfBounds) => {
            format!(
                "it reached outside its memory, which in safe Rust is a stack overflow; {STACK_ADVICE}"
            )
        }
        Some(TrapCode::GrowthOperationLimited | TrapCode::OutOfSystemMemory) => {
            format!(
                "out of memory: a cart has {megabytes} MiB; look for a collection that only grows"
            )
        }
        Some(TrapCode::UnreachableCodeReached) => "it aborted, by wasm's `unreachable`".into(),
        _ => match error.kind() {
            ErrorKind::Instantiation(InstantiationError::FailedToInstantiateMemory(_)) => {
                format!(
                    "out of memory: it asks for more than a cart's {megabytes} MiB at the start"
                )
            }
            _ => error.to_string(),
        },
    })
}
