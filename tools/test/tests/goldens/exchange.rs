//! The command's questions to the replay test, with either side older or newer than the other.

use std::fs;

use recre8_machine::Native;
use recre8_test::exchange::{Asking, Question, VERSION};
use recre8_test::{Difference, Goldens, Mode, Trace};

use crate::replay_test::{project, replay_test, run};

const REPLAY: &str = "2 a\n70 x\nsound beep";

fn trace(replay: &str) -> Trace {
    Trace::play(Native::new(crate::cart), &replay.parse().unwrap())
}

#[test]
fn the_command_gets_frames_and_sound_in_each_version_and_refuses_one_that_it_does_not_know() {
    let (cart, folder) = (project(REPLAY), tempfile::tempdir().unwrap());
    let (path, goldens) = (cart.path().join("tests/walk.replay"), Goldens::new(&cart, Mode::Check));
    let mut test = replay_test(cart.path(), "1");
    let asking = Asking::new(Question::Traces, folder.path(), &mut test).unwrap();
    assert!(asking.native_trace(&path, &goldens).unwrap().is_none());
    run(&mut test, true);

    let differences = || {
        let native = asking.native_trace(&path, &goldens).unwrap().unwrap();
        [REPLAY, "1 a\n71 x\nsound beep", "2 a\n70\nsound beep"]
            .map(|replay| native.difference(&trace(replay)))
    };
    let expected = [None, Some(Difference::Frame(2)), Some(Difference::Sound(0))];
    assert_eq!(differences(), expected);
    for since_version_2 in ["answered.version", "walk.replay.sound"] {
        fs::remove_file(folder.path().join(since_version_2)).unwrap();
    }
    assert_eq!(differences(), expected);

    fs::write(folder.path().join("answered.version"), "99").unwrap();
    let refusal = asking.native_trace(&path, &goldens).unwrap_err().to_string();
    assert!(refusal.contains("answers in version 99"), "{refusal}");
    assert!(asking.verdict(0).is_err());
}

#[test]
fn the_test_answers_the_first_command_and_a_later_one_in_a_version_that_both_know() {
    for (asked, answered) in [(None, 1), (Some("99"), VERSION)] {
        let (cart, folder) = (project("2"), tempfile::tempdir().unwrap());
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        if let Some(asked) = asked {
            fs::write(folder.path().join("asked.version"), asked).unwrap();
        }
        fs::write(folder.path().join("0.replay"), "5").unwrap();
        for variable in ["RECRE8_ROLLBACK", "RECRE8_NATIVE_HASHES"] {
            run(replay_test(cart.path(), "1").env(variable, folder.path()), true);
            assert_eq!(read("answered.version"), answered.to_string());
        }
        let hash = recre8_test::Console::boot(crate::Subject::default()).wait(1).picture().hash();
        assert_eq!(
            [read("0.verdict"), read("walk.replay")],
            ["".into(), format!("{hash}\n{hash}\n")]
        );
    }
}

#[test]
fn what_differs_as_wasm_is_not_blessed_and_not_told_to_be() {
    for bless in ["0", "1"] {
        let (cart, folder) = (project("3"), tempfile::tempdir().unwrap());
        let mut test = replay_test(cart.path(), bless);
        let asking = Asking::new(Question::Traces, folder.path(), &mut test).unwrap();
        asking.send_wasm_trace("walk.replay".as_ref(), &trace("2\n1 a")).unwrap();
        let report = run(&mut test, false);
        assert!(
            report.contains("frame 3 is the first that differs natively and as wasm"),
            "{report}"
        );
        assert!(!report.contains("BLESS") && !cart.path().join("tests/golden/walk.png").exists());
    }
}
