//! Which [`Trap`] an error of wasmi's is.

use recre8_cartridge::Trap;
use recre8_machine::Crash;
use wasmi::errors::{ErrorKind, InstantiationError};
use wasmi::{Error, TrapCode};

/// `stack_ran_out` says that the cart's own stack pointer has left its memory.
pub(crate) fn explain(error: &Error, stack_ran_out: bool) -> Crash {
    let trap = match error.as_trap_code() {
        Some(TrapCode::OutOfFuel) => Trap::TooManyInstructions,
        Some(TrapCode::StackOverflow) => Trap::StackOverflow,
        Some(TrapCode::MemoryOutOfBounds) if stack_ran_out => Trap::StackOverflow,
        Some(TrapCode::MemoryOutOfBounds) => Trap::OutOfBounds,
        Some(TrapCode::GrowthOperationLimited | TrapCode::OutOfSystemMemory) => Trap::OutOfMemory,
        Some(TrapCode::UnreachableCodeReached) => Trap::Aborted,
        _ => match error.kind() {
            ErrorKind::Instantiation(InstantiationError::FailedToInstantiateMemory(_)) => {
                Trap::TooLargeAtStart
            }
            _ => return Crash::new(error.to_string()),
        },
    };
    trap.into()
}

/// The error with which a host call stops the cart.
#[cold]
pub(crate) fn raise(trap: Trap) -> Error {
    Error::new(trap.to_string())
}
