//! Compiled scalers for sprites, which unlike walls have gaps and are often drawn smaller.
//!
//! A step takes a window of a swatch's row, and shuffles it into some pixels of one vector of the
//! frame. Where a vector shows columns that lie further apart, several steps share it.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::lanes::{load, rearrange, shuffle};

/// In place of a swatch's column, where none shows.
const GAP: u32 = i32::MAX as u32;

#[derive(Clone, Copy)]
pub struct Step<S: Simd> {
    /// The swatch's column at which its window starts.
    pub window: usize,
    /// The frame's column at which its vector starts.
    pub x: usize,
    shuffle: S::u32s,
    /// All bits are set in the pixels that it is for.
    mask: S::u32s,
}

impl<S: Simd> Step<S> {
    /// What it shows of the `window` of some row, and 0 in the other pixels.
    #[inline(always)]
    pub fn apply(&self, window: &[u32]) -> S::u32s {
        rearrange::<S>(load(self.mask.token(), window), self.shuffle) & self.mask
    }
}

/// The steps of all of a frame's sprites.
#[derive(Default)]
pub struct Steps {
    /// Each one's window and column.
    places: Vec<[u32; 2]>,
    /// Each one's shuffle and mask.
    vectors: Vec<u32>,
    /// For the sprite in hand, the swatch's column in each of the frame's.
    sources: Vec<u32>,
}

impl Steps {
    pub fn clear(&mut self) {
        self.places.clear();
        self.vectors.clear();
    }

    /// Adds steps that show `columns` from `left` on, and gives their numbers. The swatch has the
    /// sprite's columns in `extent`.
    #[inline(always)]
    pub fn compile<S: Simd>(
        &mut self,
        simd: S,
        left: usize,
        columns: impl ExactSizeIterator<Item = Option<u32>>,
        extent: Range<usize>,
    ) -> Range<usize> {
        let (lanes, first) = (S::u32s::LEN, self.places.len());
        // Vectors that start on a multiple of their length are stored faster.
        let lead = left % lanes;
        self.sources.clear();
        self.sources.resize((lead + columns.len()).next_multiple_of(lanes), GAP);
        for (source, column) in self.sources[lead..].iter_mut().zip(columns) {
            *source = column.unwrap_or(GAP);
        }
        let [gap, all, none] = [GAP, !0, 0].map(
            #[inline(always)]
            |value| S::u32s::splat(simd, value),
        );
        for (x, sources) in (left - lead..).step_by(lanes).zip(self.sources.chunks_exact(lanes)) {
            let mut sources = load(simd, sources) - extent.start as u32;
            sources = sources.simd_lt(extent.len() as u32).select(sources, gap);
            while let window @ ..GAP = sources.reduce_min() {
                let is_within = (sources - window).simd_lt(lanes as u32);
                let mask = is_within.select(all, none);
                self.places.push([window, x as u32]);
                self.vectors.extend_from_slice(shuffle::<S>((sources - window) & mask).as_slice());
                self.vectors.extend_from_slice(mask.as_slice());
                sources = is_within.select(gap, sources);
            }
        }
        first..self.places.len()
    }

    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, number: usize) -> Step<S> {
        let (lanes, [window, x]) = (S::u32s::LEN, self.places[number]);
        let vectors = &self.vectors[2 * lanes * number..][..2 * lanes];
        let (shuffle, mask) = (load(simd, vectors), load(simd, &vectors[lanes..]));
        Step { window: window as usize, x: x as usize, shuffle, mask }
    }

    /// The frame's column at which a step's vector starts.
    pub fn x(&self, number: usize) -> usize {
        self.places[number][1] as usize
    }

    /// Keeps those of the steps in `numbers` that `is_kept`, and gives their new numbers.
    #[inline(always)]
    pub fn retain<S: Simd>(
        &mut self,
        simd: S,
        numbers: Range<usize>,
        mut is_kept: impl FnMut(Step<S>) -> bool,
    ) -> Range<usize> {
        let (lanes, mut end) = (S::u32s::LEN, numbers.start);
        for number in numbers.clone() {
            let step = self.get(simd, number);
            self.places[end] = self.places[number];
            let (shuffle, mask) = self.vectors[2 * lanes * end..][..2 * lanes].split_at_mut(lanes);
            step.shuffle.store_slice(shuffle);
            step.mask.store_slice(mask);
            end += usize::from(is_kept(step));
        }
        numbers.start..end
    }
}
