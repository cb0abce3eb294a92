//! The `recre8` command: arguments in, messages out. This library is only for the command and its tests.

mod args;
mod build;
pub mod bundled;
mod edit;
mod fuzz;
mod inspect;
mod listen;
mod new;
mod run;
mod site;
mod source;
mod test;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use recre8_files::terminal;

use args::{Args, Command};

/// The exit status that clap gives too.
const WRONG_CALL: u8 = 2;

/// Does what the command line asks.
pub fn main() -> ExitCode {
    let args = Args::parse();
    recre8_player::exit_code(match args.command {
        None => run::launcher(&args.window, args.carts.as_deref()),
        Some(Command::Run(run)) if listen::is_sound_file(&run.cart) => listen::listen(run),
        Some(Command::Run(run)) if run.would_never_end() => {
            terminal::error("--headless needs --frames N or --replay FILE, to know when to stop");
            return ExitCode::from(WRONG_CALL);
        }
        Some(Command::Run(run)) => run::cart(run),
        Some(Command::Edit { folder }) => edit::edit(&folder),
        Some(Command::New(new)) => new::new(&new),
        Some(Command::Build(build)) => match build.format() {
            Ok(format) => build::build(&build, format),
            Err(problem) => {
                let output = build.output.unwrap_or_default();
                terminal::error(format_args!("can't make {}: {problem}", output.display()));
                return ExitCode::from(WRONG_CALL);
            }
        },
        Some(Command::Unpack { cartridge, folder }) => build::unpack(&cartridge, &folder),
        Some(Command::Test { folder, bless }) => test::test(&folder, bless),
        Some(Command::Fuzz(fuzz)) => fuzz::fuzz(&fuzz),
        Some(Command::Inspect { file, json, picture }) => {
            inspect::inspect(&file, json, picture.as_deref())
        }
        Some(Command::Site { carts, folder, force }) => site::site(&carts, &folder, force),
        Some(Command::Licenses { package, target }) => {
            recre8_project::export::licenses::collect(&package, &target, &[]).map(terminal::output)
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "recre8", &mut script);
            terminal::output(String::from_utf8_lossy(&script));
            Ok(())
        }
    })
}
