//! A baked bitmap.
//!
//! Enlarged art has long runs of equal pixels, so each run is stored as one colour. That leaves
//! several times less to read for each view, and to dim when the light changes.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::bake::overlap;
use crate::lanes::{MOST_LANES, load, scale_bytes};

/// The frame's columns are taken in groups of this many.
pub(super) const GROUP: usize = MOST_LANES;
/// These follow the colours, so that two groups and a vector can be read from anywhere.
pub(super) const SPARE_COLOURS: usize = 3 * GROUP;

/// For each pixel of a group, a bit that is set if it is the last of its run.
pub(super) type Ends = [u8; GROUP / 8];

/// Finished pixels, each at the place in the frame where it belongs. A pixel of 0 is a hole.
#[derive(Default)]
pub(super) struct Bitmap {
    top: usize,
    rows: Vec<Row>,
    ends: Vec<Ends>,
    /// For each group, the run that its first pixel is in.
    firsts: Vec<u32>,
    /// One for each run, and then the spares.
    colours: Vec<u32>,
    /// The colours as they are shown, and the factors that made them so.
    lit: Vec<u32>,
    factors: Option<[u32; 2]>,
}

/// A row without its transparent ends. Enlarged art repeats rows, and those share their groups.
#[derive(Clone, Default, PartialEq)]
struct Row {
    columns: Range<usize>,
    first_group: usize,
    has_holes: bool,
}

/// Some columns of one row.
pub(super) struct Span<'a> {
    pub columns: Range<usize>,
    /// For each group that they lie in.
    pub ends: &'a [Ends],
    /// From the first group's first pixel on.
    pub colours: &'a [u32],
    pub has_holes: bool,
}

impl Bitmap {
    /// Has `paint` fill in these `columns` of each of these `rows`, which start as holes and
    /// have a spare vector at their end. If `flip` is the frame's width, the bitmap is mirrored.
    pub fn from_rows(
        (columns, rows): (Range<usize>, Range<usize>),
        flip: Option<usize>,
        mut paint: impl FnMut(usize, &mut [u32]),
    ) -> Self {
        let mut bitmap = Self { top: rows.start, ..Self::default() };
        let left = flip.map_or(columns.start, |width| width - columns.end);
        let [mut line, mut last] = [(); 2].map(|()| vec![0; columns.end + MOST_LANES]);
        let mut row = Row::default();
        for y in rows {
            line[columns.clone()].fill(0);
            paint(y, &mut line);
            if flip.is_some() {
                line[columns.clone()].reverse();
            }
            if line[columns.clone()] != last[columns.clone()] {
                row = bitmap.push(left, &line[columns.clone()]);
                std::mem::swap(&mut line, &mut last);
            }
            bitmap.rows.push(row.clone());
        }
        bitmap.colours.extend([0; SPARE_COLOURS]);
        bitmap.colours.shrink_to_fit();
        bitmap
    }

    /// Stores `pixels`, the first of which is in column `left`.
    fn push(&mut self, left: usize, pixels: &[u32]) -> Row {
        let first = pixels.iter().position(|&pixel| pixel != 0).unwrap_or(0);
        let end = pixels.iter().rposition(|&pixel| pixel != 0).map_or(first, |last| last + 1);
        let (columns, pixels) = (left + first..left + end, &pixels[first..end]);
        let (first_group, mut run) = (self.ends.len(), self.colours.len() as u32);
        self.ends.resize(first_group + groups(&columns).len(), [0; _]);
        let (ends, mut at) = (&mut self.ends[first_group..], columns.start % GROUP);
        for run in pixels.chunk_by(PartialEq::eq) {
            self.colours.push(run[0]);
            at += run.len();
            ends.as_flattened_mut()[(at - 1) / 8] |= 1 << ((at - 1) % 8);
        }
        for ends in ends {
            self.firsts.push(run);
            run += u16::from_le_bytes(*ends).count_ones();
        }
        Row { columns, first_group, has_holes: pixels.contains(&0) }
    }

    /// Has the even and the odd bytes of every pixel shown at these 256ths.
    #[inline(always)]
    pub fn light<S: Simd>(&mut self, simd: S, factors: [u32; 2]) {
        if self.factors.replace(factors) == Some(factors) {
            return;
        }
        let (lanes, [even, odd]) = (S::u32s::LEN, factors);
        let (even, odd) = (S::u32s::splat(simd, even), S::u32s::splat(simd, odd));
        self.lit.resize(self.colours.len(), 0);
        for (lit, colours) in self.lit.chunks_exact_mut(lanes).zip(self.colours.chunks_exact(lanes))
        {
            scale_bytes::<S>(load(simd, colours), even, odd).store_slice(lit);
        }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.rows[..])
            + size_of_val(&self.ends[..])
            + size_of::<u32>() * (self.firsts.len() + self.colours.len() + self.lit.len())
    }

    /// Those of the frame's `rows` that it covers, in runs that are alike.
    #[inline(always)]
    pub fn alike_rows(&self, rows: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let rows = overlap(&rows, &(self.top..self.top + self.rows.len()));
        let own = self.rows.get(rows.start - self.top..rows.end.saturating_sub(self.top));
        own.unwrap_or_default().chunk_by(PartialEq::eq).scan(rows.start, |y, run| {
            *y += run.len();
            Some(*y - run.len()..*y)
        })
    }

    /// What it has of row `y` within `clip`. It must have been [lit](Self::light).
    #[inline(always)]
    pub fn span(&self, y: usize, clip: &Range<usize>) -> Option<Span<'_>> {
        let row = self.rows.get(y.wrapping_sub(self.top))?;
        let columns = Some(overlap(&row.columns, clip)).filter(|shown| !shown.is_empty())?;
        let first = row.first_group + columns.start / GROUP - row.columns.start / GROUP;
        Some(Span {
            ends: &self.ends[first..][..groups(&columns).len()],
            colours: &self.lit[self.firsts[first] as usize..],
            has_holes: row.has_holes,
            columns,
        })
    }
}

impl Span<'_> {
    /// Goes on to the end of its last group, with any pixels, which is quicker to copy.
    #[inline(always)]
    pub fn overrunning(mut self, width: usize) -> Self {
        self.columns.end = self.columns.end.next_multiple_of(GROUP).min(width);
        self
    }
}

/// The groups that `columns` lie in.
#[inline(always)]
fn groups(columns: &Range<usize>) -> Range<usize> {
    columns.start / GROUP..columns.end.div_ceil(GROUP)
}
