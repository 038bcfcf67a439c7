//! A baked bitmap, and copying its rows.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::{
    PixelOrder,
    lanes::{MOST_LANES, load, over, rearrange, scale_bytes, shuffle_lane},
};

/// Finished pixels, each at the place in the frame where it belongs. A pixel of 0 is a hole.
#[derive(Default)]
pub(super) struct Bitmap {
    top: usize,
    rows: Vec<Row>,
    pixels: Vec<u32>,
    /// Whether a hole lies between two pixels of some row.
    pub has_holes: bool,
}

/// A row without its transparent ends. Enlarged art repeats rows, and those share their pixels.
#[derive(Clone, Default)]
struct Row {
    columns: Range<usize>,
    start: usize,
}

impl Bitmap {
    /// A bitmap with no rows yet. Its first will be row `top` of the frame.
    pub fn starting_at(top: usize) -> Self {
        Self { top, ..Self::default() }
    }

    /// Adds a row whose first pixel is in column `left`.
    pub fn push_row(&mut self, left: usize, row: &[u32]) {
        let first = row.iter().position(|&pixel| pixel != 0).unwrap_or(0);
        let end = row.iter().rposition(|&pixel| pixel != 0).map_or(first, |last| last + 1);
        let row = &row[first..end];
        if !self.pixels.ends_with(row) {
            self.has_holes |= row.contains(&0);
            self.pixels.extend_from_slice(row);
        }
        self.rows
            .push(Row { columns: left + first..left + end, start: self.pixels.len() - row.len() });
    }

    /// Gives back the room that growing left spare.
    pub fn finish(mut self) -> Self {
        self.pixels.shrink_to_fit();
        self
    }

    /// How many pixels' worth of memory it holds.
    pub fn weight(&self) -> usize {
        self.pixels.len() + self.rows.len() * size_of::<Row>() / size_of::<u32>()
    }

    /// The rows of the frame that it covers.
    pub fn rows(&self) -> Range<usize> {
        self.top..self.top + self.rows.len()
    }

    /// What it has of row `y` within `clip`: the columns and their pixels. If `flip` is the frame's
    /// width, the bitmap is mirrored, and the pixels are to be copied backward.
    #[inline(always)]
    pub fn span(
        &self,
        y: usize,
        clip: &Range<usize>,
        flip: Option<usize>,
    ) -> (Range<usize>, &[u32]) {
        let mirror =
            |x: &Range<usize>| flip.map_or(x.clone(), |width| width - x.end..width - x.start);
        let Some(Row { columns, start }) = self.rows.get(y.wrapping_sub(self.top)) else {
            return (clip.start..clip.start, &[]);
        };
        let wanted = mirror(clip);
        let shown = wanted.start.max(columns.start)..wanted.end.min(columns.end);
        if shown.is_empty() {
            return (clip.start..clip.start, &[]);
        }
        (mirror(&shown), &self.pixels[start + shown.start - columns.start..][..shown.len()])
    }
}

/// How much of its red, green and blue a pixel keeps, in 256ths.
pub(super) type Light = [u16; 3];

/// Copies pixels in some light, forward or backward.
#[derive(Clone, Copy)]
pub(super) struct Copier<S: Simd> {
    simd: S,
    backward: bool,
    shuffle: S::u32s,
    /// The factors of a pixel's even bytes and of its odd ones, two to a word.
    factors: [u32; 2],
}

impl<S: Simd> Copier<S> {
    #[inline(always)]
    pub fn new(simd: S, light: Light, order: PixelOrder, backward: bool) -> Self {
        let channels = order.pack([0, 1, 2]).to_le_bytes();
        let factor =
            |byte: usize| u32::from(*light.get(usize::from(channels[byte])).unwrap_or(&256));
        let last = S::u32s::LEN - 1;
        let source = |lane| if backward { last.saturating_sub(lane) } else { lane } as u32;
        let shuffle: [u32; MOST_LANES] = std::array::from_fn(|lane| shuffle_lane(source(lane)));
        Self {
            simd,
            backward,
            shuffle: load(simd, &shuffle),
            factors: [0, 1].map(|byte| factor(byte) | factor(byte + 2) << 16),
        }
    }

    /// Copies `source` to a `target` of the same length. With `HOLES`, a pixel of 0 is left out.
    #[inline(always)]
    pub fn copy<const HOLES: bool>(&self, source: &[u32], target: &mut [u32]) {
        let (lanes, length) = (S::u32s::LEN, target.len());
        if length < lanes {
            for (at, place) in target.iter_mut().enumerate() {
                let pixel = source[if self.backward { length - 1 - at } else { at }];
                if !HOLES || pixel != 0 {
                    *place = self.lit(S::u32s::splat(self.simd, pixel)).as_slice()[0];
                }
            }
            return;
        }
        // The ends overlap the middle, so that the middle's stores can be aligned.
        let head = target.as_ptr().align_offset(lanes * size_of::<u32>()).min(lanes);
        self.copy_vector::<HOLES>(source, &mut target[..lanes], 0);
        let mut at = head;
        while at + lanes < length {
            self.copy_vector::<HOLES>(source, &mut target[at..][..lanes], at);
            at += lanes;
        }
        self.copy_vector::<HOLES>(source, &mut target[length - lanes..], length - lanes);
    }

    #[inline(always)]
    fn copy_vector<const HOLES: bool>(&self, source: &[u32], place: &mut [u32], at: usize) {
        let from = if self.backward { source.len() - at - S::u32s::LEN } else { at };
        let pixels = self.lit(rearrange::<S>(load(self.simd, &source[from..]), self.shuffle));

        (if HOLES { over::<S>(pixels, load(self.simd, place)) } else { pixels }).store_slice(place);
    }

    #[inline(always)]
    fn lit(&self, pixels: S::u32s) -> S::u32s {
        let [even, odd] = self.factors;
        scale_bytes::<S>(pixels, S::u32s::splat(self.simd, even), S::u32s::splat(self.simd, odd))
    }
}
