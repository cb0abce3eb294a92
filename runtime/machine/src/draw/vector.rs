//! The vector code: sixteen pixels at a time, with the best instructions that the processor has.
//!
//! `fearless_simd` compiles what is inside [`dispatch!`] once for each instruction set (SSE2 to
//! AVX-512, NEON, wasm's SIMD, or plain code), and picks by a [`Level`] at run time. Only what is
//! inlined there gets those instructions, so every function that takes a [`Simd`] is `inline(always)`.

use std::ops::{BitXor, Range};

use fearless_simd::prelude::*;
pub(crate) use fearless_simd::{Level, Simd, dispatch};
use fearless_simd::{i8x16, u8x16, u32x4, u64x2};
use recre8::host::pack::CLEAR;

use crate::Rgb;

/// How many pixels a vector holds.
pub(super) const LANES: usize = 16;

/// A byte for each of sixteen pixels in a row. A lane whose top bit is set, as `CLEAR`'s is, is
/// hidden: painting leaves its pixel alone.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(u8x16<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new(simd: S, bytes: &[u8; LANES]) -> Self {
        Self(u8x16::load_array_ref(simd, bytes))
    }

    /// Eight bytes, in the first eight lanes.
    #[inline(always)]
    pub fn half(simd: S, bytes: [u8; LANES / 2]) -> Self {
        Self(u64x2::load_array(simd, [u64::from_ne_bytes(bytes), 0]).bitcast())
    }

    /// Four bytes, over and over.
    #[inline(always)]
    pub fn repeating(simd: S, bytes: [u8; 4]) -> Self {
        Self(u32x4::splat(simd, u32::from_ne_bytes(bytes)).bitcast())
    }

    /// `first`, `first + 1` and so on, mod 256.
    #[inline(always)]
    pub fn counting(simd: S, first: u8) -> Self {
        Self(u8x16::from_fn(simd, |lane| lane as u8) + first)
    }

    /// Hides the lanes outside `shown`.
    #[inline(always)]
    pub fn only(self, shown: Range<i64>) -> Self {
        let lane = i8x16::from_fn(self.0.simd, |lane| lane as i8);
        let [start, end] = [shown.start, shown.end].map(|edge| edge.clamp(0, LANES as i64) as i8);
        let outside: u8x16<S> = (lane.simd_lt(start) | lane.simd_ge(end)).to_vector().bitcast();
        Self(self.0 | outside)
    }

    /// `ink` in the lanes that have any of `bits`. The others are hidden.
    #[inline(always)]
    pub fn stencil(self, bits: u8, ink: u8) -> Self {
        let blank: u8x16<S> = (self.0 & bits).simd_eq(0).to_vector().bitcast();
        Self(blank | ink)
    }

    /// Takes each lane from the lane that `order` names there, or hides it if that is hidden.
    #[inline(always)]
    pub fn pick(self, order: Self) -> Self {
        const HIDDEN: u8 = CLEAR << 7;
        Self(self.0.swizzle_dyn(order.0) | (order.0 & HIDDEN))
    }

    /// Stores the first `N` lanes, but for the hidden ones.
    #[inline(always)]
    pub fn paint<const N: usize>(self, pixels: &mut [u8; N]) {
        let mut bytes = [0; LANES];
        bytes[..N].copy_from_slice(pixels);
        let hidden = self.0.bitcast::<i8x16<S>>().simd_lt(0);
        let painted = hidden.select(u8x16::load_array(self.0.simd, bytes), self.0);
        pixels.copy_from_slice(&painted.as_slice()[..N]);
    }
}

impl<S: Simd> BitXor<u8> for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, bits: u8) -> Self {
        Self(self.0 ^ bits)
    }
}

/// Writes the colour of each of `pixels`, which are under 32, as red, green, blue and 255.
pub(crate) fn expand(level: Level, pixels: &[u8], colors: &[Rgb; 32], out: &mut [[u8; 4]]) {
    let done = dispatch!(level, simd => expand_vectors(simd, pixels, colors, out));
    for (out, &pixel) in out.iter_mut().zip(pixels).skip(done) {
        let [red, green, blue] = colors[usize::from(pixel)];
        *out = [red, green, blue, u8::MAX];
    }
}

/// Does as many whole vectors as there is room for, and returns how many pixels that was.
#[inline(always)]
fn expand_vectors<S: Simd>(
    simd: S,
    pixels: &[u8],
    colors: &[Rgb; 32],
    out: &mut [[u8; 4]],
) -> usize {
    let lanes = S::u8s::LEN;
    let (reds, greens, blues) = (
        Channel::new(simd, colors, 0),
        Channel::new(simd, colors, 1),
        Channel::new(simd, colors, 2),
    );
    let alpha = S::u8s::splat(simd, u8::MAX);
    let vectors =
        pixels.chunks_exact(lanes).zip(out.as_flattened_mut().chunks_exact_mut(4 * lanes));
    let done = vectors.len() * lanes;
    for (pixels, out) in vectors {
        let pixels = S::u8s::from_slice(simd, pixels);
        let red_blue = reds.of(pixels).interleave(blues.of(pixels));
        let green_alpha = greens.of(pixels).interleave(alpha);
        let (first, second) = red_blue.0.interleave(green_alpha.0);
        let (third, fourth) = red_blue.1.interleave(green_alpha.1);
        for (rgba, out) in [first, second, third, fourth].iter().zip(out.chunks_exact_mut(lanes)) {
            rgba.store_slice(out);
        }
    }
    done
}

/// The red, green or blue of 32 colours, as two tables that a shuffle can look up.
struct Channel<S: Simd>(S::u8s, S::u8s);

impl<S: Simd> Channel<S> {
    #[inline(always)]
    fn new(simd: S, colors: &[Rgb; 32], channel: usize) -> Self {
        let low = u8x16::from_fn(simd, |color| colors[color][channel]);
        let high = u8x16::from_fn(simd, |color| colors[LANES + color][channel]);
        Self(S::u8s::block_splat(low), S::u8s::block_splat(high))
    }

    #[inline(always)]
    fn of(&self, pixels: S::u8s) -> S::u8s {
        let place = pixels & (LANES as u8 - 1);
        let low = self.0.swizzle_dyn_within_blocks(place);
        place.simd_eq(pixels).select(low, self.1.swizzle_dyn_within_blocks(place))
    }
}
