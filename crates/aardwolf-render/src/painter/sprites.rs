//! Lists a frame's sprites, and paints them over the walls.

use std::ops::Range;

use aardwolf_data::{SIDE, Sprite};
use fearless_simd::prelude::*;

use super::{
    hiding::Cover,
    rows::{Horizon, SUBPIXELS, TALLEST},
    steps::Steps,
    stroke::{Line, Stroke},
    swatches::Swatches,
};
use crate::{Colours, Frame, lanes::Brightness};

/// Steps are painted down this many rows at most, which are then still in the first-level cache
/// for the next.
const STROKE_ROWS: usize = 32;
/// Below this height a texel is less than two rows high.
const SMALL: i32 = 2 * SIDE as i32 * SUBPIXELS;
/// With fewer sprites than this, looking for hidden parts costs more than it saves.
const CROWD: usize = 8;

/// How large a sprite is drawn, and where.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The frame's column at which it begins.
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
struct Layer {
    swatch: usize,
    steps: Range<usize>,
    /// The frame's rows from its first opaque texel to its last.
    rows: Range<i32>,
    placement: Placement,
}

#[derive(Default)]
pub struct Sprites {
    horizon: Horizon,
    swatches: Swatches,
    /// Far to near.
    layers: Vec<Layer>,
    steps: Steps,
    cover: Cover,
}

impl Sprites {
    pub fn begin(&mut self, horizon: Horizon) {
        self.horizon = horizon;
        self.layers.clear();
        self.steps.clear();
    }

    #[inline(always)]
    pub fn push<S: Simd>(
        &mut self,
        simd: S,
        sprite: &Sprite,
        mut placement: Placement,
        columns: impl ExactSizeIterator<Item = Option<u32>>,
    ) {
        let (first, last) = sprite.extent().into_inner();
        let steps = self.steps.compile(simd, placement.left, columns, first..last + 1);
        if steps.is_empty() || placement.height <= 0 {
            return;
        }
        placement.height = placement.height.min(TALLEST);
        let (swatch, horizon) =
            (self.swatches.find(sprite), self.horizon.lowered(placement.lowered));
        let opaque = self.swatches.all[swatch].rows;
        let [top, bottom] = [opaque.trailing_zeros(), opaque.bit_width()]
            .map(|texel| horizon.first_row(texel as usize, placement.height));
        self.layers.push(Layer { swatch, steps, rows: top..bottom, placement });
    }

    /// Makes them ready to be painted into a frame of this `width`.
    #[inline(always)]
    pub fn finish<S: Simd>(&mut self, simd: S, colours: &Colours, width: usize) {
        self.swatches.colour(simd, colours);
        if self.layers.len() < CROWD {
            return;
        }
        self.cover.clear(width);
        for Layer { swatch, steps, placement, .. } in self.layers.iter_mut().rev() {
            let (outline, cover) = (&self.swatches.all[*swatch].outline, &mut self.cover);
            if placement.lowered == 0 {
                *steps = self.steps.retain(
                    simd,
                    steps.clone(),
                    #[inline(always)]
                    |step| cover.add(step, outline, placement.height),
                );
            }
        }
        self.layers.retain(|layer| !layer.steps.is_empty());
    }

    /// For each group of `lanes` columns in a frame of `width`, whether a sprite reaches it in `rows`.
    pub fn groups_reached(&self, rows: Range<usize>, width: usize, lanes: usize) -> Vec<bool> {
        let mut reached = vec![false; width.div_ceil(lanes) + 1];
        for step in self.layers_within(rows).flat_map(|(layer, _)| layer.steps.clone()) {
            reached[self.steps.x(step) / lanes] = true;
        }
        reached
    }

    /// The layers that reach some of `rows`, and which of them.
    #[inline(always)]
    fn layers_within(&self, rows: Range<usize>) -> impl Iterator<Item = (&Layer, Range<i32>)> {
        let (top, bottom) = (rows.start as i32, rows.end as i32);
        let shared = move |own: &Range<i32>| own.start.max(top)..own.end.min(bottom);
        let layers = self.layers.iter().map(move |layer| (layer, shared(&layer.rows)));
        layers.filter(|(_, rows)| !rows.is_empty())
    }

    /// Paints the rows of the whole frame from `top` on into `frame`.
    #[inline(always)]
    pub fn paint<S: Simd>(&self, simd: S, frame: &mut Frame, top: usize) {
        let (frame_stride, mut lines) = (frame.pixels().1, [Line::default(); STROKE_ROWS]);
        for (layer, rows) in self.layers_within(top..top + frame.height()) {
            let Placement { height, lowered, brightness, .. } = layer.placement;
            let (swatch, horizon) =
                (&self.swatches.all[layer.swatch], self.horizon.lowered(lowered));
            let (pixels, stride) = swatch.sheet.pixels();
            // Short runs of rows are quicker one by one than in loops of uneven length.
            let is_small = height < SMALL;
            let mut y = rows.start;
            while y < rows.end {
                let (end, mut count) = (rows.end.min(y + STROKE_ROWS as i32), 0);
                while y < end {
                    let texel = horizon.texel_in(y, height) as usize % SIDE;
                    let next = if is_small {
                        y + 1
                    } else {
                        horizon.first_row(texel + 1, height).min(end)
                    };
                    lines[count] = Line {
                        from: ((texel + 1) * stride) as u32,
                        to: ((y as usize - top) * frame_stride) as u32,
                        rows: (next - y) as u32,
                    };
                    (y, count) = (next, count + (swatch.rows >> texel & 1) as usize);
                }
                for step in layer.steps.clone() {
                    Stroke { step: self.steps.get(simd, step), swatch: pixels, brightness }.paint(
                        frame,
                        &lines[..count],
                        is_small,
                    );
                }
            }
        }
    }
}
