//! The vector code: sixteen pixels at a time, with the best instructions that the processor has.
//!
//! `fearless_simd` compiles what is inside [`dispatch!`] once for each instruction set (SSE2 to
//! AVX-512, NEON, wasm's SIMD, or plain code), and picks by a [`Level`] at run time. Only what is
//! inlined there gets those instructions, so every function that takes a [`Simd`] is `inline(always)`.

mod rgba;

use std::ops::{BitXor, Range};

use fearless_simd::prelude::*;
pub(crate) use fearless_simd::{Level, Simd, dispatch};
use fearless_simd::{i8x16, u8x16, u32x4, u64x2};
use recre8::host::pack::CLEAR;

pub(crate) use self::rgba::expand;

/// How many pixels a vector holds.
pub(super) const LANES: usize = 16;
const HIDDEN: u8 = CLEAR << 7;

/// A row of a tile.
pub(super) type Half = [u8; LANES / 2];

/// Defines a method of `Canvas` that dispatches to `$generic`, for calls so short that it matters how
/// their arguments travel: [`dispatch!`] passes them through memory, and this, for AVX2, in registers.
macro_rules! dispatcher {
    ($(#[$attribute:meta])* $vis:vis fn $name:ident($($arg:ident: $kind:ty),*) => $generic:ident) => {
        $(#[$attribute])*
        $vis fn $name(&mut self, $($arg: $kind),*) {
            fearless_simd::kernel!(
                #[cfg(target_arch = "x86_64")]
                #[inline(always)]
                fn with_avx2(avx2: Avx2, canvas: &mut Canvas, $($arg: $kind),*) {
                    canvas.$generic(avx2, $($arg),*);
                }
            );
            #[cfg_attr(target_arch = "x86_64", inline(never))]
            fn with_any(canvas: &mut Canvas, $($arg: $kind),*) {
                fearless_simd::dispatch!(canvas.level, simd => canvas.$generic(simd, $($arg),*));
            }

            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = self.level.as_avx2() {
                return with_avx2(avx2, self, $($arg),*);
            }
            with_any(self, $($arg),*);
        }
    };
}
pub(super) use dispatcher;

/// A byte for each of sixteen pixels in a row. A lane whose top bit is set, as `CLEAR`'s is, is
/// hidden: painting leaves its pixel alone.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(u8x16<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new(simd: S, bytes: &[u8; LANES]) -> Self {
        Self(u8x16::load_array_ref(simd, bytes))
    }

    /// Two rows of a tile.
    #[inline(always)]
    pub fn halves(simd: S, first: Half, second: Half) -> Self {
        Self(
            u64x2::load_array(simd, [u64::from_ne_bytes(first), u64::from_ne_bytes(second)])
                .bitcast(),
        )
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

    /// Hides the lanes outside `shown`, whose ends are within 127 of the first lane.
    #[inline(always)]
    pub fn only(self, shown: Range<i64>) -> Self {
        let lane = i8x16::from_fn(self.0.simd, |lane| lane as i8);
        let outside = lane.simd_lt(shown.start as i8) | lane.simd_gt((shown.end - 1) as i8);
        Self(self.0 | outside.to_vector().bitcast::<u8x16<S>>())
    }

    /// How far each lane is from lane `middle`, which is within 100 of them all.
    #[inline(always)]
    pub fn distances(simd: S, middle: i64) -> Self {
        Self(Self::counting(simd, -middle as u8).0.bitcast::<i8x16<S>>().abs().bitcast())
    }

    /// `ink` in the lanes that are shown and at most `limit`. The others are hidden.
    #[inline(always)]
    pub fn up_to(self, limit: u8, ink: u8) -> Self {
        let beyond = self.0.bitcast::<i8x16<S>>().simd_gt(limit as i8);
        Self(beyond.to_vector().bitcast::<u8x16<S>>() | (self.0 & HIDDEN | ink))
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
        Self(self.0.swizzle_dyn(order.0) | (order.0 & HIDDEN))
    }

    /// An order for [`pick`](Self::pick) that does within each half what this does within the first.
    #[inline(always)]
    pub fn for_both_halves(self) -> Self {
        let (simd, (first, _)) = (self.0.simd, self.into_halves());
        Self(Self::halves(simd, first, first).0 | Self::halves(simd, [0; _], [8; _]).0)
    }

    /// [`pick`](Self::pick) and then [`over`](Self::over), in one instruction less.
    #[inline(always)]
    pub fn pick_over(self, order: Self, under: Self) -> Self {
        let picked = self.0.swizzle_dyn(order.0);
        Self((picked | order.0).bitcast::<i8x16<S>>().simd_lt(0).select(under.0, picked))
    }

    /// Takes each lane from the lane that `colors` names there, mod 16.
    #[inline(always)]
    pub fn look_up(self, colors: Self) -> Self {
        Self(self.0.swizzle_dyn(colors.0 & 15))
    }

    /// Stores every lane.
    #[inline(always)]
    pub fn store(self, pixels: &mut [u8; LANES]) {
        self.0.store_array(pixels);
    }

    /// Stores the lanes that are shown.
    #[inline(always)]
    pub fn paint(self, pixels: &mut [u8; LANES]) {
        self.over(Self::new(self.0.simd, pixels)).store(pixels);
    }

    /// Fills the hidden lanes from `under`.
    #[inline(always)]
    pub fn over(self, under: Self) -> Self {
        Self(self.0.bitcast::<i8x16<S>>().simd_lt(0).select(under.0, self.0))
    }

    #[inline(always)]
    pub fn into_halves(self) -> (Half, Half) {
        let [first, second] = self.0.bitcast::<u64x2<S>>().to_array();
        (first.to_ne_bytes(), second.to_ne_bytes())
    }
}

impl<S: Simd> BitXor<u8> for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, bits: u8) -> Self {
        Self(self.0 ^ bits)
    }
}
