//! Copying part of a bitmap's row into a frame.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::bitmap::{GROUP, Span};
use crate::lanes::{MOST_LANES, load, over, rearrange, shuffle_lane};

/// For each byte of a vector's [`Span::ends`] and each value of it, its term of the shuffle that
/// spreads the colours over the pixels.
#[repr(align(64))]
struct Terms([[[u32; MOST_LANES]; 256]; MOST_LANES / 8]);

const TERMS: &Terms = &{
    let mut terms = [[[0; MOST_LANES]; 256]; MOST_LANES / 8];
    let mut entry = 0;
    while entry < MOST_LANES / 8 * 256 * MOST_LANES {
        let (byte, value, lane) =
            (entry / MOST_LANES / 256, entry / MOST_LANES % 256, entry % MOST_LANES);
        let ended = (value << (8 * byte) & ((1 << lane) - 1)).count_ones();
        terms[byte][value][lane] = shuffle_lane(ended) - if byte > 0 { shuffle_lane(0) } else { 0 };
        entry += 1;
    }
    Terms(terms)
};

/// Copies `span` to its columns of `row`, except for its holes.
#[inline(always)]
pub(super) fn copy<S: Simd>(simd: S, span: Span, row: &mut [u32]) {
    let Span { columns, ends, colours, has_holes } = span;
    let mut source = Source { simd, colours, run: 0 };
    let (first, last) = (columns.start / GROUP, (columns.end - 1) / GROUP);
    source.copy_edge(ends[0], &columns, first, row);
    let [_, middle @ .., last_ends] = ends else { return };
    let groups = row.as_chunks_mut().0[first + 1..last].iter_mut().zip(middle);
    if has_holes {
        for (place, &ends) in groups {
            source.copy(ends, place, |pixels, under, _| over::<S>(pixels, under));
        }
    } else {
        for (place, &ends) in groups {
            source.copy(ends, place, |pixels, _, _| pixels);
        }
    }
    source.copy_edge(*last_ends, &columns, last, row);
}

/// A span's colours, and how far they have been copied.
struct Source<'a, S> {
    simd: S,
    colours: &'a [u32],
    run: usize,
}

impl<S: Simd> Source<'_, S> {
    /// Copies the next group, of which only `columns` are wanted. The row may end within it.
    #[inline(always)]
    fn copy_edge(&mut self, ends: u16, columns: &Range<usize>, group: usize, row: &mut [u32]) {
        let (left, mut spare) = (group * GROUP, None);
        let place = match row[left..].first_chunk_mut() {
            Some(place) => place,
            None => spare.insert(std::array::from_fn(|x| row.get(left + x).map_or(0, |&it| it))),
        };
        let counting = S::i32s::from_fn(self.simd, |lane| lane as i32);
        let [start, end] = [columns.start, columns.end].map(|x| x as i32 - left as i32);
        self.copy(
            ends,
            place,
            #[inline(always)]
            |pixels, under, at| {
                let x = counting + at as i32;
                (x.simd_lt(start) | x.simd_ge(end) | pixels.simd_eq(0)).select(under, pixels)
            },
        );
        if let Some(spare) = spare {
            row[left..].iter_mut().zip(spare).for_each(|(place, pixel)| *place = pixel);
        }
    }

    /// Copies the next group. `merge` gets each vector, the one under it and its place in the group.
    #[inline(always)]
    fn copy(
        &mut self,
        ends: u16,
        place: &mut [u32; GROUP],
        merge: impl Fn(S::u32s, S::u32s, usize) -> S::u32s,
    ) {
        let (simd, lanes, ends) = (self.simd, S::u32s::LEN, u32::from(ends));
        let colours = &self.colours[self.run..self.run + 2 * GROUP];
        for vector in 0..GROUP / lanes {
            let at = vector * lanes;
            let mut shuffle = S::u32s::splat(simd, 0);
            for byte in 0..lanes.div_ceil(8) {
                shuffle += load(simd, &TERMS.0[byte][usize::from((ends >> at).to_le_bytes()[byte])]);
            }
            let ended = (ends & ((1 << at) - 1)).count_ones() as usize;
            let pixels = rearrange::<S>(load(simd, &colours[ended..]), shuffle);
            merge(pixels, load(simd, &place[at..]), at).store_slice(&mut place[at..at + lanes]);
        }
        self.run += ends.count_ones() as usize;
    }
}
