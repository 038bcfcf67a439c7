//! Compiled scalers: branch-free programs that stretch a row of pixels.
//!
//! A program has one step for each vector of the result. A step loads a window of the source and
//! applies a byte shuffle to it. Walls and 2D pictures are scaled this way.

use fearless_simd::prelude::*;

use crate::{
    Frame,
    lanes::{MOST_LANES, load, over, rearrange, shuffle},
};

#[derive(Default)]
pub struct Scaler {
    /// Each column's source pixel, until compiling turns it into its lane of a shuffle. There is
    /// room for more.
    columns: Vec<u32>,
    width: usize,
    /// Where each step's window starts in the source.
    windows: Vec<u32>,
}

impl Scaler {
    /// Has the next `count` columns show the pixel `source`, which is the same as the last or
    /// the one after it. That keeps each step's pixels within one vector.
    #[inline]
    pub fn push(&mut self, source: usize, count: usize) {
        // Writing past the end spares most calls a loop of unforeseeable length.
        let mut at = self.width;
        self.make_room(at + count);
        loop {
            self.columns[at..at + MOST_LANES].fill(source as u32);
            at += MOST_LANES;
            if at >= self.width {
                break;
            }
        }
    }

    /// Starts afresh with `width` columns, whose source pixels are to be written as for
    /// [`Self::push`].
    #[inline(always)]
    pub fn sources(&mut self, width: usize) -> &mut [u32] {
        self.make_room(width);
        &mut self.columns[..width]
    }

    #[inline(always)]
    fn make_room(&mut self, width: usize) {
        self.width = width;
        if self.columns.len() < width + MOST_LANES {
            self.columns.resize(2 * width + MOST_LANES, 0);
        }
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

/// Lays `line` over every row of `frame`, except where it is 0.
#[inline(always)]
pub fn lay_over<S: Simd>(simd: S, line: &[u32], frame: &mut Frame) {
    let (lanes, (groups, rest)) = (S::u32s::LEN, line.as_chunks::<MOST_LANES>());
    let (pixels, stride) = frame.pixels();
    for (x, group) in (0..).step_by(MOST_LANES).zip(groups) {
        let holes = group.iter().map(|&pixel| u32::from(pixel == 0)).sum::<u32>() as usize;
        let mut at = x;
        if holes == 0 {
            while let Some(place) = pixels.get_mut(at..at + MOST_LANES) {
                place.copy_from_slice(group);
                at += stride;
            }
        } else if holes < MOST_LANES {
            while let Some(place) = pixels.get_mut(at..at + MOST_LANES) {
                for (place, top) in place.chunks_exact_mut(lanes).zip(group.chunks_exact(lanes)) {
                    over::<S>(load(simd, top), load(simd, place)).store_slice(place);
                }
                at += stride;
            }
        }
    }
    if !rest.is_empty() {
        frame.rows().for_each(|row| store_opaque(rest, &mut row[line.len() - rest.len()..]));
    }
}

/// Stores as many of `pixels` as `place` has room for, except those that are 0.
#[inline(always)]
pub fn store_part<S: Simd>(pixels: S::u32s, place: &mut [u32]) {
    store_opaque(pixels.as_slice(), place);
}

#[inline(always)]
fn store_opaque(pixels: &[u32], place: &mut [u32]) {
    for (place, &pixel) in place.iter_mut().zip(pixels) {
        if pixel != 0 {
            *place = pixel;
        }
    }
}
