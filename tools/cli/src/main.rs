//! The `recre8` command.

mod args;
mod build;
mod bundled;
mod embedded;
mod fuzz;
mod gif;
mod inspect;
mod kit;
mod label;
mod manifest;
mod native_tests;
mod new;
mod project;
mod run;
mod source;
mod terminal;
mod test;
mod tree;
mod web;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Args, Command};

fn main() -> ExitCode {
    let args = Args::parse();
    let outcome = match args.command {
        None => run::launcher(&args.window, args.carts.as_deref()),
        Some(Command::Run(run)) => run::cart(&run),
        Some(Command::New(new)) => new::new(&new),
        Some(Command::Build(build)) => build::build(&build),
        Some(Command::Unpack { cartridge, folder }) => build::unpack(&cartridge, &folder),
        Some(Command::Test { folder, bless }) => test::test(&folder, bless),
        Some(Command::Fuzz(fuzz)) => fuzz::fuzz(&fuzz),
        Some(Command::Inspect { file, json }) => inspect::inspect(&file, json),
        Some(Command::Site { carts, folder }) => web::site(&carts, &folder),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "recre8", &mut script);
            terminal::output(String::from_utf8_lossy(&script));
            Ok(())
        }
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
