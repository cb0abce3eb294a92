//! The flags that an author gives rustc.
//!
//! Cargo takes them from only one of its sources, so adding ours through any would drop theirs, or the
//! other way round. They are read here as cargo would, and handed back together.

use std::path::Path;

use anyhow::{Context, Result};
use cargo_config2::Config;

use crate::TARGET;

/// The author's flags for the project in `folder`, less those that are meant for their own computer.
pub fn for_project(folder: &Path) -> Result<Vec<String>> {
    let read = || {
        Config::load_with_cwd(folder.canonicalize()?)?
            .rustflags(TARGET)
            .map_err(anyhow::Error::from)
    };
    let flags =
        read().with_context(|| format!("can't read cargo's settings for {}", folder.display()))?;
    Ok(without_native(flags.map(|flags| flags.flags).unwrap_or_default()))
}

fn without_native(flags: Vec<String>) -> Vec<String> {
    let (mut flags, mut kept) = (flags.into_iter(), Vec::new());
    while let Some(mut flag) = flags.next() {
        if flag == "-C" || flag == "--codegen" {
            flag = format!("-C{}", flags.next().unwrap_or_default());
        }
        if !flag.strip_prefix("-C").or(flag.strip_prefix("--codegen=")).is_some_and(is_native) {
            kept.push(flag);
        }
    }
    kept
}

fn is_native(option: &str) -> bool {
    let (name, value) = option.split_once('=').unwrap_or((option, ""));
    match name.replace('_', "-").as_str() {
        "link-arg" | "link-args" => !value.split_whitespace().all(suits_wasm_linker),
        "linker" | "linker-flavor" => !value.contains("wasm"),
        "target-cpu" => !["mvp", "generic", "lime1", "bleeding-edge"].contains(&value),
        "prefer-dynamic" | "relocation-model" | "split-debuginfo" => true,
        _ => false,
    }
}

/// The wasm linker's own options are long ones and `-z`. A C compiler's and MSVC's look different.
fn suits_wasm_linker(argument: &str) -> bool {
    let is_long = argument.starts_with("--") && !argument.starts_with("--ld-path");
    is_long || argument.starts_with("-z") || !argument.starts_with(['-', '/'])
}

#[cfg(test)]
mod tests {
    #[test]
    fn flags_for_the_authors_own_computer_are_dropped_and_the_rest_are_kept() {
        let kept = |flags: &str| {
            super::without_native(flags.split(' ').map(String::from).collect()).join(" ")
        };
        let native =
            "-C link-arg=-fuse-ld=mold -Clinker=clang -Ctarget-cpu=native -Clink-arg=/STACK:8";
        assert_eq!(kept(&format!("--cfg easy {native} -Awarnings")), "--cfg easy -Awarnings");
        assert_eq!(kept("-C link-arg=-zstack-size=9"), "-Clink-arg=-zstack-size=9");
    }
}
