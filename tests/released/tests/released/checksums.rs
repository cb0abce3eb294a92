use std::collections::BTreeSet;
use std::fs;

use sha2::{Digest, Sha256};

use crate::{files_under, repository};

#[test]
fn no_fixture_has_been_edited_removed_or_left_unlisted() {
    let folder = repository().join("tests/fixtures");
    let mut listed = BTreeSet::new();
    for line in fs::read_to_string(folder.join("SHA256SUMS")).unwrap().lines() {
        let (sum, name) = line.split_once("  ").unwrap();
        let is_whole = fs::read(folder.join(name))
            .is_ok_and(|bytes| format!("{:x}", Sha256::digest(bytes)) == sum);
        assert!(is_whole, "tests/fixtures/{name} is not as it was released; restore it from git");
        assert!(listed.insert(folder.join(name)), "{name} is listed twice");
    }
    for file in files_under(&folder).iter().filter(|file| file.parent() != Some(&folder)) {
        assert!(listed.contains(file), "add {} to tests/fixtures/SHA256SUMS", file.display());
    }
}
