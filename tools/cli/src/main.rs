//! The `recre8` command.

mod args;
mod bundled;
mod run;
mod source;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    let outcome = match args.command {
        None => run::launcher(&args.window),
        Some(Command::Run(run)) => run::cart(&run),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            if !error.is::<terminal::AlreadyReported>() {
                terminal::error(format_args!("{error:#}"));
            }
            ExitCode::FAILURE
        }
    }
}
