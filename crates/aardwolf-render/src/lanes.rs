//! Vector operations on as many pixels as the processor's vectors hold.

use fearless_simd::prelude::*;

/// The most pixels in any processor's vector.
pub const MOST_LANES: usize = 16;

/// For each byte of a vector of pixels, the byte of the source to take.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Shuffle([u8; 4 * MOST_LANES]);

impl Shuffle {
    /// Takes the pixel `source(lane)` into each lane.
    pub fn new(source: impl Fn(usize) -> usize) -> Self {
        Self(std::array::from_fn(|byte| (4 * source(byte / 4) + byte % 4) as u8))
    }

    /// Rearranges the first vector's worth of `window`.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, window: &[u32]) -> S::u32s {
        let window = S::u32s::from_slice(simd, &window[..S::u32s::LEN]);
        let bytes = S::u8s::from_slice(simd, &self.0[..S::u8s::LEN]);
        #[cfg(target_arch = "x86_64")]
        if let (8, Some(avx2)) = (S::u32s::LEN, simd.level().as_avx2()) {
            return avx2::permute(simd, avx2, window, bytes);
        }
        window.swizzle_dyn(bytes)
    }
}

/// `top` wherever it is not 0, which no colour is; `under` elsewhere.
#[inline(always)]
pub fn over<S: Simd>(top: S::u32s, under: S::u32s) -> S::u32s {
    top.simd_eq(0).select(under, top)
}

/// Turns a square of `N` columns into its `N` rows.
#[inline(always)]
pub fn transpose<S: Simd, const N: usize>(simd: S, mut square: [S::u32s; N]) -> [S::u32s; N] {
    #[cfg(target_arch = "x86_64")]
    if let (8, Some(avx2)) = (N, simd.level().as_avx2()) {
        return avx2::transpose(simd, avx2, square);
    }
    for _ in 0..N.ilog2() {
        let before = square;
        for pair in 0..N / 2 {
            (square[2 * pair], square[2 * pair + 1]) =
                before[pair].interleave(before[pair + N / 2]);
        }
    }
    let _ = simd;
    square
}

/// AVX2 moves bytes between the halves of a vector only at six times the cost of moving whole
/// pixels, which the portable operations cannot ask for.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use fearless_simd::{Avx2, prelude::*, u32x8};

    #[inline(always)]
    fn raw<S: Simd>(avx2: Avx2, vector: S::u32s) -> __m256i {
        u32x8::from_slice(avx2, vector.as_slice()).into()
    }

    #[inline(always)]
    fn portable<S: Simd>(simd: S, avx2: Avx2, vector: __m256i) -> S::u32s {
        S::u32s::from_slice(simd, u32x8::simd_from(avx2, vector).as_slice())
    }

    #[inline(always)]
    pub fn permute<S: Simd>(simd: S, avx2: Avx2, window: S::u32s, bytes: S::u8s) -> S::u32s {
        fearless_simd::kernel!(
            #[inline(always)]
            fn kernel(avx2: Avx2, window: __m256i, bytes: __m256i) -> __m256i {
                _mm256_permutevar8x32_epi32(window, _mm256_srli_epi32::<2>(bytes))
            }
        );
        portable(simd, avx2, kernel(avx2, raw::<S>(avx2, window), raw::<S>(avx2, bytes.bitcast())))
    }

    #[inline(always)]
    pub fn transpose<S: Simd, const N: usize>(
        simd: S,
        avx2: Avx2,
        mut square: [S::u32s; N],
    ) -> [S::u32s; N] {
        fearless_simd::kernel!(
            #[inline(always)]
            fn kernel(avx2: Avx2, square: &mut [__m256i; 8]) {
                for half in [0, 4] {
                    let [a, b, c, d] =
                        [square[half], square[half + 1], square[half + 2], square[half + 3]];
                    let (ab_low, ab_high) =
                        (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
                    let (cd_low, cd_high) =
                        (_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
                    square[half] = _mm256_unpacklo_epi64(ab_low, cd_low);
                    square[half + 1] = _mm256_unpackhi_epi64(ab_low, cd_low);
                    square[half + 2] = _mm256_unpacklo_epi64(ab_high, cd_high);
                    square[half + 3] = _mm256_unpackhi_epi64(ab_high, cd_high);
                }
                for row in 0..4 {
                    let (left, right) = (square[row], square[row + 4]);
                    square[row] = _mm256_permute2x128_si256::<0x20>(left, right);
                    square[row + 4] = _mm256_permute2x128_si256::<0x31>(left, right);
                }
            }
        );
        let mut vectors = [raw::<S>(avx2, square[0]); 8];
        for lane in 0..N.min(8) {
            vectors[lane] = raw::<S>(avx2, square[lane]);
        }
        kernel(avx2, &mut vectors);
        for lane in 0..N.min(8) {
            square[lane] = portable(simd, avx2, vectors[lane]);
        }
        square
    }
}
