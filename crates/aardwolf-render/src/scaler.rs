//! Compiled scalers: branch-free programs that stretch a row of pixels.
//!
//! A program has one step for each vector of the result. A step loads a window of the source and
//! applies a byte shuffle to it. Walls, sprites and 2D pictures are all scaled this way.

use fearless_simd::prelude::*;

use crate::{
    Frame,
    lanes::{load, over, rearrange, shuffle_lane},
};

#[derive(Default)]
pub struct Scaler {
    /// Each column's source pixel, until compiling turns it into its lane of a shuffle.
    columns: Vec<u32>,
    /// Where each step's window starts in the source.
    windows: Vec<u32>,
}

impl Scaler {
    pub fn clear(&mut self) {
        self.columns.clear();
        self.windows.clear();
    }

    /// Has the next `count` columns show the pixel `source`, which is the same as the last or
    /// the one after it. That keeps each step's pixels within one vector.
    #[inline]
    pub fn push(&mut self, source: usize, count: usize) {
        self.columns.extend(std::iter::repeat_n(source as u32, count));
    }

    /// Makes the program for vectors of `lanes` pixels.
    pub fn compile(&mut self, lanes: usize) {
        let last = self.columns.last().copied().unwrap_or(0);
        self.columns.resize(self.columns.len().next_multiple_of(lanes), last);
        for step in self.columns.chunks_exact_mut(lanes) {
            let window = step[0];
            self.windows.push(window);
            step.iter_mut().for_each(|source| *source = shuffle_lane(*source - window));
        }
    }

    /// Each step's window and shuffle.
    #[inline(always)]
    pub fn steps<S: Simd>(&self, simd: S) -> impl Iterator<Item = (usize, S::u32s)> {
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

    /// Like [`Self::draw`], but pixels that are 0 leave the frame as it is.
    #[inline(always)]
    pub fn draw_over<S: Simd>(&self, simd: S, source: &[u32], frame: &mut Frame) {
        let (lanes, width) = (S::u32s::LEN, frame.width());
        for (x, (window, shuffle)) in (0..width).step_by(lanes).zip(self.steps(simd)) {
            let pixels = rearrange::<S>(load(simd, &source[window..]), shuffle);
            if pixels.simd_eq(0).all_true() {
                continue;
            }
            for y in 0..frame.height() {
                let row = &mut frame.row(y)[x..];
                match row.get_mut(..lanes) {
                    Some(place) => over::<S>(pixels, load(simd, place)).store_slice(place),
                    None => store_part::<S>(pixels, row),
                }
            }
        }
    }
}

/// Stores as many of `pixels` as `place` has room for, except those that are 0.
#[inline(always)]
pub fn store_part<S: Simd>(pixels: S::u32s, place: &mut [u32]) {
    for (place, &pixel) in place.iter_mut().zip(pixels.as_slice()) {
        if pixel != 0 {
            *place = pixel;
        }
    }
}
