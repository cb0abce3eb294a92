//! Names of files that Linux allows, and Windows or macOS doesn't.

use std::collections::BTreeSet;

const FORBIDDEN: [char; 6] = ['<', '>', '"', '|', '?', '*'];

/// Each of `paths` that not every system can hold beside the others, and a path that all can.
pub fn replacements<'a>(paths: &[&'a str]) -> Vec<(&'a str, String)> {
    let mut taken: BTreeSet<_> = paths.iter().map(|path| path.to_lowercase()).collect();
    let (mut seen, mut replacements) = (BTreeSet::new(), Vec::new());
    for &path in paths {
        if seen.insert(path.to_lowercase()) && !path.contains(FORBIDDEN) {
            continue;
        }
        let mut other = path.replace(FORBIDDEN, "_");
        let name = other.rfind('/').map_or(0, |slash| slash + 1);
        while !taken.insert(other.to_lowercase()) {
            other.insert(name, '_');
        }
        replacements.push((path, other));
    }
    replacements
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_must_is_renamed_and_never_onto_another_file() {
        let found =
            super::replacements(&["a/Hero.png", "a/hero.png", "why?/x", "why_/x", "b*", "ok"]);
        let expected = [("a/hero.png", "a/_hero.png"), ("why?/x", "why_/_x"), ("b*", "b_")];
        assert_eq!(found, expected.map(|(path, other)| (path, other.into())));
    }
}
