//! Paints walls, with their ceiling and floor, in blocks a vector wide and a few rows high.
//!
//! A block starts as the scaled row of the first texel in it. Each further texel then replaces the
//! pixels below its upper edge, which one comparison finds for a whole row of the block.

use std::ops::Range;

use aardwolf_data::SIDE;
use fearless_simd::prelude::*;

use super::{
    Fading, Flats,
    flats::Batch,
    rows::{EDGES_PER_ROW, Horizon, TALLEST},
    sheet::{CEILING, FLOOR, Sheet},
    stream::Stream,
};
use crate::{
    Colours, Frame,
    blend::store_part,
    lanes::{load, over, rearrange},
    scaler::Scaler,
};

/// The sheet's row that begins at the horizon.
const HORIZON: i32 = Horizon::TEXEL + 1;
/// Taller blocks cost less to set up, and more for each texel in them.
pub const BLOCK_ROWS: usize = 8;
/// This many blocks are measured before any is painted.
const GROUPS_AT_ONCE: usize = 128;

/// Where one frame's walls are.
pub struct WallColumns<'a> {
    /// The textures that show.
    pub faces: &'a [&'a [[u8; SIDE]; SIDE]],
    /// For each column of the frame, 64 times its place in `faces`, plus that texture's column.
    pub texels: &'a [u32],
    /// For each column, in [`SUBPIXELS`](super::SUBPIXELS).
    pub heights: &'a [i32],
    pub fading: Fading,
}

#[derive(Default)]
pub struct Walls {
    horizon: Horizon,
    sheet: Sheet,
    scaler: Scaler,
    /// The column at which each strip starts.
    starts: Vec<u32>,
    heights: Vec<i32>,
    /// For each group of columns, one over its least and its greatest height.
    slopes: [Vec<f32>; 2],
}

impl Walls {
    /// `plain` is the pixels of the ceiling and floor.
    #[inline(always)]
    pub fn set<S: Simd>(
        &mut self,
        simd: S,
        horizon: Horizon,
        &WallColumns { faces, texels, heights, fading }: &WallColumns,
        (colours, plain): (&Colours, [u32; 2]),
    ) {
        let (lanes, width) = (S::u32s::LEN, heights.len());
        self.horizon = horizon;
        self.starts.resize(width + 1, 0);
        // Without branches, which would be mispredicted at nearly every strip.
        let (starts, mut strips, mut last) = (&mut self.starts[..], 0, !texels[0]);
        for (x, (source, &texel)) in self.scaler.sources(width).iter_mut().zip(texels).enumerate() {
            starts[strips] = x as u32;
            strips += usize::from(texel != last);
            (*source, last) = (strips as u32 - 1, texel);
        }
        self.scaler.compile(simd);
        self.sheet.clear();
        for &x in &starts[..strips] {
            let texel = texels[x as usize] as usize;
            self.sheet.push(
                &faces[texel / SIDE][texel % SIDE],
                u64::MAX,
                fading.at(heights[x as usize]),
            );
        }
        self.sheet.colour(simd, colours, plain);

        self.heights.clear();
        self.heights.extend(heights.iter().map(|&height| height.clamp(0, TALLEST)));
        self.heights.resize(width.next_multiple_of(lanes), self.heights[width - 1]);
        let [least, most] = &mut self.slopes;
        least.resize(width.div_ceil(lanes).next_multiple_of(lanes), 1.0);
        most.resize(least.len(), 1.0);
        for ((least, most), heights) in
            least.iter_mut().zip(most).zip(self.heights.chunks_exact(lanes))
        {
            let heights = S::i32s::from_slice(simd, heights);
            [*least, *most] = [heights.reduce_min(), heights.reduce_max()]
                .map(|height| 1.0 / (height as f32).max(f32::EPSILON));
        }
    }

    /// Paints the rows of the whole frame from `top` on into `frame`.
    #[inline(always)]
    pub fn paint<S: Simd>(&self, simd: S, frame: &mut Frame, top: usize, manner: &Manner) {
        for (y, mut rows) in (top..).step_by(BLOCK_ROWS).zip(frame.slices(BLOCK_ROWS)) {
            let ((sheet, stride), top_edge) =
                (self.sheet.pixels(), self.horizon.0 - y as i32 * EDGES_PER_ROW);
            match S::u32s::LEN {
                4 => Band::<S, 4> { simd, walls: self, sheet, stride, top_edge, y }
                    .paint(&mut rows, manner),
                8 => Band::<S, 8> { simd, walls: self, sheet, stride, top_edge, y }
                    .paint(&mut rows, manner),
                _ => Band::<S, 16> { simd, walls: self, sheet, stride, top_edge, y }
                    .paint(&mut rows, manner),
            }
        }
    }
}

/// How blocks get into the frame.
pub enum Manner<'a> {
    Plainly,
    /// Over these, which take the place of a ceiling and floor that are 0.
    OverFlats(&'a Flats),
    /// Past the caches, except in the groups of columns that are marked as needed again.
    Streamed(Vec<bool>),
}

/// For some groups of columns, a row of the sheet at or before the first that a band shows, and one
/// at or after the last.
type Reach = [[i32; GROUPS_AT_ONCE]; 2];

/// One row of blocks, where `N` pixels fill a vector.
#[derive(Clone, Copy)]
struct Band<'a, S, const N: usize> {
    simd: S,
    walls: &'a Walls,
    /// These three are copies, which the compiler knows that stores to the frame leave alone.
    sheet: &'a [u32],
    stride: usize,
    top_edge: i32,
    y: usize,
}

impl<S: Simd, const N: usize> Band<'_, S, N> {
    #[inline(always)]
    fn paint(self, frame: &mut Frame, manner: &Manner) {
        let groups = frame.width().div_ceil(N);
        let whole = if frame.height() == BLOCK_ROWS { frame.width() / N } else { 0 };
        let mut reach = [[0; GROUPS_AT_ONCE]; 2];
        for start in (0..groups).step_by(GROUPS_AT_ONCE) {
            let count = GROUPS_AT_ONCE.min(groups - start);
            self.measure(start, count, &mut reach);
            let whole = count.min(whole.saturating_sub(start));
            match manner {
                Manner::OverFlats(flats) => {
                    self.paint_flats(frame, start, count, &reach, flats);
                    self.paint_whole::<true>(frame, start, 0..whole, &reach, false);
                }
                Manner::Plainly => self.paint_whole::<false>(frame, start, 0..whole, &reach, false),
                Manner::Streamed(needed) => {
                    let mut at = 0;
                    for run in needed[start..start + whole].chunk_by(PartialEq::eq) {
                        self.paint_whole::<false>(
                            frame,
                            start,
                            at..at + run.len(),
                            &reach,
                            !run[0],
                        );
                        at += run.len();
                    }
                }
            }
            for at in whole..count {
                let (windows, shuffles) = self.walls.scaler.tables();
                let heights = &self.walls.heights.as_chunks().0[start + at];
                let block = self.block(
                    windows[start + at],
                    &shuffles[start + at],
                    heights,
                    reach[0][at],
                    reach[1][at],
                );
                for (row, pixels) in frame.rows().zip(block) {
                    store_part::<S>(pixels, &mut row[(start + at) * N..]);
                }
            }
        }
    }

    #[inline(always)]
    fn measure(self, start: usize, count: usize, [firsts, lasts]: &mut Reach) {
        // Far more than the rounding of the floats, so the exact comparisons decide every pixel.
        const SLACK: f32 = 1.0 / 1024.0;
        for (is_last, y, sheet_rows) in
            [(false, self.y, firsts), (true, self.y + BLOCK_ROWS - 1, lasts)]
        {
            let outward = if is_last { 1.0 } else { -1.0 };
            let below = (y as i32 * EDGES_PER_ROW - self.walls.horizon.0) as f32 + outward / 2.0;
            let slopes = &self.walls.slopes[usize::from((below < 0.0) == is_last)][start..];
            for (slopes, sheet_rows) in slopes
                .as_chunks::<N>()
                .0
                .iter()
                .zip(sheet_rows.as_chunks_mut::<N>().0)
                .take(count.div_ceil(N))
            {
                let row = S::f32s::from_slice(self.simd, slopes) * below
                    + (HORIZON as f32 + outward * SLACK);
                row.max(CEILING as f32)
                    .min(FLOOR as f32)
                    .to_int::<S::i32s>()
                    .store_slice(sheet_rows);
            }
        }
    }

    /// Draws the ceiling or floor behind the blocks that walls do not fill.
    #[inline(always)]
    fn paint_flats(
        self,
        frame: &mut Frame,
        start: usize,
        count: usize,
        [firsts, lasts]: &Reach,
        flats: &Flats,
    ) {
        let mut holes = firsts[..count]
            .iter()
            .zip(lasts)
            .map(|(&first, &last)| first == CEILING || last == FLOOR)
            .enumerate();
        let mut batch: Batch = [0; _];
        while let Some((from, _)) = holes.find(|&(_, is_hole)| is_hole) {
            let to = holes.find(|&(_, is_hole)| !is_hole).map_or(count, |(to, _)| to);
            let columns = (start + from) * N..frame.width().min((start + to) * N);
            for (y, row) in (self.y..).zip(frame.rows()) {
                flats.draw(self.simd, y, columns.start, &mut row[columns.clone()], &mut batch);
            }
        }
    }

    /// Paints some of the `blocks` measured from group `start` on, which lie wholly within the frame.
    #[inline(always)]
    fn paint_whole<const OVER_FLATS: bool>(
        self,
        frame: &mut Frame,
        start: usize,
        blocks: Range<usize>,
        [firsts, lasts]: &Reach,
        is_streamed: bool,
    ) {
        let (start, count) = (start + blocks.start, blocks.len());
        if count == 0 {
            return;
        }
        // Slices of one length need no checks in the loop.
        let (mut rest, stride) = frame.pixels();
        let mut rows: [&mut [[u32; N]]; BLOCK_ROWS] = Default::default();
        for place in &mut rows {
            let row;
            (row, rest) = rest.split_at_mut(stride.min(rest.len()));
            *place = &mut row.as_chunks_mut().0[start..][..count];
        }
        let (windows, shuffles) = self.walls.scaler.tables::<N>();
        let (windows, shuffles) = (&windows[start..][..count], &shuffles[start..][..count]);
        let heights = &self.walls.heights.as_chunks().0[start..][..count];
        let (firsts, lasts) = (&firsts[blocks.start..][..count], &lasts[blocks.start..][..count]);
        if is_streamed {
            let mut stream = Stream::new(rows);
            for at in 0..count {
                stream.store::<S>(
                    at,
                    self.block(windows[at], &shuffles[at], &heights[at], firsts[at], lasts[at]),
                );
            }
            return;
        }
        for at in 0..count {
            let (first, last) = (firsts[at], lasts[at]);
            let has_holes = OVER_FLATS && (first == CEILING || last == FLOOR);
            if has_holes && first == last {
                continue;
            }
            if last == CEILING || first == FLOOR {
                let plain = S::u32s::splat(self.simd, self.sheet[first as usize * self.stride]);
                for row in &mut rows {
                    plain.store_slice(&mut row[at]);
                }
                continue;
            }
            let block = self.block(windows[at], &shuffles[at], &heights[at], first, last);
            for row in 0..BLOCK_ROWS {
                let place = &mut rows[row][at];
                let pixels = if has_holes {
                    over::<S>(block[row], load(self.simd, place))
                } else {
                    block[row]
                };
                pixels.store_slice(place);
            }
        }
    }

    #[inline(always)]
    fn block(
        self,
        window: u32,
        shuffle: &[u32; N],
        heights: &[i32; N],
        first: i32,
        last: i32,
    ) -> [S::u32s; BLOCK_ROWS] {
        let Self { sheet, stride, .. } = self;
        let (shuffle, stride) = (load(self.simd, shuffle), stride as u32);
        let mut at = first as u32 * stride + window;
        let mut block =
            [rearrange::<S>(load(self.simd, &sheet[at as usize..at as usize + N]), shuffle);
                BLOCK_ROWS];
        if first < last {
            let heights = S::i32s::from_slice(self.simd, heights);
            let mut edges = heights * (first - HORIZON) + self.top_edge;
            for _ in first..last {
                (at, edges) = (at + stride, edges + heights);
                let texels =
                    rearrange::<S>(load(self.simd, &sheet[at as usize..at as usize + N]), shuffle);
                for (row, pixels) in block.iter_mut().enumerate() {
                    *pixels = edges.simd_gt(row as i32 * EDGES_PER_ROW).select(*pixels, texels);
                }
            }
        }
        block
    }
}
