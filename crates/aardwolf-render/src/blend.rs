//! Laying pixels over a frame. A pixel of 0, which no colour is, leaves what is under it.

use fearless_simd::prelude::*;

use crate::{
    Frame,
    lanes::{MOST_LANES, load, over},
};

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
