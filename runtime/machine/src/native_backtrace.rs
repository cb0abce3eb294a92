//! The calls that led to a native cart's panic.

use std::backtrace::Backtrace;

use crate::{Call, Place};

/// The calls from here out to the console, as far as the program has debug information. Call it in the
/// panic hook.
pub(crate) fn capture() -> Vec<Call> {
    // Stable Rust gives a backtrace only as text.
    read(&Backtrace::force_capture().to_string())
}

/// Each call is a line such as `  7: game::update`, and then one such as `    at ./src/lib.rs:12:5`.
fn read(text: &str) -> Vec<Call> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let call = |pair: &[&str]| {
        let function = pair[0].split_once(": ").map_or(pair[0], |(_, function)| function);
        let (file, line) = pair[1].strip_prefix("at ")?.rsplit_once(':')?.0.rsplit_once(':')?;
        let file = file.strip_prefix("./").or(file.strip_prefix(".\\")).unwrap_or(file);
        Some(Call::new(function, Place { file: file.into(), line: line.parse().ok()? }))
    };
    // The innermost calls are the panic hook's, which show how the console's own files are named here.
    let calls: Vec<Call> = lines.windows(2).filter_map(call).collect();
    let console = calls.iter().find_map(|call| call.place.file.strip_suffix("_backtrace.rs"));
    let is_console = |call: &&Call| console.is_some_and(|start| call.place.file.starts_with(start));
    let outer = calls.iter().skip_while(|call| !is_console(call)).skip_while(is_console);
    outer.take_while(|call| !is_console(call)).cloned().collect()
}
