use proptest::prelude::*;
use recre8_machine::Input;
use recre8_sandbox::{LoadError, WasmCart};

use crate::{boot, cart, import, seeded};

#[track_caller]
fn assert_crashes(wasm: &[u8], cause: &str) {
    let crash = boot(wasm).tick(Input::NONE).unwrap_err();
    assert!(crash.message.contains(cause), "{crash}");
}

fn refusal(wasm: &[u8]) -> String {
    WasmCart::load(wasm).err().unwrap().to_string()
}

#[test]
fn an_endless_loop_runs_out_of_budget() {
    assert_crashes(&cart("", "(loop (br 0))"), "million instructions");
    assert_crashes(
        &cart("", "(loop (memory.fill (i32.const 0) (i32.const 1) (i32.const 65536)) (br 0))"),
        "budget",
    );
}

#[test]
fn an_endless_loop_of_host_calls_runs_out_of_budget_and_its_log_is_capped() {
    assert_crashes(
        &cart(&import("clear", "(param i32)"), "(loop (call $clear (i32.const 1)) (br 0))"),
        "draw calls",
    );
    let mut machine = boot(&cart(
        &import("log", "(param i64)"),
        "(loop (call $log (i64.const 0x100000000000)) (br 0))",
    ));
    assert!(machine.tick(Input::NONE).is_err());
    assert!(machine.take_log().concat().len() < 1 << 20);
}

#[test]
fn endless_masks_or_blocks_of_pixels_run_out_of_budget() {
    let masks = import("begin_mask", "") + &import("end_scope", "");
    assert_crashes(
        &cart(&masks, "(loop (call $begin_mask) (call $end_scope) (br 0))"),
        "draw calls",
    );
    for name in ["set_pixels", "read_pixels"] {
        let screenful = "(f64.const 0) (f64.const 0) (f64.const 128) (i64.const 0x4000_0000_0000)";
        let update = format!("(loop (call ${name} {screenful}) (br 0))");
        assert_crashes(&cart(&import(name, "(param f64 f64 f64 i64)"), &update), "draw calls");
    }
}

#[test]
fn endless_recursion_is_a_stack_overflow() {
    assert_crashes(&cart("", "(call $update)"), "stack overflow");
}

/// wasmi relies on the optimiser for its tail calls, and one that is missed leaks the host's stack.
#[test]
fn no_long_loop_uses_up_the_stack_of_the_host() {
    let mut steps = [
        "(call $leaf)",
        "(call_indirect (i32.const 0))",
        "(drop (memory.grow (local.get $at)))",
        "(drop (call $frame))",
    ]
    .map(String::from)
    .to_vec();
    steps.push("(memory.copy (local.get $at) (local.get $at) (local.get $at))".into());
    for kind in ["i32", "i64", "f32", "f64", "v128"] {
        steps.push(format!("(local.set ${kind} ({kind}.load offset=8 (local.get $at)))"));
        steps.push(format!(
            "({kind}.store (local.get $at) ({kind}.load offset=70 (i32.eqz (local.get $at))))"
        ));
    }
    steps.push("(i32.store8 (local.get $at) (i32.load16_s (i32.eqz (local.get $at))))".into());
    let declarations =
        import("frame", "(result i32)") + "(func $leaf) (table funcref (elem $leaf))";
    let locals = "(local $at i32) (local $n i32) (local $i32 i32) (local $i64 i64) (local $f32 f32) (local $f64 f64) (local $v128 v128)";
    let again = "(br_if 0 (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 1))) (i32.const 100000)))";
    let wasm = cart(&declarations, &format!("{locals} (loop {} {again})", steps.concat()));
    let small_stack = std::thread::Builder::new().stack_size(512 << 10);
    small_stack.spawn(move || boot(&wasm).tick(Input::NONE).unwrap()).unwrap().join().unwrap();
}

#[test]
fn memory_ends_at_16_mib() {
    boot(&cart("", "(drop (memory.grow (i32.const 255)))")).tick(Input::NONE).unwrap();
    assert_crashes(&cart("", "(drop (memory.grow (i32.const 256)))"), "out of memory");
    let greedy = r#"(module (memory (export "memory") 257) (func (export "recre8_update")) (func (export "recre8_draw")))"#;
    assert_crashes(&wat::parse_str(greedy).unwrap(), "out of memory");
}

#[test]
fn every_slice_is_checked_against_the_carts_memory() {
    let passing = |address: u32, length: u32| {
        let slice = u64::from(length) << 32 | u64::from(address);
        cart(
            &import("read_save", "(param i64) (result i32)"),
            &format!("(drop (call $read_save (i64.const {slice})))"),
        )
    };
    boot(&passing(65_530, 6)).tick(Input::NONE).unwrap();
    for (address, length) in [(65_530, 7), (65_537, 0), (u32::MAX, 2), (1, u32::MAX)] {
        assert_crashes(&passing(address, length), "outside its own memory");
    }
}

#[test]
fn a_cart_gets_our_imports_and_nothing_else() {
    let wasi = r#"(import "wasi_snapshot_preview1" "fd_write" (func))"#;
    assert!(refusal(&cart(wasi, "")).contains("`wasi_snapshot_preview1::fd_write`"));
    assert!(refusal(&cart(&import("teleport", ""), "")).contains("update Recre8"));
    assert_crashes(&cart(&import("clear", "(param f32)"), ""), "host_clear");
}

#[test]
fn a_newer_abi_is_refused_by_name() {
    let newer = cart(r#"(import "env" "x" (func)) (import "recre8_v2" "host_clear" (func))"#, "");
    assert_eq!(WasmCart::load(&newer).err(), Some(LoadError::NewerAbi("recre8_v2".into())));
}

#[test]
fn what_is_not_a_cart_is_refused_with_the_cause() {
    let many_locals = format!("(func (local {}))", "i32 ".repeat(21_000)).repeat(100);
    assert!(refusal(&cart(&many_locals, "")).contains("locals"));
    assert!(refusal(b"hello").contains("not valid wasm"));
    assert!(refusal(&wat::parse_str("(module)").unwrap()).contains("game!"));
    assert!(refusal(&vec![0; (4 << 20) + 1]).contains("limit is 4096 KiB"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn cut_and_altered_wasm_never_panics(cut in 0..600_usize, changes: [(prop::sample::Index, u8); 2]) {
        let declarations = import("log", "(param i64)") + "(global $g (mut i32) (i32.const 1)) (table 1 funcref)";
        let mut wasm = cart(&declarations, "(call $log (i64.const 0x300000000)) (global.set $g (i32.load (global.get $g)))");
        for (at, byte) in changes {
            *at.get_mut(&mut wasm) = byte;
        }
        wasm.truncate(cut);
        if WasmCart::load(&wasm).is_ok() {
            let mut machine = boot(&wasm);
            prop_assert_eq!(machine.tick(Input::NONE).is_ok(), machine.frame() == 1);
        }
    }
}
