//! An author's names, as Rust's.

use std::path::Path;

/// A name in upper case, which is never a keyword, and in ASCII, which any keyboard can type.
pub fn identifier(name: &str) -> Option<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in deunicode::deunicode_with_tofu(name, " ").chars() {
        if previous.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_uppercase() } else { ' ' });
        previous = letter;
    }
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let prefix = if words.first()?.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
    Some(format!("{prefix}{}", words.join("_")))
}

/// An [`identifier`] as the name of a field or a module. A keyword gets a `_` after it.
pub fn snake_case(identifier: &str) -> String {
    const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
        else enum extern false final fn for gen if impl in let loop macro match mod move mut \
        override priv pub ref return self static struct super trait true try type typeof unsafe \
        unsized use virtual where while yield";
    let name = identifier.to_ascii_lowercase();
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { name + "_" } else { name }
}

/// An [`identifier`] as the name of a type or a variant.
pub fn camel_case(identifier: &str) -> String {
    let mut name = String::new();
    for word in identifier.split('_').filter(|word| !word.is_empty()) {
        // It keeps `A_1` apart from `A1`, and `A_B` from `AB`.
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            name.push('_');
        }
        name += &word[..1];
        name += &word[1..].to_ascii_lowercase();
    }
    if name == "Self" { name + "_" } else { name }
}

/// `name`, or the first of `name_2`, `name_3` and so on that is free.
pub fn numbered(name: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while !is_free(&candidate) {
        number += 1;
        candidate = format!("{name}_{number}");
    }
    candidate
}

/// A file's name without its folder or its ending.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Whether `name` means `file`, with or without its ending and its folders.
pub fn is_name_of(name: &str, file: &Path) -> bool {
    file.ends_with(name)
        || file.with_extension("").ends_with(name)
        || identifier(name) == identifier(&stem(file))
}

/// A key that sorts `2` before `10`, and the same on every system.
pub fn natural_order(name: &str) -> String {
    let characters: Vec<char> = name.to_lowercase().replace('\\', "/").chars().collect();
    characters
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(|run| {
            let width = if run[0].is_ascii_digit() { 12 } else { 0 };
            format!("{:0>width$}", String::from_iter(run))
        })
        .collect()
}
