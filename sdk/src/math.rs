//! Maths that gives the same bits on every platform. Angles are in radians.

pub use core::f32::consts::{PI, TAU};

pub use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
pub use libm::{
    acosf as acos, asinf as asin, atan2f as atan2, atanf as atan, cosf as cos, expf as exp,
    hypotf as hypot, logf as ln, powf as pow, sinf as sin, tanf as tan,
};

use crate::float::Bounded;

// These four have only one right answer, so wasm's own instructions give the bits that `libm` does,
// which takes up to a hundred instructions for each.

/// The square root of `x`, which is NaN if `x` is negative.
#[inline]
#[must_use]
pub fn sqrt(x: f32) -> f32 {
    cfg_select! {
        target_arch = "wasm32" => x.sqrt(),
        _ => libm::sqrtf(x),
    }
}

/// The greatest whole number that is not above `x`.
#[inline]
#[must_use]
pub fn floor(x: f32) -> f32 {
    cfg_select! {
        target_arch = "wasm32" => x.floor(),
        _ => libm::floorf(x),
    }
}

/// The least whole number that is not below `x`.
#[inline]
#[must_use]
pub fn ceil(x: f32) -> f32 {
    cfg_select! {
        target_arch = "wasm32" => x.ceil(),
        _ => libm::ceilf(x),
    }
}

/// The whole number that is nearest to `x`. A half goes away from zero.
///
/// ```
/// assert_eq!([0.499_999_97, 0.5, -2.5].map(recre8::round), [0.0, 1.0, -3.0]);
/// ```
#[inline]
#[must_use]
pub fn round(x: f32) -> f32 {
    // Adding a whole half would carry the float just under 0.5 up to 1.
    let nudged = x + 0.5_f32.next_down().copysign(x);
    cfg_select! {
        target_arch = "wasm32" => nudged.trunc(),
        _ => libm::truncf(nudged),
    }
}

/// The value a share `t` of the way from `from` to `to`.
///
/// ```
/// assert_eq!(recre8::lerp(10.0, 20.0, 0.25), 12.5);
/// ```
#[must_use]
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Moves `value` toward `target` by at most `step`, and never past it.
///
/// ```
/// assert_eq!(recre8::approach(0.0, 5.0, 2.0), 2.0);
/// assert_eq!(recre8::approach(6.0, 5.0, 2.0), 5.0);
/// ```
#[must_use]
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    if value < target { (value + step).at_most(target) } else { (value - step).at_least(target) }
}
