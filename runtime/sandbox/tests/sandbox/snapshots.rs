use recre8::Button;
use recre8_machine::{Input, Machine};
use recre8_sandbox::Sandbox;

use crate::{boot, cart, import};

/// Shows a hidden global, a byte of memory and the memory's size. Any button grows it, then traps.
fn counter() -> Vec<u8> {
    let imports = import("pad", "(param i32) (result i32)") + &import("clear", "(param i32)");
    let update = "(global.set $hidden (i32.add (global.get $hidden) (i32.const 1)))
        (i32.store8 (i32.const 5000) (i32.add (i32.load8_u (i32.const 5000)) (i32.const 2)))
        (if (call $pad (i32.const 1)) (then (drop (memory.grow (i32.const 1))) (unreachable)))
        (call $clear (i32.add (memory.size) (i32.add (global.get $hidden) (i32.load8_u (i32.const 5000)))))";
    cart(&(imports + "(global $hidden (mut i32) (i32.const 0))"), update)
}

fn next_color(machine: &mut Machine<Sandbox>) -> u8 {
    machine.tick(Input::NONE).unwrap();
    machine.hardware().pixels()[0]
}

#[test]
fn a_snapshot_undoes_a_trap_with_its_globals_and_its_growth() {
    let mut machine = boot(&counter());
    assert_eq!(next_color(&mut machine), 4);
    let snapshot = machine.snapshot().unwrap();
    machine.tick(Button::A.into()).unwrap_err();
    assert!(machine.restore(&snapshot));
    assert_eq!(next_color(&mut machine), 7);

    let mut fresh = boot(&counter());
    assert!(fresh.restore(&snapshot));
    assert_eq!(next_color(&mut fresh), 7);
}

#[test]
fn the_budget_does_not_depend_on_history() {
    let mut machine = boot(&counter());
    let used = [(); 2].map(|()| (next_color(&mut machine), machine.budget_used().unwrap()).1);
    assert!(used[0] > 0.0 && used[0] == used[1]);
}

#[test]
fn a_cart_that_changes_its_tables_gives_no_snapshot() {
    let mut machine = boot(&cart("(table 1 funcref)", "(table.set (i32.const 0) (ref.null func))"));
    assert!(machine.snapshot().is_none());
}
