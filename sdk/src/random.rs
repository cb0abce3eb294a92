//! How the console's random bits become numbers. Replays depend on every line of this.

use core::ops::{Range, RangeInclusive};

use sealed::Choose;

use crate::float::Bounded;

/// A range that [`Context::random`](crate::Context::random) can choose from: `a..b` or `a..=b`, of
/// `f32` or of any integer. An empty range gives its start.
pub trait RandomRange<T>: Choose<T> {}

impl<T, R: Choose<T>> RandomRange<T> for R {}

mod sealed {
    pub trait Choose<T> {
        /// `bits` gives 32 random bits at each call.
        fn choose(self, bits: impl FnMut() -> u32) -> T;
    }
}

/// The same on 32-bit and 64-bit targets, which `usize` arithmetic would not be. A range of more values
/// than one draw has takes two.
fn below(count: i128, mut bits: impl FnMut() -> u32) -> i128 {
    let (count, first) = (count.max(0) as u128, u128::from(bits()));
    let chosen = if count <= 1 << 32 {
        (count * first) >> 32
    } else {
        (count * (first << 32 | u128::from(bits()))) >> 64
    };
    chosen as i128
}

pub(crate) fn shuffle<T>(items: &mut [T], mut bits: impl FnMut() -> u32) {
    for last in (1..items.len()).rev() {
        items.swap(last, (0..=last).choose(&mut bits));
    }
}

macro_rules! integer_ranges {
    ($($kind:ty)*) => {$(
        impl Choose<$kind> for Range<$kind> {
            fn choose(self, bits: impl FnMut() -> u32) -> $kind {
                let start = self.start as i128;
                (start + below(self.end as i128 - start, bits)) as $kind
            }
        }

        impl Choose<$kind> for RangeInclusive<$kind> {
            fn choose(self, bits: impl FnMut() -> u32) -> $kind {
                let start = *self.start() as i128;
                (start + below(*self.end() as i128 - start + 1, bits)) as $kind
            }
        }
    )*};
}
integer_ranges!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Choose<f32> for Range<f32> {
    fn choose(self, bits: impl FnMut() -> u32) -> f32 {
        // Rounding can land on the end, which this range leaves out.
        (self.start..=self.end).choose(bits).at_most(self.end.next_down()).at_least(self.start)
    }
}

impl Choose<f32> for RangeInclusive<f32> {
    fn choose(self, mut bits: impl FnMut() -> u32) -> f32 {
        let share = (bits() >> 8) as f32 / (1 << 24) as f32;
        crate::lerp(*self.start(), *self.end(), share).at_least(*self.start())
    }
}

#[cfg(test)]
mod tests {
    use super::Choose;

    fn ones() -> u32 {
        u32::MAX
    }

    #[test]
    fn the_extreme_bits_give_the_ends_of_a_range() {
        assert_eq!((-3..4).choose(|| 0), -3);
        assert_eq!((-3..4).choose(ones), 3);
        assert_eq!((0..=u8::MAX).choose(ones), 255);
        assert_eq!((i32::MIN..=i32::MAX).choose(ones), i32::MAX);
        assert_eq!((0..=u64::MAX).choose(ones), u64::MAX);
        assert!((100.0..101.0).choose(ones) < 101.0);
    }

    #[test]
    fn an_empty_range_gives_its_start() {
        let (start, end) = (5, 2);
        assert_eq!((start..end).choose(ones), 5);
        assert_eq!((5.0..5.0).choose(ones), 5.0);
    }
}
