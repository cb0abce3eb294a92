//! Numbers that no game means to pass.

use proptest::prelude::*;
use proptest::sample::select;
use recre8::*;

pub fn number() -> impl Strategy<Value = f32> {
    let ends =
        vec![f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e-45, -0.0, 0.0];
    prop_oneof![2 => select(ends), 1 => any::<u32>().prop_map(f32::from_bits), 4 => -40.0_f32..40.0]
}

pub fn vector() -> impl Strategy<Value = Vec2> {
    (number(), number()).prop_map(Vec2::from)
}

pub fn rect() -> impl Strategy<Value = Rect> {
    (vector(), vector()).prop_map(|(pos, size)| Rect::new(pos.x, pos.y, size.x, size.y))
}
