//! Maths whose bits a platform could decide.

use std::hint::black_box;

use recre8::approach;

#[test]
fn approaching_a_zero_gives_the_sign_that_wasm_gives() {
    for (value, target, expected) in
        [(-1.0, -0.0, -0.0_f32), (-1.0, 0.0, 0.0), (1.0, -0.0, 0.0), (0.5, -0.0, -0.0)]
    {
        let reached = approach(black_box(value), black_box(target), black_box(1.0));
        assert_eq!(reached.to_bits(), expected.to_bits(), "from {value} to {target:?}");
    }
}
