//! Cargo turns a feature on for a whole build, so none of the SDK's may break another crate in it.

use crate::carts;
use crate::projects::cargo;
use crate::support::Scratch;

#[test]
fn a_cart_without_the_test_crate_shares_a_workspace_with_one_that_has_it() {
    let scratch = Scratch::new();
    scratch.plant("tested", carts::DIFFERS);
    let manifest = scratch.text("tested/Cargo.toml") + "members = [\"untested\"]\n";
    scratch.write("tested/Cargo.toml", manifest);
    scratch.write("tested/untested/src/lib.rs", scratch.text("tested/src/lib.rs"));
    scratch.write(
        "tested/untested/Cargo.toml",
        "package = { name = 'untested', edition = '2024' }\ndependencies.recre8.path = '../sdk/recre8'",
    );
    let report = cargo(&scratch, "tested", "test --workspace --lib").succeeds().stdout;
    assert!(report.contains("running 1 test") && report.contains("running 0 tests"), "{report}");
}

#[test]
fn a_cart_plays_the_same_as_wasm_with_the_host_feature_on() {
    let scratch = Scratch::new();
    scratch.new_project("hosted", "--template platformer");
    let manifest = scratch.text("hosted/Cargo.toml");
    let with_host = manifest.replace("\"sdk/recre8\"", "\"sdk/recre8\", features = [\"host\"]");
    assert_ne!(with_host, manifest);
    scratch.write("hosted/Cargo.toml", with_host);
    assert!(scratch.run("test hosted").succeeds().stdout.contains("the same as wasm"));
}
