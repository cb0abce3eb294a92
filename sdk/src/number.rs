//! The argument types that spare a cart its casts.

use crate::Vec2;

/// Any primitive number. Positions and sizes take one, and pass it to the host unrounded.
pub trait Number: Copy {
    /// The number as the host receives it. An `f64` holds every `f32` and `i32` exactly.
    fn into_f64(self) -> f64;
}

macro_rules! numbers {
    ($($kind:ty)*) => {$(
        impl Number for $kind {
            #[inline]
            fn into_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}
numbers!(f32 f64 i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl<N: Number> Number for &N {
    #[inline]
    fn into_f64(self) -> f64 {
        (*self).into_f64()
    }
}

/// A position given as one argument: a [`Vec2`] or a pair of [`Number`]s.
pub trait Point: Copy {
    /// The coordinates as the host receives them.
    fn into_f64_pair(self) -> (f64, f64);
}

impl<X: Number, Y: Number> Point for (X, Y) {
    fn into_f64_pair(self) -> (f64, f64) {
        (self.0.into_f64(), self.1.into_f64())
    }
}

impl Point for Vec2 {
    fn into_f64_pair(self) -> (f64, f64) {
        (self.x, self.y).into_f64_pair()
    }
}
