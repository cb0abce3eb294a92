//! The lesser and the greater of two floats, with the same bits everywhere.
//!
//! Given 0 and -0, `f32::min` and `f32::max` may answer with either, and platforms differ. A game sees
//! the difference through `signum` or `atan2`. These answer as wasm does, and also pass over a NaN.

pub(crate) trait Bounded {
    fn at_most(self, most: Self) -> Self;
    fn at_least(self, least: Self) -> Self;
}

macro_rules! bounded {
    ($($kind:ty)*) => {$(
        impl Bounded for $kind {
            #[inline]
            fn at_most(self, most: Self) -> Self {
                if most.is_nan() || self < most { self } else { most }
            }

            #[inline]
            fn at_least(self, least: Self) -> Self {
                if self.is_nan() || self < least { least } else { self }
            }
        }
    )*};
}
bounded!(f32 f64);
