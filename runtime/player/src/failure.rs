//! Printing a failure once.

use std::fmt;
use std::process::ExitCode;

use anyhow::Result;
use recre8_files::terminal;

/// A failure whose cause has been printed, so that only the exit status is left to give.
#[derive(Debug)]
pub struct AlreadyReported;

impl fmt::Display for AlreadyReported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("see above")
    }
}

impl std::error::Error for AlreadyReported {}

/// Prints a failure, unless that has been done.
pub fn report(error: &anyhow::Error) {
    if !error.is::<AlreadyReported>() {
        terminal::error(format_args!("{error:#}"));
    }
}

/// Prints a program's failure, unless that has been done, and gives its exit status.
pub fn exit_code(outcome: Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    report(&error);
    ExitCode::FAILURE
}
