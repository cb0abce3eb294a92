//! What `recre8 run` builds, and what it says when that goes wrong.

use std::fs;

use crate::carts;
use crate::support::project::bundled_cartridge;
use crate::support::{Ran, Scratch, repository};

#[test]
fn a_quick_build_gives_the_frames_and_the_sound_of_the_shipped_one() {
    let scratch = Scratch::new();
    let project = repository().join("carts/summit");
    let [quick, shipped] = [project.clone(), bundled_cartridge("summit")].map(|cart| {
        let mut run = scratch.command("run --headless --hashes h --wav w --replay");
        Ran::of(run.arg(project.join("tests/win.replay")).arg(cart)).succeeds();
        (scratch.text("h"), fs::read(scratch.path("w")).unwrap())
    });
    assert!(quick.0.lines().count() > 600 && quick == shipped);
}

#[test]
fn a_careless_cart_is_shown_its_own_lines_and_is_judged_as_it_would_ship() {
    let scratch = Scratch::new();
    scratch.plant("careless", carts::CARELESS);
    let play = |buttons: &str| {
        scratch.write("r", format!("2\n1 {buttons}\n3"));
        scratch.run("run careless --headless --replay r --stats")
    };
    let line = |words| carts::CARELESS.lines().position(|line| line.contains(words)).unwrap() + 1;
    let (careless, caller) = (line("the careless line"), line("its caller"));
    let calls =
        format!("\n  in limit, at src/lib.rs:{careless}\n  in update, at src/lib.rs:{caller}\n");
    let advice = "`println!` and `dbg!` show nothing; use `recre8::debug::log`";
    play("a").exits(1, &[&format!("frame 3, at src/lib.rs:{careless}: min > max"), &calls, advice]);

    let slow = play("x").exits(0, &["being built as it would ship", "frame 3: worked"]);
    assert!(
        slow.stdout.starts_with("frames: 6\n") && !slow.stderr.contains("crashed"),
        "{}",
        slow.stdout
    );

    scratch.run("build careless -o shipped.wasm").succeeds();
    let shipped =
        String::from_utf8_lossy(&fs::read(scratch.path("shipped.wasm")).unwrap()).into_owned();
    assert!(shipped.contains("host_debug_log"));
    assert!(
        ["a watched name", "host_debug_watch", "host_debug_shape"]
            .iter()
            .all(|name| !shipped.contains(name))
    );

    scratch.write("careless/tests/a.replay", "1 a");
    let tested = scratch.run("test careless").exits(1, &[]).stdout;
    assert!(tested.contains(&format!("at src/lib.rs:{careless}: min > max")), "{tested}");
}

#[test]
fn a_dependency_that_a_cart_cannot_use_is_named_with_the_way_out() {
    let scratch = Scratch::new();
    scratch.plant("needy", carts::DIFFERS);
    let manifest = scratch.text("needy/Cargo.toml");
    scratch.write(
        "needy/Cargo.toml",
        manifest.replace("[dependencies]\n", "[dependencies]\ngetrandom = \"0.4\"\n"),
    );
    let words =
        ["the dependency `getrandom` can't be used", "cargo remove getrandom", "ctx.random"];
    scratch.run("run needy --headless --frames 1").exits(1, &words);
}

#[test]
fn a_run_can_start_at_any_frame_of_a_replay() {
    let scratch = Scratch::new();
    scratch.write("r", "70 right\n60 up");
    for (seek, frames) in [("90", 90), ("END", 130), ("0", 0)] {
        scratch
            .run(&format!("run hello --headless --replay r --frames {frames} --screenshot a"))
            .succeeds();
        scratch
            .run(&format!(
                "run hello --headless --replay r --seek {seek} --frames 0 --screenshot b"
            ))
            .succeeds();
        assert!(
            fs::read(scratch.path("a")).unwrap() == fs::read(scratch.path("b")).unwrap(),
            "{seek}"
        );
    }
    scratch
        .run("run hello --headless --replay r --seek 131")
        .exits(1, &["has 130 frames", "--seek end"]);
    scratch.run("run hello --seek 1").exits(2, &["--replay"]);
}
