//! The calls that led to a native cart's panic.

use std::backtrace::Backtrace;

use crate::{Call, Place};

/// The calls from here out to the console, as far as the program has debug information. Call it in the
/// panic hook.
pub(crate) fn capture() -> Vec<Call> {
    // Stable Rust gives a backtrace only as text.
    read(&Backtrace::force_capture().to_string())
}

/// Each call is a line such as `  7: game::update`. If its crate has debug information, the next is one such
/// as `    at ./src/lib.rs:12:5`.
fn read(text: &str) -> Vec<Call> {
    let lines: Vec<&str> = text.lines().map(str::trim).chain([""]).collect();
    let calls: Vec<(&str, Option<Place>)> = lines
        .windows(2)
        .filter(|pair| !pair[0].starts_with("at "))
        .map(|pair| (pair[0].split_once(": ").map_or(pair[0], |(_, name)| name), place(pair[1])))
        .collect();
    // The innermost calls are the panic hook's, which show how the console's own files are named here.
    let console = calls.iter().find_map(|(_, at)| at.as_ref()?.file.strip_suffix("_backtrace.rs"));
    // Debug information shortens the names of functions, and without it there are no files.
    let is_console = |(function, at): &&(&str, Option<Place>)| match at.as_ref().zip(console) {
        Some((at, start)) => at.file.starts_with(start),
        None => function.contains("recre8_machine::native"),
    };
    let outer = calls.iter().skip_while(|call| !is_console(call)).skip_while(is_console);
    let carts = outer.take_while(|call| !is_console(call));
    carts.filter_map(|(function, at)| Some(Call::new(function, at.clone()?))).collect()
}

fn place(line: &str) -> Option<Place> {
    let (file, line) = line.strip_prefix("at ")?.rsplit_once(':')?.0.rsplit_once(':')?;
    let file = file.strip_prefix("./").or(file.strip_prefix(".\\")).unwrap_or(file);
    Some(Place { file: file.into(), line: line.parse().ok()? })
}
