//! Slices of colours as the bytes that cross to the host, with no copy.

#![allow(unsafe_code, reason = "only a cast can lend colours as bytes")]

use core::slice;

use crate::Color;

pub(crate) fn color_bytes(colors: &[Color]) -> &[u8] {
    // SAFETY: a `Color` is a transparent `u8`.
    unsafe { slice::from_raw_parts(colors.as_ptr().cast(), colors.len()) }
}

/// The host writes only numbers under 16.
pub(crate) fn color_bytes_mut(colors: &mut [Color]) -> &mut [u8] {
    // SAFETY: a `Color` is a transparent `u8`, and no unsafe code relies on its range.
    unsafe { slice::from_raw_parts_mut(colors.as_mut_ptr().cast(), colors.len()) }
}
