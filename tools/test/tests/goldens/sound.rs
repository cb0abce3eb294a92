//! Sound goldens.

use super::*;

fn sound_report(cart: &Path, mode: Mode, beep_on: u32) -> String {
    let mut console = Console::boot(Subject::default()).with_goldens(Goldens::new(cart, mode));
    console.wait(beep_on).tap(Button::X).wait(200 - beep_on);
    let outcome = catch_unwind(AssertUnwindSafe(|| console.assert_sound("beep").samples().len()));
    outcome.map_or_else(
        |panic| *panic.downcast::<String>().unwrap(),
        |left| {
            assert_eq!(left, 0, "the next check starts afresh");
            String::new()
        },
    )
}

#[test]
fn a_beep_one_tick_late_fails_with_its_second_and_a_file_to_listen_to() {
    let cart = tempfile::tempdir().unwrap();
    let cart = cart.path();
    assert!(sound_report(cart, Mode::Check, 130).contains("beep.hashes is missing"));
    assert!(sound_report(cart, Mode::Refused, 130).contains("blessing is refused"));
    assert_eq!(sound_report(cart, Mode::Bless, 130), "");

    let (failure, wav) =
        (sound_report(cart, Mode::Check, 131), cart.join("tests/golden/failed/beep.actual.wav"));
    for part in
        ["after 2 s, between frames 120 and 180", wav.to_str().unwrap(), "BLESS=1 cargo test"]
    {
        assert!(failure.contains(part), "{part:?} is missing from\n{failure}");
    }
    assert_eq!(fs::metadata(&wav).unwrap().len(), 44 + 201 * 735 - 1);
    assert_eq!(sound_report(cart, Mode::Check, 130), "");
    assert!(!wav.exists());
}

#[test]
fn a_sound_line_checks_what_was_played_since_the_last_and_its_golden_counts_as_used() {
    let cart = tempfile::tempdir().unwrap();
    let cart = cart.path();
    write_replay(cart, "60\nsound quiet\n1 x\n59\nsound beep");
    assert_eq!(replay_report(cart, Mode::Bless), "");
    assert!(cart.join("tests/golden/walk.png").exists() && unused_goldens(cart).is_empty());
    let golden = |name: &str| fs::read_to_string(cart.join("tests/golden").join(name)).unwrap();
    assert!(
        golden("quiet.hashes").ends_with(" peak 0%\n")
            && golden("beep.hashes").ends_with(" peak 25%\n")
    );

    write_replay(cart, "60\nsound quiet\n1 x\n60\nsound beep");
    let failure = replay_report(cart, Mode::Check);
    assert!(failure.contains("between frames 120 and 121: the golden ends there"), "{failure}");
    write_replay(cart, "60\nsound quiet");
    assert_eq!(unused_goldens(cart), [cart.join("tests/golden/beep.hashes")]);
}
