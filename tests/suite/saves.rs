//! Saves, through the command.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use recre8_desktop::SaveFile;

use crate::support::Scratch;

/// On each tick, adds 1 to a counter that it saves with 4 KiB of padding. It logs at power-on.
pub const COUNTER: &str = r#"(module
    (import "recre8_v1" "host_log" (func $log (param i64)))
    (import "recre8_v1" "host_read_save" (func $read (param i64) (result i32)))
    (import "recre8_v1" "host_write_save" (func $write (param i64) (result i32)))
    (memory (export "memory") 1)
    (func (export "recre8_boot") (drop (call $read (i64.const 0x4_0000_0000))) (call $log (i64.const 0)))
    (func (export "recre8_update")
        (i32.store (i32.const 0) (i32.add (i32.load (i32.const 0)) (i32.const 1)))
        (drop (call $write (i64.const 0x1000_0000_0000))))
    (func (export "recre8_draw")))"#;

fn with_counter() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("counter.wasm", wat::parse_str(COUNTER).unwrap());
    scratch
}

fn count(scratch: &Scratch) -> u32 {
    let mut file = SaveFile::open(&scratch.path("saves"), "counter");
    assert_eq!(file.take_notice(), None);
    file.get().first_chunk().map_or(0, |bytes| u32::from_le_bytes(*bytes))
}

#[test]
fn a_save_carries_on_and_a_recording_of_it_never_writes_the_real_one() {
    let scratch = with_counter();
    scratch.run("run counter.wasm --headless --frames 5").succeeds();
    assert!(!scratch.path("data").exists());
    scratch.run("run counter.wasm --headless --frames 5 --save-dir saves").succeeds();
    scratch.run("run counter.wasm --headless --frames 3 --save-dir saves --record r").succeeds();
    assert!(scratch.text("r").contains("\nsave 05000000"));
    scratch.write("r", scratch.text("r") + "50\n");
    scratch.run("run counter.wasm --headless --replay r --save-dir saves").succeeds();
    assert_eq!(count(&scratch), 8);
    scratch
        .run("run counter.wasm --headless --frames 1 --save-dir r")
        .exits(1, &["won't be saved"]);
}

#[test]
fn a_hundred_kills_while_saving_leave_the_old_save_or_a_newer_one() {
    let (scratch, mut rng, mut last) = (with_counter(), fastrand::Rng::with_seed(8), 0);
    scratch.run("run counter.wasm --headless --frames 1 --save-dir saves").succeeds();
    for _ in 0..100 {
        let mut run =
            scratch.command("run counter.wasm --headless --frames 999999999 --save-dir saves");
        let mut child = run.stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stderr.take().unwrap()).read_line(&mut String::new()).unwrap();
        // The first write starts at once.
        std::thread::sleep(Duration::from_micros(rng.u64(..6000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let now = count(&scratch);
        assert!(now >= last.max(1));
        last = now;
    }
}
