//! Stores that bypass the caches. A frame too large for them is written a third faster this way.

use fearless_simd::prelude::*;

/// Frames with more pixels than this do not stay in a last-level cache of 32 MiB.
pub const WORTHWHILE_PIXELS: usize = 7 << 20;

/// Stores that are made through this are complete once it has been dropped. Until then, nothing
/// may read or write their pixels again, which its borrow of them ensures.
pub struct Stream<'a, const N: usize, const ROWS: usize>([&'a mut [[u32; N]]; ROWS]);

impl<'a, const N: usize, const ROWS: usize> Stream<'a, N, ROWS> {
    #[inline(always)]
    pub fn new(rows: [&'a mut [[u32; N]]; ROWS]) -> Self {
        Self(rows)
    }

    /// Writes vector number `at` of each row, once.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, at: usize, block: [S::u32s; ROWS]) {
        for (row, pixels) in self.0.iter_mut().zip(&block) {
            store::<S, N>(*pixels, &mut row[at]);
        }
    }
}

#[inline(always)]
#[allow(unsafe_code, reason = "there is no safe streaming store")]
fn store<S: Simd, const N: usize>(pixels: S::u32s, place: &mut [u32; N]) {
    #[cfg(target_arch = "x86_64")]
    if N == 16
        && pixels.token().level().as_avx512().is_some()
        && place.as_ptr().addr().is_multiple_of(64)
    {
        use std::arch::x86_64::{_mm512_loadu_si512, _mm512_stream_si512};
        // SAFETY: The processor has AVX-512, both sides are 64 bytes, and `place` is aligned.
        // `Stream` fences before its borrow ends.
        return unsafe {
            _mm512_stream_si512(
                place.as_mut_ptr().cast(),
                _mm512_loadu_si512(pixels.as_slice()[..16].as_ptr().cast()),
            )
        };
    }
    pixels.store_slice(place);
}

impl<const N: usize, const ROWS: usize> Drop for Stream<'_, N, ROWS> {
    #[inline]
    #[allow(unsafe_code, reason = "the fence counts as unsafe")]
    fn drop(&mut self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: Every x86-64 processor has this instruction.
        unsafe {
            std::arch::x86_64::_mm_sfence();
        }
    }
}
