//! The `recre8` command.

fn main() -> std::process::ExitCode {
    recre8_cli::main()
}
