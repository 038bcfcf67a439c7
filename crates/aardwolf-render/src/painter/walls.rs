//! Paints walls, with their plain ceiling and floor, in blocks a vector wide and a few rows high.
//!
//! Each distinct column of texels is coloured once, into a sheet with a row for each texel. A block
//! starts as the scaled row of the first texel in it. Each further texel then replaces the pixels
//! below its upper edge, which one comparison finds for a whole row.

use std::ops::Range;

use aardwolf_data::SIDE;
use fearless_simd::prelude::*;

use super::{
    Flats,
    rows::{EDGES_PER_ROW, Horizon, TALLEST},
};
use crate::{
    Colours, Frame,
    lanes::{MOST_LANES, load, over, rearrange},
    scaler::{Scaler, store_part},
};

/// The sheet's rows: the ceiling, each texel, the floor.
const CEILING: i32 = 0;
const FLOOR: i32 = SIDE as i32 + 1;
const HORIZON: i32 = Horizon::TEXEL + 1;

#[derive(Default)]
pub struct Walls {
    horizon: Horizon,
    sheet: Vec<u32>,
    stride: usize,
    strips: usize,
    scaler: Scaler,
    heights: Vec<i32>,
    /// For each group of columns, one over its least and its greatest height.
    slopes: [Vec<f32>; 2],
}

impl Walls {
    pub fn begin(&mut self, width: usize, horizon: Horizon) {
        self.horizon = horizon;
        // An odd number of cache lines, or a column's texels would all compete for a few.
        self.stride = ((width / MOST_LANES + 2) | 1) * MOST_LANES;
        self.sheet.resize(self.stride * (FLOOR as usize + 1), 0);
        self.strips = 0;
        self.scaler.clear();
    }

    #[inline]
    pub fn push(&mut self, texels: &[u8; SIDE], colours: &Colours, columns: usize) {
        let column = &mut self.sheet[self.stride + self.strips..][..=(SIDE - 1) * self.stride];
        for (row, &index) in texels.iter().enumerate() {
            column[row * self.stride] = colours.pixel(index);
        }
        self.scaler.push(self.strips, columns);
        self.strips += 1;
    }

    /// `plain` is the pixels of the ceiling and floor.
    pub fn finish(&mut self, heights: &[i32], plain: [u32; 2], lanes: usize) {
        for (row, pixel) in [CEILING, FLOOR].into_iter().zip(plain) {
            self.sheet[row as usize * self.stride..][..self.strips].fill(pixel);
        }
        self.scaler.compile(lanes);
        self.heights.clear();
        self.heights.extend(heights.iter().map(|&height| height.clamp(0, TALLEST)));
        self.heights.resize(
            heights.len().next_multiple_of(lanes),
            self.heights.last().copied().unwrap_or(0),
        );
        self.slopes.iter_mut().for_each(Vec::clear);
        for group in self.heights.chunks(lanes) {
            let (least, most) =
                group.iter().fold((TALLEST, 0), |(least, most), &h| (least.min(h), most.max(h)));
            self.slopes[0].push(1.0 / (least as f32).max(f32::EPSILON));
            self.slopes[1].push(1.0 / (most as f32).max(f32::EPSILON));
        }
        self.slopes
            .iter_mut()
            .for_each(|slopes| slopes.resize(slopes.len().next_multiple_of(lanes), 0.0));
    }

    /// Paints the rows of the whole frame from `top` on into `frame`. With `flats`, those take the
    /// place of a ceiling and floor that are 0.
    #[inline(always)]
    pub fn paint<S: Simd>(&self, simd: S, frame: &mut Frame, top: usize, flats: Option<&Flats>) {
        const ROWS: usize = 8;
        let mut reach = [vec![0; self.slopes[0].len()], vec![0; self.slopes[0].len()]];
        for (y, mut band) in (top..).step_by(ROWS).zip(frame.slices(ROWS)) {
            if band.height() == ROWS {
                self.band::<S, ROWS>(simd, &mut band, y, flats, &mut reach);
            } else {
                for (y, mut row) in (y..).zip(band.slices(1)) {
                    self.band::<S, 1>(simd, &mut row, y, flats, &mut reach);
                }
            }
        }
    }

    /// For each group, a row of the sheet at or before the first that `rows` show, and one at or
    /// after the last.
    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, rows: Range<usize>, [firsts, lasts]: &mut [Vec<i32>; 2]) {
        // Far more than the rounding of the floats, so the exact comparisons decide every pixel.
        const SLACK: f32 = 1.0 / 1024.0;
        for (is_last, y, sheet_rows) in [(false, rows.start, firsts), (true, rows.end - 1, lasts)] {
            let below = (y as i32 * EDGES_PER_ROW - self.horizon.0) as f32 + 0.5;
            let slopes =
                self.slopes[usize::from((below < 0.0) == is_last)].chunks_exact(S::f32s::LEN);
            let (below, centre) = if is_last { (below, SLACK) } else { (below - 1.0, -SLACK) };
            for (slopes, sheet_rows) in slopes.zip(sheet_rows.chunks_exact_mut(S::f32s::LEN)) {
                let row = S::f32s::from_slice(simd, slopes) * below + (HORIZON as f32 + centre);
                row.max(CEILING as f32)
                    .min(FLOOR as f32)
                    .to_int::<S::i32s>()
                    .store_slice(sheet_rows);
            }
        }
    }

    #[inline(always)]
    fn band<S: Simd, const ROWS: usize>(
        &self,
        simd: S,
        frame: &mut Frame,
        y: usize,
        flats: Option<&Flats>,
        reach: &mut [Vec<i32>; 2],
    ) {
        self.measure(simd, y..y + ROWS, reach);
        let (lanes, width) = (S::u32s::LEN, frame.width());
        let [firsts, lasts] = &*reach;
        let has_holes =
            |first: i32, last: i32| flats.is_some() && (first == CEILING || last == FLOOR);
        if let Some(flats) = flats {
            let mut groups =
                firsts.iter().zip(lasts).map(|(&first, &last)| has_holes(first, last)).enumerate();
            while let Some((start, _)) =
                groups.find(|&(group, holes)| holes && group * lanes < width)
            {
                let end = groups
                    .find(|&(_, holes)| !holes)
                    .map_or(width, |(end, _)| width.min(end * lanes));
                for (y, row) in (y..).zip(frame.rows()) {
                    flats.draw(simd, y, start * lanes, &mut row[start * lanes..end]);
                }
            }
        }

        let top_edge = self.horizon.0 - y as i32 * EDGES_PER_ROW;
        let mut rows = frame.rows();
        let mut rows: [_; ROWS] =
            std::array::from_fn(|_| &mut rows.next().unwrap_or_default()[..width]);
        let groups = self
            .scaler
            .steps(simd)
            .zip(self.heights.chunks_exact(lanes))
            .zip(firsts.iter().zip(lasts));
        for (group, (((window, shuffle), heights), (&first, &last))) in groups.enumerate() {
            let mut at = first as usize * self.stride + window;
            let mut block = [rearrange::<S>(load(simd, &self.sheet[at..]), shuffle); ROWS];
            if first < last {
                let heights = S::i32s::from_slice(simd, heights);
                let mut edges = heights * (first - HORIZON) + top_edge;
                for _ in first..last {
                    (at, edges) = (at + self.stride, edges + heights);
                    let texels = rearrange::<S>(load(simd, &self.sheet[at..]), shuffle);
                    for row in 0..ROWS {
                        block[row] =
                            edges.simd_gt(row as i32 * EDGES_PER_ROW).select(block[row], texels);
                    }
                }
            }
            let x = group * lanes;
            if x + lanes > width {
                for row in 0..ROWS {
                    store_part::<S>(block[row], &mut rows[row][x..]);
                }
            } else if !has_holes(first, last) {
                for row in 0..ROWS {
                    block[row].store_slice(&mut rows[row][x..x + lanes]);
                }
            } else if first < last {
                for row in 0..ROWS {
                    let place = &mut rows[row][x..x + lanes];
                    over::<S>(block[row], load(simd, place)).store_slice(place);
                }
            }
        }
    }
}
