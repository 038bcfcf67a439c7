//! Compiled scalers: branch-free programs that stretch a row of pixels.
//!
//! A program has one step for each vector of the result. A step loads a window of the source and
//! applies a byte shuffle to it. Walls and 2D pictures are scaled this way.

use fearless_simd::prelude::*;

use crate::{
    Frame,
    blend::store_part,
    lanes::{MOST_LANES, load, rearrange, shuffle},
};

#[derive(Default)]
pub struct Scaler {
    /// Each column's source pixel, until compiling turns it into its lane of a shuffle. A spare
    /// vector follows.
    columns: Vec<u32>,
    width: usize,
    /// Where each step's window starts in the source.
    windows: Vec<u32>,
}

impl Scaler {
    /// Starts afresh with `width` columns, whose source pixels are to be written. Each must be the
    /// same as the last or the one after it, which keeps a step's pixels within one vector.
    #[inline(always)]
    pub fn sources(&mut self, width: usize) -> &mut [u32] {
        self.width = width;
        self.columns.resize(width + MOST_LANES, 0);
        &mut self.columns[..width]
    }

    /// Makes the program for these vectors.
    #[inline(always)]
    pub fn compile<S: Simd>(&mut self, simd: S) {
        let (width, lanes) = (self.width, S::u32s::LEN);
        if let Some(&last) = self.columns.get(width.wrapping_sub(1)) {
            self.columns[width..][..lanes].fill(last);
        }
        self.windows.resize(width.div_ceil(lanes), 0);
        for (window, step) in self.windows.iter_mut().zip(self.columns.chunks_exact_mut(lanes)) {
            *window = step[0];
            shuffle::<S>(load(simd, step) - *window).store_slice(step);
        }
    }

    /// The windows and the shuffles, for vectors of `N` pixels.
    #[inline(always)]
    pub fn tables<const N: usize>(&self) -> (&[u32], &[[u32; N]]) {
        (&self.windows, self.columns.as_chunks().0)
    }

    /// Each step's window and shuffle.
    #[inline(always)]
    fn steps<S: Simd>(&self, simd: S) -> impl Iterator<Item = (usize, S::u32s)> {
        let shuffles = self.columns.chunks_exact(S::u32s::LEN);
        self.windows.iter().zip(shuffles).map(
            #[inline(always)]
            move |(&window, shuffle)| (window as usize, load(simd, shuffle)),
        )
    }

    /// Stretches `source` over every row of `frame`. It must have a spare vector at its end.
    #[inline(always)]
    pub fn draw<S: Simd>(&self, simd: S, source: &[u32], frame: &mut Frame) {
        for row in frame.rows() {
            let mut steps = self.steps(simd);
            let mut whole = row.chunks_exact_mut(S::u32s::LEN);
            for (place, (window, shuffle)) in whole.by_ref().zip(&mut steps) {
                rearrange::<S>(load(simd, &source[window..]), shuffle).store_slice(place);
            }
            if let Some((window, shuffle)) = steps.next() {
                store_part::<S>(
                    rearrange::<S>(load(simd, &source[window..]), shuffle),
                    whole.into_remainder(),
                );
            }
        }
    }
}
