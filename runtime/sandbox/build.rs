//! Tells the `recre8` command's build script where this crate's source is, for it to build exported games.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::metadata=source={}", std::env::var("CARGO_MANIFEST_DIR").unwrap_or_default());
}
