use std::fs::File;
use std::io::BufReader;

use crate::support::Scratch;

const WALK: &str = "seed 5\n70 right\n60 up 2:a\n";

#[test]
fn a_recording_plays_back_to_the_same_hashes() {
    let scratch = Scratch::new();
    scratch.write("walk.replay", WALK);
    scratch
        .run("run hello --headless --replay walk.replay --record again.replay --hashes a")
        .succeeds();
    let played = scratch.run("run hello --headless --replay again.replay --hashes b").succeeds();
    assert_eq!(played.stderr, "");
    assert_eq!(scratch.text("a").lines().count(), 130);
    assert_eq!(scratch.text("a"), scratch.text("b"));
    assert!(scratch.text("again.replay").contains("seed 5\n60 right\nhash "));
}

#[test]
fn a_playback_names_the_first_frame_that_differs() {
    let scratch = Scratch::new();
    scratch.write("walk.replay", WALK);
    scratch.run("run hello --headless --replay walk.replay --record walk.replay").succeeds();
    scratch.write("walk.replay", scratch.text("walk.replay").replace("up", "down"));
    let ran = scratch.run("run hello --headless --replay walk.replay");
    ran.exits(0, &["walk.replay, line 7: frame 120 differs", "last matched on frame 60"]);
}

#[test]
fn a_run_ends_at_frames_or_at_the_end_of_its_replay() {
    let scratch = Scratch::new();
    scratch.write("walk.replay", WALK);
    for (flags, frames) in
        [("--frames 7", 7), ("--frames 0", 0), ("--replay walk.replay --frames 500", 130)]
    {
        let ran = scratch.run(&format!("run hello --headless --stats {flags}")).succeeds();
        assert!(ran.stdout.starts_with(&format!("frames: {frames}\n")), "{}", ran.stdout);
    }
}

#[test]
fn a_screenshot_is_128_pixels_unless_scaled() {
    let scratch = Scratch::new();
    for (flags, side) in [("", 128), ("--scale 3", 384)] {
        scratch
            .run(&format!("run hello --headless --frames 1 --screenshot new/s.png {flags}"))
            .succeeds();
        let file = BufReader::new(File::open(scratch.path("new/s.png")).unwrap());
        assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (side, side));
    }
}

#[test]
fn a_replay_may_be_utf_16() {
    let scratch = Scratch::new();
    scratch.write("8.replay", WALK);
    let windows = format!("\u{feff}{}", WALK.to_uppercase().replace('\n', "\r\n"));
    scratch
        .write("16.replay", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    scratch.run("run hello --headless --replay 8.replay --hashes a").succeeds();
    scratch.run("run hello --headless --replay 16.replay --hashes b").succeeds();
    assert_eq!(scratch.text("a"), scratch.text("b"));
}

#[test]
fn a_refused_file_exits_1_with_its_name_and_line() {
    let scratch = Scratch::new();
    scratch.write("bad.replay", "1 a\n\n3 jump\u{1b}[2J\n");
    let ran = scratch
        .run("run hello --headless --replay bad.replay")
        .exits(1, &["bad.replay, line 3", "`jump"]);
    assert!(!ran.stderr.contains('\u{1b}'));
    scratch
        .run("run hello --headless --replay none.replay")
        .exits(1, &["none.replay", "does not exist"]);
    scratch
        .run("run hello --headless --frames 1 --record bad.replay/x")
        .exits(1, &["can't write bad.replay/x"]);
    scratch.run("run helo --headless --frames 1").exits(1, &["helo", "hello"]);
}

#[test]
fn a_wrong_call_exits_2() {
    let scratch = Scratch::new();
    scratch.run("run hello --headless").exits(2, &["--frames", "--replay"]);
    scratch.run("run hello --scale 0").exits(2, &["--scale"]);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_headless() {
    for arguments in ["", "run hello", "run hello --backend minifb", "run hello --backend pixels"] {
        Scratch::new().run(arguments).exits(1, &["display", "--headless"]);
    }
}
