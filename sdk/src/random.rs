//! How the console's random bits become numbers. Replays depend on every line of this.

use core::ops::{Range, RangeInclusive};

/// A range that [`Context::random`](crate::Context::random) can choose from: `a..b` or `a..=b`, of
/// floats or of integers.
pub trait RandomRange<T> {
    /// The value that 32 random bits stand for. An empty range gives its start.
    fn choose(self, bits: u32) -> T;
}

/// The same on 32-bit and 64-bit targets, which `usize` arithmetic would not be.
fn below(count: i128, bits: u32) -> i128 {
    (count.max(0) * i128::from(bits)) >> 32
}

macro_rules! integer_ranges {
    ($($kind:ty)*) => {$(
        impl RandomRange<$kind> for Range<$kind> {
            fn choose(self, bits: u32) -> $kind {
                let start = self.start as i128;
                (start + below(self.end as i128 - start, bits)) as $kind
            }
        }

        impl RandomRange<$kind> for RangeInclusive<$kind> {
            fn choose(self, bits: u32) -> $kind {
                let start = *self.start() as i128;
                (start + below(*self.end() as i128 - start + 1, bits)) as $kind
            }
        }
    )*};
}
integer_ranges!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl RandomRange<f32> for Range<f32> {
    fn choose(self, bits: u32) -> f32 {
        // Rounding can land on the end, which this range leaves out.
        (self.start..=self.end).choose(bits).min(self.end.next_down()).max(self.start)
    }
}

impl RandomRange<f32> for RangeInclusive<f32> {
    fn choose(self, bits: u32) -> f32 {
        let share = (bits >> 8) as f32 / (1 << 24) as f32;
        crate::lerp(*self.start(), *self.end(), share).max(*self.start())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extreme_bits_give_the_ends_of_a_range() {
        assert_eq!((-3..4).choose(0), -3);
        assert_eq!((-3..4).choose(u32::MAX), 3);
        assert_eq!((0..=u8::MAX).choose(u32::MAX), 255);
        assert_eq!((i32::MIN..=i32::MAX).choose(u32::MAX), i32::MAX);
        assert!((100.0..101.0).choose(u32::MAX) < 101.0);
    }

    #[test]
    fn an_empty_range_gives_its_start() {
        let (start, end) = (5, 2);
        assert_eq!((start..end).choose(u32::MAX), 5);
        assert_eq!((5.0..5.0).choose(u32::MAX), 5.0);
    }
}
