//! Finds the parts of sprites that nearer ones hide, so that a crowd costs little more than its
//! front row.
//!
//! Sprites stand with their middles on the horizon. So one stretch for each column of the frame,
//! up and down from there, holds most of what is covered.

use aardwolf_data::{SIDE, Sprite};
use fearless_simd::prelude::*;

use super::steps::Step;
use crate::lanes::MOST_LANES;

/// For each column of a sprite's extent, four bytes that count texels from its middle: how far up
/// and down it is solid, and how far up and down it shows anything.
pub struct Outline([u32; SIDE + MOST_LANES]);

impl Outline {
    pub fn new(sprite: &Sprite) -> Self {
        let mut outline = [0; _];
        for (counts, &runs) in outline.iter_mut().zip(&sprite.runs()[sprite.extent()]) {
            let (up, down) = ((runs as u32).reverse_bits(), (runs >> 32) as u32);
            let bytes =
                [up.trailing_ones(), down.trailing_ones(), up.bit_width(), down.bit_width()];
            *counts = u32::from_le_bytes(bytes.map(|count| count as u8));
        }
        Self(outline)
    }
}

/// How far up, and how far down, each column is covered: in texels times their sprite's height.
#[derive(Default)]
pub struct Cover([Vec<i32>; 2]);

impl Cover {
    /// Uncovers a frame of this `width`.
    pub fn clear(&mut self, width: usize) {
        for side in &mut self.0 {
            side.clear();
            side.resize(width + MOST_LANES, 0);
        }
    }

    /// Adds one step of a sprite of this `height` behind those so far, and tells whether it shows.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, step: Step<S>, outline: &Outline, height: i32) -> bool {
        let (counts, mut shows) =
            (step.apply(&outline.0[step.window..]).bitcast::<S::i32s>(), false);
        for (shift, side) in [0, 8].into_iter().zip(&mut self.0) {
            let place = &mut side[step.x..][..S::i32s::LEN];
            let covered = S::i32s::from_slice(counts.token(), place);
            shows |= ((counts >> (shift + 16) & 0xFF) * height).simd_gt(covered).any_true();
            covered.max((counts >> shift & 0xFF) * height).store_slice(place);
        }
        shows
    }
}
