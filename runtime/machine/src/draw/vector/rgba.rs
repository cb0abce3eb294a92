//! From colour indices to RGBA, 32 pixels at a time.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x16, u8x32, u32x8};

use super::{LANES, Level, dispatch};
use crate::Rgb;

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
    let (low, high) =
        (Channels::new(simd, &colors[..LANES]), Channels::new(simd, &colors[LANES..]));
    let alpha = u8x32::splat(simd, u8::MAX);
    let vectors = pixels.as_chunks().0.iter().zip(out.as_chunks_mut::<{ 2 * LANES }>().0);
    let done = vectors.len() * 2 * LANES;
    for (pixels, out) in vectors {
        let pixels = deal(u8x32::load_array_ref(simd, pixels));
        let is_high = pixels.bitcast::<i8x32<S>>().simd_ge(LANES as i8);
        let [mut red, mut green, mut blue] = low.look_up(pixels);
        // Only the console's own menus have colours from 16 up.
        if is_high.any_true() {
            let [r, g, b] = high.look_up(pixels - LANES as u8);
            (red, green, blue) =
                (is_high.select(r, red), is_high.select(g, green), is_high.select(b, blue));
        }
        let (red_blue, green_alpha) = (zip_halves(red, blue), zip_halves(green, alpha));
        let (first, second) = zip_halves(red_blue.0, green_alpha.0);
        let (third, fourth) = zip_halves(red_blue.1, green_alpha.1);
        let out = out.as_flattened_mut().as_chunks_mut().0;
        for (rgba, out) in [first, second, third, fourth].into_iter().zip(out) {
            rgba.store_array(out);
        }
    }
    done
}

/// Puts every other four pixels in the back half, which two rounds of [`zip_halves`] undo.
#[inline(always)]
fn deal<S: Simd>(pixels: u8x32<S>) -> u8x32<S> {
    let fours = pixels.bitcast::<u32x8<S>>();
    fours.unzip_low(fours).split().0.combine(fours.unzip_high(fours).split().0).bitcast()
}

/// Interleaves each half of `a` with that half of `b`.
#[inline(always)]
fn zip_halves<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    // AVX2 has an instruction for just this, but the compiler does not find it.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let [low, high] = unpack(avx2, a.to_array(), b.to_array());
        return (u8x32::load_array(a.simd, low), u8x32::load_array(a.simd, high));
    }
    let (a, b) = (a.split(), b.split());
    let (front, back) = (a.0.interleave(b.0), a.1.interleave(b.1));
    (front.0.combine(back.0), front.1.combine(back.1))
}

fearless_simd::kernel!(
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn unpack(avx2: Avx2, a: [u8; 32], b: [u8; 32]) -> [[u8; 32]; 2] {
        use std::arch::x86_64::{_mm256_unpackhi_epi8, _mm256_unpacklo_epi8};

        let (a, b) = (u8x32::load_array(avx2, a).into(), u8x32::load_array(avx2, b).into());
        let low: u8x32<_> = _mm256_unpacklo_epi8(a, b).simd_into(avx2);
        let high: u8x32<_> = _mm256_unpackhi_epi8(a, b).simd_into(avx2);
        [low.to_array(), high.to_array()]
    }
);

/// The reds, greens and blues of sixteen colours, as tables for a shuffle.
struct Channels<S: Simd>([u8x32<S>; 3]);

impl<S: Simd> Channels<S> {
    #[inline(always)]
    fn new(simd: S, colors: &[Rgb]) -> Self {
        let mut tables = [u8x32::splat(simd, 0); 3];
        for (channel, table) in tables.iter_mut().enumerate() {
            *table = u8x32::block_splat(u8x16::from_fn(simd, |color| colors[color][channel]));
        }
        Self(tables)
    }

    #[inline(always)]
    fn look_up(&self, pixels: u8x32<S>) -> [u8x32<S>; 3] {
        let [reds, greens, blues] = self.0;
        [
            reds.swizzle_dyn_within_blocks(pixels),
            greens.swizzle_dyn_within_blocks(pixels),
            blues.swizzle_dyn_within_blocks(pixels),
        ]
    }
}
