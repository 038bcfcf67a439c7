//! Copying the rows of a bitmap into a frame.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{
    bitmap::Bitmap,
    runs::{STRETCH, Stretch},
};
use crate::{
    lanes::{MOST_LANES, load, over, rearrange, shuffle_lane},
    scaler::store_part,
};

/// For each byte of a vector's [`Stretch::ends`] and each value of it, its term of the shuffle that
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

#[derive(Clone, Copy)]
pub(super) struct Copier<S>(pub S);

impl<S: Simd> Copier<S> {
    /// Copies these `columns` of a row, which begin at `start` in the bitmap's pixels. With `HOLES`,
    /// a pixel of 0 is left out.
    #[inline(always)]
    pub fn copy<const HOLES: bool>(
        &self,
        Bitmap { pixels, .. }: &Bitmap,
        (columns, start): (Range<usize>, usize),
        row: &mut [u32],
    ) {
        let (lanes, target) = (S::u32s::LEN, &mut row[columns]);
        let Some(last) = target.len().checked_sub(lanes) else {
            let Stretch { colours, ends } = pixels.at(start);
            return store_part::<S>(self.spread(colours, ends), target);
        };
        // The ends overlap the middle, so that the middle's stores can be aligned.
        let head = target.as_ptr().align_offset(lanes * size_of::<u32>()).min(lanes);
        self.store::<HOLES>(pixels.at(start), &mut target[..lanes]);
        let (stretches, rest) = target[head..].as_chunks_mut::<STRETCH>();
        let mut at = start + head;
        for place in stretches {
            let stretch = pixels.at(at);
            if !HOLES || stretch.ends != 0 || stretch.colours[0] != 0 {
                self.store::<HOLES>(stretch, place);
            }
            at += STRETCH;
        }
        if rest.len() > lanes {
            self.store::<HOLES>(pixels.at(at), rest);
        }
        self.store::<HOLES>(pixels.at(start + last), &mut target[last..][..lanes]);
    }

    /// Stores as many whole vectors of a stretch as `place` has room for.
    #[inline(always)]
    fn store<const HOLES: bool>(&self, Stretch { colours, ends }: Stretch, place: &mut [u32]) {
        let lanes = S::u32s::LEN;
        for vector in 0..STRETCH / lanes {
            let Some(place) = place.get_mut(vector * lanes..(vector + 1) * lanes) else { return };
            let ended = (ends & !(u32::MAX << (vector * lanes))).count_ones();
            let pixels = self.spread(&colours[ended as usize..], ends >> (vector * lanes));
            (if HOLES { over::<S>(pixels, load(self.0, place)) } else { pixels })
                .store_slice(place);
        }
    }

    /// The first vector of a stretch.
    #[inline(always)]
    fn spread(&self, colours: &[u32], ends: u32) -> S::u32s {
        let mut shuffle = S::u32s::splat(self.0, 0);
        for byte in 0..S::u32s::LEN.div_ceil(8) {
            shuffle += load(self.0, &TERMS.0[byte][usize::from(ends.to_le_bytes()[byte])]);
        }
        rearrange::<S>(load(self.0, colours), shuffle)
    }
}
