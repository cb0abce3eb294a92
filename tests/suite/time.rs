//! Seeking in real games, crash hunting and GIFs.

use std::fs::File;

use recre8::Context;
use recre8_cli::bundled;
use recre8_machine::{Input, Machine, Native, Program, Timeline};
use recre8_sandbox::{Cartridge, Sandbox, WasmCart};

use crate::carts;
use crate::support::project::{bundled_cartridge, games};
use crate::support::{Scratch, repository};

/// The pixels, and the notes that are playing.
fn observed(machine: &Machine) -> String {
    let mut hardware = machine.hardware().clone();
    let ctx = Context::new(&mut hardware);
    format!(
        "{} {:?} {:?}",
        machine.picture().hash(),
        [0, 1, 2, 3].map(|n| ctx.channel(n)),
        ctx.music_pattern()
    )
}

fn assert_seeks_match(name: &str, program: Box<dyn Program>) {
    let replay = recre8_test::replay_files(&repository().join("carts").join(name)).pop().unwrap();
    let replay = recre8_test::read_replay(&replay).unwrap();
    let mut timeline = Timeline::starting(program, replay.full_start());
    timeline.set_future_ticks(replay.ticks());
    let mut straight = vec![observed(timeline.machine())];
    while timeline.step() {
        straight.push(observed(timeline.machine()));
    }
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..24 {
        timeline.seek(rng.u32(..=timeline.end()));
        for _ in 0..rng.u32(1..200) {
            let frame = timeline.position();
            assert_eq!(
                observed(timeline.machine()),
                straight[frame as usize],
                "{name} on frame {frame}"
            );
            timeline.step();
        }
    }
    timeline.seek(0);
    timeline.play(Input::NONE);
    assert_eq!(timeline.end(), 1);
}

#[test]
fn in_every_bundled_cart_seeking_and_playing_on_gives_the_same_pixels_and_notes() {
    for bundled in bundled::ALL {
        assert_seeks_match(bundled.name, Box::new(Native::new(bundled.cart)));
    }
}

#[test]
fn seeking_gives_the_same_in_every_game_as_wasm() {
    for game in games() {
        let cartridge =
            Cartridge::decode(&std::fs::read(bundled_cartridge(&game)).unwrap()).unwrap();
        assert_seeks_match(
            &game,
            Box::new(Sandbox::new(&WasmCart::load(&cartridge.wasm).unwrap())),
        );
    }
}

#[test]
fn fuzz_shrinks_a_panic_to_the_shortest_replay() {
    let scratch = Scratch::new();
    scratch.plant("trapdoor", carts::TRAPDOOR);
    scratch
        .run("fuzz trapdoor --seconds 300 --seed 1")
        .exits(1, &["frame 21", "fell through at 20", "crash-1.replay"]);
    assert!(scratch.text("trapdoor/crash-1.replay").ends_with("seed 0\n20 right\n1 a\n"));
    scratch
        .run("run trapdoor --headless --replay trapdoor/crash-1.replay")
        .exits(1, &["fell through"]);
}

#[test]
fn fuzz_finds_a_blown_budget_from_a_point_in_a_replay() {
    let scratch = Scratch::new();
    // Random play never gets this far from power-on.
    let source = carts::TRAPDOOR
        .replace(">= 20", ">= 5000")
        .replace("panic!(\"fell through at {}\", self.x);", "loop {}");
    scratch.plant("far-trapdoor", &source);
    scratch.write("far-trapdoor/tests/walk.replay", "5000 right");
    scratch
        .run("fuzz far-trapdoor --seconds 300 --seed 1 -o found.replay")
        .exits(1, &["endless loop"]);
    scratch.run("run far-trapdoor --headless --replay found.replay").exits(1, &["endless loop"]);
}

#[test]
fn fuzz_goes_on_from_checkpoint_to_checkpoint_and_writes_a_replay_that_resumes() {
    let scratch = Scratch::new();
    scratch.plant("deep", carts::DEEP);
    // No single play from here is long enough to reach the fault.
    scratch.write("deep/tests/late.replay", "resume 9850\n1");
    scratch.run("fuzz deep --seconds 300 --seed 1 -o found.replay").exits(1, &["fell through"]);
    let found = scratch.text("found.replay");
    let ticks = found.parse::<recre8_machine::replay::Replay>().unwrap().inputs.len();
    assert!(found.contains("\nresume 100") && ticks <= 2, "{found}");
    scratch.run("run deep --headless --replay found.replay").exits(1, &["fell through"]);
}

#[test]
fn fuzz_reports_a_cart_that_is_not_deterministic_and_passes_one_that_is() {
    let scratch = Scratch::new();
    scratch.plant("leaky", carts::LEAKY);
    scratch
        .run("fuzz leaky --seconds 300")
        .exits(1, &["not deterministic: frame 1 changed", "static"]);
    scratch.plant("sound-cart", &carts::TRAPDOOR.replace(">= 20", "== i32::MAX"));
    assert!(
        scratch.run("fuzz sound-cart --seconds 1").succeeds().stdout.starts_with("Nothing found")
    );
}

#[test]
fn fuzz_ends_even_if_the_native_test_never_would() {
    let scratch = Scratch::new();
    let hangs = "while cfg!(test) { std::thread::park(); }";
    scratch.plant("slow", &carts::LEAKY.replace("TICKS.fetch_add(1, Ordering::Relaxed);", hangs));
    scratch.run("fuzz slow --seconds 1").exits(0, &["Rolled back 0 of", "the time is up"]);
}

#[test]
fn a_gif_runs_at_true_speed_and_ends_on_the_last_picture() {
    let scratch = Scratch::new();
    scratch.write("r", "59 right up");
    scratch.run("run hello --headless --replay r --gif a.gif --scale 2").succeeds();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut delays, mut shown) = (Vec::new(), vec![[0; 3]; 256 * 256]);
    for frame in options.read_info(File::open(scratch.path("a.gif")).unwrap()).unwrap() {
        let frame = frame.unwrap();
        delays.push(frame.delay);
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha != 0 {
                shown[(top + at / width) * 256 + left + at % width] = [red, green, blue];
            }
        }
    }
    assert_eq!(delays, [3, 3, 4].repeat(10));

    let mut machine = Machine::power_on(Native::new(hello::cart), &Default::default());
    (0..59)
        .for_each(|_| machine.tick((recre8::Button::Right | recre8::Button::Up).into()).unwrap());
    assert!(
        shown
            .chunks(256)
            .step_by(2)
            .flat_map(|row| row.iter().step_by(2).copied())
            .eq(machine.picture().rgb())
    );
}
