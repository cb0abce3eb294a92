//! Games write `use recre8::*`, where a new name could clash with one of theirs.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use crate::{files_under, releases, repository};

/// The names of every release. A later one has only gained modules.
static RELEASED: LazyLock<String> = LazyLock::new(|| {
    releases()
        .iter()
        .map(|release| fs::read_to_string(release.join("api/glob.txt")).unwrap())
        .collect()
});

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"_*".contains(c)).filter(|word| !word.is_empty())
}

/// What a file of the SDK exports, but for new modules. Rustfmt puts those items at the margin.
fn exports(module: &str) -> Vec<String> {
    let folder = repository().join("sdk/src");
    let source = fs::read_to_string(folder.join(format!("{module}.rs"))).unwrap();
    let mut names = Vec::new();
    for item in format!("\n{source}").split("\npub ").skip(1) {
        if let Some(paths) = item.strip_prefix("use ") {
            for path in paths.split(';').next().unwrap().split(',') {
                match words(path).collect::<Vec<_>>()[..] {
                    [.., inner, "*"] => names.extend(exports(inner)),
                    [.., name] => names.push(name.to_owned()),
                    [] => {}
                }
            }
        } else if let Some(module) = item.strip_prefix("mod ") {
            let is_released = |name: &&str| RELEASED.lines().any(|line| line == *name);
            names.extend(words(module).next().filter(is_released).map(str::to_owned));
        } else {
            let keywords = ["const", "enum", "fn", "static", "struct", "trait", "type"];
            names.extend(words(item).find(|word| !keywords.contains(word)).map(str::to_owned));
        }
    }
    names
}

/// An exported macro is at the crate's root, wherever it is written.
fn macros() -> Vec<String> {
    let mut names = Vec::new();
    for file in files_under(&repository().join("sdk/src")) {
        for item in fs::read_to_string(file).unwrap().split("#[macro_export]").skip(1) {
            let mut from_keyword = words(item).skip_while(|&word| word != "macro_rules");
            names.extend(from_keyword.nth(1).map(str::to_owned));
        }
    }
    names
}

#[test]
fn a_glob_import_of_the_sdk_brings_in_no_new_name() {
    let today = [exports("lib"), macros()].concat();
    let today: BTreeSet<_> =
        today.iter().map(String::as_str).filter(|name| !name.starts_with("__")).collect();
    let released: BTreeSet<_> = RELEASED.lines().collect();
    let changed: Vec<_> = today.symmetric_difference(&released).collect();
    assert!(
        changed.is_empty(),
        "`use recre8::*` has gained or lost {changed:?}. Put a new item in a module of its own, \
         and start a hidden macro's name with two underscores"
    );
}
