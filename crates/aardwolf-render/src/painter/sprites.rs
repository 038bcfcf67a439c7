//! Paints sprites over the walls, from the opaque runs of their columns.

use std::ops::Range;

use aardwolf_data::{SIDE, Sprite};
use fearless_simd::prelude::*;

use super::rows::{Horizon, TALLEST};
use crate::{Colours, Frame, Rect, lanes::MOST_LANES, scaler::Scaler};

/// One sprite, coloured and ready to be scaled. Its memory serves again in later frames.
#[derive(Default)]
pub struct Layer {
    columns: Range<usize>,
    /// The sprite's column for each column of the sheet; `None` is a gap.
    shown: Vec<Option<u8>>,
    /// The frame's rows for each row of the sheet.
    rows: Vec<Range<usize>>,
    /// The texels that show, row by row. Holes are 0.
    sheet: Vec<u32>,
    scaler: Scaler,
}

impl Layer {
    /// Takes the sprite's column, if any, for each run of the frame's columns from `left` on.
    /// Returns whether anything shows.
    #[inline]
    pub fn set_columns(
        &mut self,
        sprite: &Sprite,
        left: usize,
        runs: impl Iterator<Item = (Option<u8>, usize)>,
        lanes: usize,
    ) -> bool {
        self.scaler.clear();
        self.shown.clear();
        self.columns = left..left;
        let mut gap = 0;
        for (column, count) in runs.filter(|&(_, count)| count > 0) {
            if column.is_none_or(|column| sprite.runs()[usize::from(column)] == 0) {
                gap += count;
                continue;
            }
            if self.shown.is_empty() {
                // Vectors that start on a multiple of their length are stored faster.
                let start = (left + gap) / lanes * lanes;
                (self.columns, gap) = (start..start, left + gap - start);
            }
            self.show(None, std::mem::take(&mut gap));
            self.show(column, count);
        }
        self.show(None, self.columns.len().next_multiple_of(lanes) - self.columns.len());
        self.scaler.compile(lanes);
        !self.shown.is_empty()
    }

    #[inline]
    fn show(&mut self, column: Option<u8>, count: usize) {
        if count > 0 {
            if self.shown.last() != Some(&column) {
                self.shown.push(column);
            }
            self.scaler.push(self.shown.len() - 1, count);
            self.columns.end += count;
        }
    }

    /// Colours the texels that show at `height` in a frame of `frame_rows`.
    pub fn set_rows(
        &mut self,
        sprite: &Sprite,
        height: i32,
        horizon: Horizon,
        frame_rows: usize,
        colours: &Colours,
    ) {
        let runs = |column: u8| sprite.runs()[usize::from(column)];
        let opaque = self.shown.iter().flatten().fold(0, |all, &column| all | runs(column));
        let first_row =
            |texel| (horizon.first_row(texel, height.min(TALLEST)).max(0) as usize).min(frame_rows);
        let (mut showing, mut starts) = (0_u64, [0; SIDE]);
        self.rows.clear();
        for texel in bits(opaque) {
            let rows = first_row(texel)..first_row(texel + 1);
            if !rows.is_empty() {
                showing |= 1 << texel;
                starts[texel] = self.rows.len() * self.shown.len();
                self.rows.push(rows);
            }
        }
        self.sheet.clear();
        self.sheet.resize(self.rows.len() * self.shown.len() + MOST_LANES, 0);
        for (place, column) in self.shown.iter().enumerate() {
            let &Some(column) = column else { continue };
            let texels = &sprite.texture().columns()[usize::from(column)];
            for texel in bits(runs(column) & showing) {
                self.sheet[starts[texel] + place] = colours.pixel(texels[texel]);
            }
        }
    }

    /// Paints the part that lies in `frame`, which starts at row `top` of the whole.
    #[inline(always)]
    pub fn paint<S: Simd>(&self, simd: S, frame: &mut Frame, top: usize) {
        let bottom = top + frame.height();
        let first = self.rows.partition_point(|rows| rows.end <= top);
        for (row, rows) in
            self.rows.iter().enumerate().skip(first).take_while(|(_, rows)| rows.start < bottom)
        {
            let y = rows.start.max(top);
            let place = Rect {
                x: self.columns.start,
                y: y - top,
                width: self.columns.len(),
                height: rows.end - y,
            };
            self.scaler.draw_over(
                simd,
                &self.sheet[row * self.shown.len()..],
                &mut frame.part(place),
            );
        }
    }
}

/// The numbers of the bits that are set.
#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then_some(mask.trailing_zeros() as usize % SIDE);
        mask &= mask.wrapping_sub(1);
        bit
    })
}
