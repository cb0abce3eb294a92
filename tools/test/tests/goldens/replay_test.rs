//! The test that `game!` writes, run as a process of its own so that it can be given an environment.

use std::cell::Cell;
use std::collections::HashSet;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;
use std::{env, fs};

use recre8::*;
use recre8_test::{Unrepeatable, assert_own_replays, assert_replays, check_rollback};
use tempfile::TempDir;

use crate::write_replay;

#[derive(Clone)]
struct Unordered(HashSet<u8>);

impl Game for Unordered {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, gfx: &mut Graphics) {
        for (x, &n) in self.0.iter().enumerate() {
            gfx.set_pixel(x, 0, Color::new(n));
        }
    }
}

fn unordered() -> Cart {
    Cart::cloneable(Unordered((0..99).collect()))
}

#[test]
#[ignore = "the subject of the tests here, which set its environment"]
fn subject() {
    assert_own_replays(if env::var_os("UNORDERED").is_some() { unordered } else { crate::cart });
}

/// A cart's folder, with one replay and no goldens.
pub fn project(replay: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Cargo.toml"), "").unwrap();
    write_replay(folder.path(), replay);
    folder
}

pub fn replay_test(folder: &Path, bless: &str) -> Command {
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["--ignored", "--exact", "replay_test::subject"]).env_remove("CI");
    test.env("CARGO_MANIFEST_DIR", folder).env("BLESS", bless);
    test
}

/// Runs `test`, and gives what it printed.
#[track_caller]
pub fn run(test: &mut Command, should_pass: bool) -> String {
    let output = test.output().unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), should_pass, "{report}");
    report
}

#[test]
fn it_plays_the_replays_of_the_folder_that_it_is_run_for_and_counts_them() {
    let cart = project("3");
    assert!(run(&mut replay_test(cart.path(), "false"), false).contains("BLESS=1"));
    assert!(run(&mut replay_test(cart.path(), "1"), true).contains("played 1 replay in"));
    fs::remove_dir_all(cart.path().join("tests")).unwrap();
    assert!(run(&mut replay_test(cart.path(), ""), true).contains("played 0 replays in"));
    let gone = cart.path().join("gone");
    assert!(run(&mut replay_test(&gone, ""), false).contains("no replay was played"));
}

#[test]
#[should_panic(expected = "no replay was played")]
fn a_folder_that_is_gone_is_not_one_without_replays() {
    assert_replays(crate::cart, "gone");
}

#[test]
fn a_game_that_differs_on_each_run_is_not_blessed_and_not_told_to_be() {
    let cart = project("3");
    for bless in ["0", "1"] {
        let report = run(replay_test(cart.path(), bless).env("UNORDERED", "1"), false);
        assert!(report.contains("frame 1 is the first that differs from one run"), "{report}");
        assert!(report.contains("`HashMap`") && !report.contains("BLESS"), "{report}");
    }
    assert!(!cart.path().join("tests/golden/walk.png").exists());
}

#[test]
fn state_that_clones_share_is_told_apart_from_chance() {
    #[derive(Clone, Default)]
    struct Sharing(Rc<Cell<u8>>);
    impl Game for Sharing {
        fn update(&mut self, _: &mut Context) {
            self.0.set(self.0.get() + 1);
        }

        fn draw(&self, gfx: &mut Graphics) {
            gfx.clear(Color::new(self.0.get()));
        }
    }
    let replay = "9".parse().unwrap();
    let found = check_rollback(|| Cart::cloneable(Sharing::default()), &replay).unwrap_err();
    assert!(found.to_string().contains("`Rc`") && !found.to_string().contains("not determ"));
    assert_eq!(check_rollback(|| Cart::new(Sharing::default()), &replay), Ok(()));
    let fresh_each_run = || Cart::new(Unordered((0..99).collect()));
    assert_eq!(check_rollback(fresh_each_run, &replay), Err(Unrepeatable::Rollback(1)));
}
