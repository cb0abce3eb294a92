//! The argument types that spare a cart its casts.

use crate::Vec2;

/// Any primitive number. Positions and sizes take one, and pass it to the host unrounded.
pub trait Number: Copy {
    /// The number as the host receives it. An `f64` holds every `f32` and `i32` exactly.
    fn into_f64(self) -> f64;

    /// The number, if it is of an integer type and fits. The commonest calls are quicker with no floats.
    #[doc(hidden)]
    #[inline]
    fn into_host_int(self) -> Option<i32> {
        None
    }
}

macro_rules! numbers {
    (floats: $($float:ty)*; integers: $($integer:ty)*) => {
        $(impl Number for $float {
            #[inline]
            fn into_f64(self) -> f64 {
                self as f64
            }
        })*
        $(impl Number for $integer {
            #[inline]
            fn into_f64(self) -> f64 {
                self as f64
            }

            #[inline]
            fn into_host_int(self) -> Option<i32> {
                i32::try_from(self).ok()
            }
        })*
    };
}
numbers!(floats: f32 f64; integers: i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl<N: Number> Number for &N {
    #[inline]
    fn into_f64(self) -> f64 {
        (*self).into_f64()
    }

    #[inline]
    fn into_host_int(self) -> Option<i32> {
        (*self).into_host_int()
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
