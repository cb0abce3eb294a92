//! Maths that gives the same bits on every platform. Angles are in radians.

pub use core::f32::consts::{PI, TAU};

pub use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
pub use libm::{
    acosf as acos, asinf as asin, atan2f as atan2, atanf as atan, ceilf as ceil, cosf as cos,
    expf as exp, floorf as floor, hypotf as hypot, logf as ln, powf as pow, roundf as round,
    sinf as sin, sqrtf as sqrt, tanf as tan,
};

use crate::float::Bounded;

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
