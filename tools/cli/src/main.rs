//! The `recre8` command.

fn main() {}
