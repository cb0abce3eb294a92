//! The golden tests themselves: that they fail when they should, and what they say.

mod checkpoints;
mod exchange;
mod particles;
mod pointing;
mod replay_test;
mod sound;

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::Command;

use recre8::*;
use recre8_machine::Native;
use recre8_test::*;

/// A adds one pixel, B changes the display palette, X beeps and Y panics.
#[derive(Default)]
struct Subject {
    held: Buttons,
    presses: u32,
}

impl Game for Subject {
    fn update(&mut self, ctx: &mut Context) {
        self.held = ctx.buttons_down();
        self.presses += u32::from(ctx.just_pressed(Button::A));
        if ctx.just_pressed(Button::X) {
            ctx.play_tone(Tone::new(440.0, 0.1));
        }
        assert!(!ctx.is_down(Button::Y), "boom");
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.reset();
        gfx.clear(Color::DARK_BLUE);
        if self.held.contains(Button::A) {
            gfx.set_pixel(40, 50, Color::RED);
        }
        if self.held.contains(Button::B) {
            gfx.display_color(Color::DARK_BLUE, Color::BLUE);
        }
    }
}

game!(Subject::default());

/// The report of `assert_screen` after a tick of `held`, or nothing if it passes.
fn report(cart: &Path, mode: Mode, held: impl Into<Input>) -> String {
    let mut console = Console::boot(Subject::default()).with_goldens(Goldens::new(cart, mode));
    console.hold(held, 1);
    let outcome = catch_unwind(AssertUnwindSafe(|| console.assert_screen("shot").frame()));
    outcome.err().map(|panic| *panic.downcast::<String>().unwrap()).unwrap_or_default()
}

fn blessed() -> tempfile::TempDir {
    let cart = tempfile::tempdir().unwrap();
    assert_eq!(report(cart.path(), Mode::Bless, Input::NONE), "");
    cart
}

fn replay_report(cart: &Path, mode: Mode) -> String {
    let path = cart.join("tests/walk.replay");
    let outcome = check_replay(Native::new(self::cart), &path, &Goldens::new(cart, mode), |_| {});
    outcome.err().map(|failure| failure.to_string()).unwrap_or_default()
}

fn write_replay(cart: &Path, text: &str) {
    recre8_files::write_atomic(&cart.join("tests/walk.replay"), text.as_bytes()).unwrap();
}

#[test]
fn a_missing_golden_fails_and_is_not_written() {
    let cart = tempfile::tempdir().unwrap();
    let report = report(cart.path(), Mode::Check, Input::NONE);
    assert!(
        report.contains("shot.png is missing") && report.contains("BLESS=1 cargo test"),
        "{report}"
    );
    assert!(!cart.path().join("tests/golden/shot.png").exists());
}

#[test]
fn one_changed_pixel_fails_with_a_full_report_and_passing_clears_its_pictures() {
    let cart = blessed();
    let failure = report(cart.path(), Mode::Check, Button::A);
    let picture = cart.path().join("tests/golden/failed/shot.diff.png");
    for part in [
        "screen `shot` on frame 1",
        "1 pixel differs, within x 40..=40 and y 50..=50",
        " 50  11111     11811     ..#..",
        picture.to_str().unwrap(),
        "BLESS=1 cargo test -p recre8-test",
    ] {
        assert!(failure.contains(part), "{part:?} is missing from\n{failure}");
    }
    assert!(picture.exists());
    assert_eq!(report(cart.path(), Mode::Check, Input::NONE), "");
    assert!(!picture.exists());
}

#[test]
fn a_palette_change_fails() {
    assert!(report(blessed().path(), Mode::Check, Button::B).contains("16384 pixels differ"));
}

#[test]
fn a_large_difference_is_shown_as_a_few_rows_that_fit_a_terminal() {
    let failure = report(blessed().path(), Mode::Check, Button::B);
    let rows = Vec::from_iter(failure.lines().filter(|line| line.ends_with('#')));
    assert!(rows.len() == 8 && rows.iter().all(|row| row.len() <= 80), "{failure}");
}

#[test]
fn a_golden_is_compared_decoded() {
    let cart = blessed();
    let mut encoder = png::Encoder::new(
        fs::File::create(cart.path().join("tests/golden/shot.png")).unwrap(),
        128,
        128,
    );
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&[0x1d, 0x2b, 0x53].repeat(128 * 128))
        .unwrap();
    assert_eq!(report(cart.path(), Mode::Check, Input::NONE), "");
}

#[test]
#[ignore = "the subject of the test below, which sets its environment"]
fn subject_with_a_missing_golden() {
    Console::boot(Subject::default()).wait(1).assert_screen("shot");
}

#[test]
fn bless_accepts_unless_ci_is_set() {
    let cart = tempfile::tempdir().unwrap();
    let run = |ci: &str| {
        let mut test = Command::new(std::env::current_exe().unwrap());
        test.args(["--ignored", "subject_with_a_missing_golden"])
            .env("CARGO_MANIFEST_DIR", cart.path());
        let output = test.env("BLESS", "1").env("CI", ci).output().unwrap();
        (output.status.success(), cart.path().join("tests/golden/shot.png").exists())
    };
    assert_eq!([run("true"), run("1")], [(false, false); 2]);
    for unset in ["", "0", "false", "False"] {
        assert_eq!(run(unset), (true, true), "CI={unset}");
        fs::remove_dir_all(cart.path().join("tests")).unwrap();
    }
}

#[test]
fn a_replay_is_a_test_of_its_screens_or_else_of_its_last_frame() {
    let cart = blessed();
    write_replay(cart.path(), "3\nscreen shot");
    assert_eq!(replay_report(cart.path(), Mode::Check), "");
    write_replay(cart.path(), "3 a\nscreen shot");
    assert!(
        replay_report(cart.path(), Mode::Check)
            .contains("walk.replay: screen `shot` on frame 3 differs")
    );
    write_replay(cart.path(), "3 a");
    assert!(replay_report(cart.path(), Mode::Check).contains("walk.png is missing"));
    assert_eq!(unused_goldens(cart.path()), [cart.path().join("tests/golden/shot.png")]);
}

#[test]
fn blessing_a_replay_rewrites_only_its_hashes_and_never_accepts_a_crash() {
    let cart = tempfile::tempdir().unwrap();
    write_replay(cart.path(), "2  A # mine\nhash 0 # kept\n");
    assert!(replay_report(cart.path(), Mode::Check).contains("line 2: frame 2 differs"));
    assert_eq!([Mode::Bless, Mode::Check].map(|mode| replay_report(cart.path(), mode)), ["", ""]);
    let text = fs::read_to_string(cart.path().join("tests/walk.replay")).unwrap();
    assert!(text.starts_with("2  A # mine\nhash ") && text.ends_with(" # kept\n"), "{text}");

    write_replay(cart.path(), "2\n1 y");
    assert!(replay_report(cart.path(), Mode::Bless).contains("crashed on frame 3"));
}

#[test]
fn one_name_for_two_screens_or_two_sounds_is_never_blessed() {
    for (text, is_clash) in [
        ("1\nscreen x\n1 a\nscreen X", true),
        ("9\nsound x\n9 x\nsound x", true),
        ("1\nscreen x\n1 a\n1\nscreen x\nsound x", false),
    ] {
        let cart = tempfile::tempdir().unwrap();
        write_replay(cart.path(), text);
        for mode in [Mode::Bless, Mode::Check] {
            let report = replay_report(cart.path(), mode);
            assert_eq!(report.contains("give each a name of its own"), is_clash, "{report}");
            assert!(report.is_empty() != is_clash && !report.contains("BLESS"), "{report}");
        }
    }
}

#[test]
fn every_tap_is_a_fresh_press() {
    let mut console = Console::boot(Subject::default());
    console.tap(Button::A).tap(Button::A).play("1\n1 a");
    assert_eq!((console.game().presses, console.frame()), (3, 5));
}

#[test]
#[should_panic(expected = "the cart crashed on frame 3, at tools/test/tests/goldens/main.rs")]
fn a_cart_that_panics_fails_the_test_with_its_own_place() {
    Console::boot(Subject::default()).wait(2).tap(Button::Y);
}
