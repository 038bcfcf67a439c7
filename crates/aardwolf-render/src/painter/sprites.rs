//! Paints sprites over the walls, leaving out all that lies outside the runs of their columns.

use std::ops::Range;

use aardwolf_data::{SIDE, Sprite};
use fearless_simd::prelude::*;

use super::{
    rows::{Horizon, SUBPIXELS, TALLEST},
    sheet::Sheet,
};
use crate::{Colours, Frame, Rect, lanes::Brightness, scaler::Scaler};

/// How large a sprite is drawn, and where.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The frame's column at which its runs of columns begin.
    pub left: usize,
    /// In [`SUBPIXELS`].
    pub height: i32,
    /// How many rows its middle lies below the horizon.
    pub lowered: i32,
    pub brightness: Brightness,
}

impl Placement {
    /// On the horizon, in full light.
    pub fn new(left: usize, height: i32) -> Self {
        Self { left, height, lowered: 0, brightness: Brightness::FULL }
    }
}

/// One sprite, ready to be scaled.
#[derive(Default)]
struct Layer {
    columns: Range<usize>,
    /// Each row of texels that shows anything, and the frame's rows that it fills.
    rows: Vec<(u8, Range<u32>)>,
    scaler: Scaler,
    /// Whether a texel is less than two rows high.
    is_small: bool,
}

#[derive(Default)]
pub struct Sprites {
    horizon: Horizon,
    frame_rows: usize,
    sheet: Sheet,
    /// Far to near, and then spares whose memory serves again.
    layers: Vec<Layer>,
    count: usize,
}

impl Sprites {
    pub fn begin(&mut self, horizon: Horizon, frame_rows: usize) {
        (self.horizon, self.frame_rows, self.count) = (horizon, frame_rows, 0);
        self.sheet.clear();
    }

    #[inline]
    pub fn push(
        &mut self,
        sprite: &Sprite,
        placement: Placement,
        spans: impl Iterator<Item = (Option<u8>, usize)>,
        lanes: usize,
    ) {
        if self.layers.len() == self.count {
            self.layers.push(Layer::default());
        }
        let (layer, sheet) = (&mut self.layers[self.count], &mut self.sheet);
        let mut show = |scaler: &mut Scaler, texels, runs, count| {
            if count > 0 {
                scaler.push(sheet.push(texels, runs, placement.brightness), count);
            }
        };
        layer.scaler.clear();
        let (mut start, mut gap, mut opaque) = (0, placement.left, 0);
        for (column, count) in spans {
            let column = column.map(|column| usize::from(column) % SIDE);
            let Some(column) = column.filter(|&column| count > 0 && sprite.runs()[column] != 0)
            else {
                gap += count;
                continue;
            };
            if opaque == 0 {
                // Vectors that start on a multiple of their length are stored faster.
                (start, gap) = (gap & !(lanes - 1), gap & (lanes - 1));
            }
            let (texels, runs) = (&sprite.texture().columns()[column], sprite.runs()[column]);
            show(&mut layer.scaler, texels, 0, std::mem::take(&mut gap));
            show(&mut layer.scaler, texels, runs, count);
            opaque |= runs;
        }
        let spare = layer.scaler.width().wrapping_neg() & (lanes - 1);
        show(&mut layer.scaler, &[0; SIDE], 0, spare);
        layer.columns = start..start + layer.scaler.width();

        let horizon = self.horizon.lowered(placement.lowered);
        let first_row = |texel| {
            horizon.first_row(texel, placement.height.min(TALLEST)).clamp(0, self.frame_rows as i32)
                as u32
        };
        layer.is_small = placement.height < 2 * SIDE as i32 * SUBPIXELS;
        layer.rows.clear();
        while opaque != 0 {
            let texel = opaque.trailing_zeros() as usize;
            let rows = first_row(texel)..first_row(texel + 1);
            layer.rows.extend((!rows.is_empty()).then_some((texel as u8, rows)));
            opaque &= opaque - 1;
        }
        self.count += usize::from(!layer.rows.is_empty());
    }

    #[inline(always)]
    pub fn finish<S: Simd>(&mut self, simd: S, colours: &Colours) {
        self.sheet.colour(simd, colours, [0; 2]);
        for layer in &mut self.layers[..self.count] {
            layer.scaler.compile(simd);
        }
    }

    /// For each group of `lanes` columns in a frame of `width`, whether a sprite reaches it in `rows`.
    pub fn groups_reached(&self, rows: Range<usize>, width: usize, lanes: usize) -> Vec<bool> {
        let mut reached = vec![false; width.div_ceil(lanes) + 1];
        for Layer { columns, .. } in self.layers_within(rows.start as u32, rows.end as u32) {
            reached[columns.start / lanes..columns.end / lanes].fill(true);
        }
        reached
    }

    #[inline(always)]
    fn layers_within(&self, top: u32, bottom: u32) -> impl Iterator<Item = &Layer> {
        let layers = self.layers[..self.count].iter();
        layers.filter(move |Layer { rows, .. }| {
            rows[0].1.start < bottom && top < rows[rows.len() - 1].1.end
        })
    }

    /// Paints the rows of the whole frame from `top` on into `frame`.
    #[inline(always)]
    pub fn paint<S: Simd>(&self, simd: S, frame: &mut Frame, top: usize) {
        let (sheet, stride) = self.sheet.pixels();
        let (top, bottom) = (top as u32, (top + frame.height()) as u32);
        let mut within = Vec::with_capacity(frame.height());
        for Layer { columns, rows, scaler, is_small } in self.layers_within(top, bottom) {
            let mut frame =
                frame.part(Rect { x: columns.start, width: columns.len(), ..frame.rect() });
            let first = rows.partition_point(|(_, rows)| rows.end <= top);
            within.clear();
            for (texel, rows) in rows[first..].iter().take_while(|(_, rows)| rows.start < bottom) {
                let (start, rows) = (
                    (u32::from(*texel) + 1) * stride as u32,
                    rows.start.saturating_sub(top)..rows.end.min(bottom) - top,
                );
                // Short runs of rows are quicker one by one than in loops of uneven length.
                if *is_small {
                    within.extend(rows.map(|y| (start, y..y + 1)));
                } else {
                    within.push((start, rows));
                }
            }
            scaler.draw_over(simd, sheet, &mut frame, &within);
        }
    }
}
