//! Vector operations on as many pixels as the processor's vectors hold.

use fearless_simd::{Level, dispatch, prelude::*};

/// The most pixels in any processor's vector.
pub const MOST_LANES: usize = 16;

/// The pixels in one vector.
pub fn lanes(level: Level) -> usize {
    fn of<S: Simd>(_: S) -> usize {
        S::u32s::LEN
    }
    dispatch!(level, simd => of(simd))
}

/// The vector at the start of `pixels`.
#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32]) -> S::u32s {
    S::u32s::from_slice(simd, &pixels[..S::u32s::LEN])
}

/// `top` wherever it is not 0, which no colour is; `under` elsewhere.
#[inline(always)]
pub fn over<S: Simd>(top: S::u32s, under: S::u32s) -> S::u32s {
    top.simd_eq(0).select(under, top)
}

/// A brightness out of 256, in both halves of a word, as [`dim`] takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Brightness(pub u32);

impl Brightness {
    pub const FULL: Self = Self::new(256);

    pub const fn new(out_of_256: u32) -> Self {
        Self(out_of_256 * 0x1_0001)
    }
}

/// Darkens each pixel by its lane of [`Brightness`]. Its high byte, which is its opacity, stays.
#[inline(always)]
pub fn dim<S: Simd>(pixels: S::u32s, brightness: S::u32s) -> S::u32s {
    scale_bytes::<S>(pixels, brightness, (brightness & 0xFFFF) | 256 << 16)
}

/// Multiplies the `even` and the `odd` bytes of `pixels` by 16-bit factors out of 256.
#[inline(always)]
pub fn scale_bytes<S: Simd>(pixels: S::u32s, even: S::u32s, odd: S::u32s) -> S::u32s {
    let (pairs, even, odd): (S::u16s, S::u16s, S::u16s) =
        (pixels.bitcast(), even.bitcast(), odd.bitcast());
    ((((pairs & 0xFF) * even) >> 8) | (((pairs >> 8) * odd) & 0xFF00)).bitcast()
}

/// One lane of a shuffle that takes the pixel in lane `source`. It is linear in `source`.
#[inline(always)]
pub const fn shuffle_lane<S: Simd>(source: u32) -> u32 {
    if moves_pixels::<S>() { source } else { (source * 0x0404_0404 + 0x0302_0100).to_le() }
}

/// Whether shuffles move whole pixels, not bytes. AVX2 moves bytes between the halves of a vector
/// at six times the cost, and the portable operations cannot ask for anything else.
const fn moves_pixels<S: Simd>() -> bool {
    cfg!(target_arch = "x86_64") && S::u32s::LEN == 8
}

/// The shuffle that takes each pixel from its lane of `sources`.
#[inline(always)]
pub fn shuffle<S: Simd>(sources: S::u32s) -> S::u32s {
    sources * (shuffle_lane::<S>(1) - shuffle_lane::<S>(0)) + shuffle_lane::<S>(0)
}

/// Applies a shuffle whose every lane was made by [`shuffle_lane`].
#[inline(always)]
pub fn rearrange<S: Simd>(pixels: S::u32s, shuffle: S::u32s) -> S::u32s {
    #[cfg(target_arch = "x86_64")]
    if moves_pixels::<S>()
        && let Some(avx2) = pixels.token().level().as_avx2()
    {
        use std::arch::x86_64::_mm256_permutevar8x32_epi32;

        use fearless_simd::{Avx2, u32x8};
        fearless_simd::kernel!(
            #[inline(always)]
            fn permute(avx2: Avx2, pixels: u32x8<Avx2>, lanes: u32x8<Avx2>) -> u32x8<Avx2> {
                _mm256_permutevar8x32_epi32(pixels.into(), lanes.into()).simd_into(avx2)
            }
        );
        let lanes = u32x8::from_slice(avx2, shuffle.as_slice());
        let moved = permute(avx2, u32x8::from_slice(avx2, pixels.as_slice()), lanes);
        return load(pixels.token(), moved.as_slice());
    }
    pixels.swizzle_dyn(shuffle.bitcast::<S::u8s>())
}
