//! Pixels stored as one colour for each run of equal ones.
//!
//! Enlarged art has long runs, so this is several times smaller than plain pixels. Composing a view
//! is limited by how much it reads.

use fearless_simd::prelude::*;

use crate::lanes::{MOST_LANES, load, scale_bytes};

/// How many pixels one [`Stretch`] describes.
pub(super) const STRETCH: usize = u32::BITS as usize;
/// These follow the colours, so that whole vectors can be read from anywhere.
const SPARES: usize = STRETCH + MOST_LANES;

#[derive(Default)]
pub(super) struct Runs {
    len: usize,
    /// One for each run, and when finished some spares.
    colours: Vec<u32>,
    /// The colours as they are shown, and the factors that made them so.
    lit: Vec<u32>,
    factors: Option<[u32; 2]>,
    /// For each [`STRETCH`] of pixels, a bit for each that is the last of its run.
    ends: Vec<u32>,
    /// For each stretch, how many runs end before it.
    ended: Vec<u32>,
}

/// [`STRETCH`] pixels, from anywhere in some [`Runs`].
pub(super) struct Stretch<'a> {
    /// From the first pixel's on.
    pub colours: &'a [u32; SPARES],
    /// A bit for each pixel after which the next colour begins.
    pub ends: u32,
}

impl Runs {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, pixels: &[u32]) {
        self.ends.resize((self.len + pixels.len()).div_ceil(STRETCH), 0);
        for run in pixels.chunk_by(PartialEq::eq) {
            self.colours.push(run[0]);
            self.len += run.len();
            self.end_run_at(self.len - 1);
        }
    }

    fn end_run_at(&mut self, at: usize) {
        self.ends[at / STRETCH] |= 1 << (at % STRETCH);
    }

    /// Ends the pushing.
    pub fn finish(mut self) -> Self {
        self.ends.push(0);
        self.colours.extend([0; SPARES]);
        self.colours.shrink_to_fit();
        let count = |ended: &mut u32, ends: &u32| {
            Some(std::mem::replace(ended, *ended + ends.count_ones()))
        };
        self.ended = self.ends.iter().scan(0, count).collect();
        self
    }

    /// The same finished pixels from last to first.
    pub fn reversed(&self) -> Self {
        let count = self.colours.len() - SPARES;
        let mut reversed = Self {
            len: self.len,
            colours: self.colours[..count].iter().rev().copied().collect(),
            ends: vec![0; self.len.div_ceil(STRETCH)],
            ..Self::default()
        };
        let mut start = 0;
        for (stretch, mut ends) in self.ends.iter().copied().enumerate() {
            while let Some(end) = ends.lowest_one() {
                reversed.end_run_at(self.len - 1 - start);
                (start, ends) = (stretch * STRETCH + end as usize + 1, ends & (ends - 1));
            }
        }
        reversed.finish()
    }

    /// Has the even and the odd bytes of every pixel scaled by these 256ths when it is read.
    #[inline(always)]
    pub fn light<S: Simd>(&mut self, simd: S, factors: [u32; 2]) {
        if self.factors.replace(factors) == Some(factors) {
            return;
        }
        let (lanes, [even, odd]) = (S::u32s::LEN, factors);
        let (even, odd) = (S::u32s::splat(simd, even), S::u32s::splat(simd, odd));
        self.lit.resize(self.colours.len(), 0);
        for (lit, colours) in self.lit.chunks_exact_mut(lanes).zip(self.colours.chunks_exact(lanes)) {
            scale_bytes::<S>(load(simd, colours), even, odd).store_slice(lit);
        }
    }

    /// The memory that they take.
    pub fn bytes(&self) -> usize {
        size_of::<u32>() * (self.colours.len() + self.lit.len() + self.ends.len() + self.ended.len())
    }

    /// The stretch that begins with pixel `at`. They must have been [lit](Self::light).
    #[inline(always)]
    pub fn at(&self, at: usize) -> Stretch<'_> {
        let (stretch, skipped) = (at / STRETCH, at % STRETCH);
        let [own, next] = [self.ends[stretch], self.ends[stretch + 1]];
        let first = self.ended[stretch] + (own & !(u32::MAX << skipped)).count_ones();
        Stretch {
            colours: self.lit[first as usize..].first_chunk().expect("there are spares"),
            ends: ((u64::from(next) << STRETCH | u64::from(own)) >> skipped) as u32,
        }
    }
}
