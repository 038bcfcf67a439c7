//! Textured ceilings and floors, drawn by rows, along which distance is constant.

use aardwolf_data::{SIDE, Texture};
use fearless_simd::prelude::*;

use crate::Colours;

/// How one row of the frame crosses its texture.
#[derive(Clone, Copy)]
pub struct FlatRow<'a> {
    pub texture: &'a Texture,
    pub colours: &'a Colours,
    /// Where column 0 looks, east and south, with a tile being the whole range of `u32`.
    pub start: [u32; 2],
    /// How far on each further column looks.
    pub step: [u32; 2],
}

/// Every row of the frame.
pub struct Flats<'a>(pub Vec<FlatRow<'a>>);

const TEXEL_SHIFT: u32 = u32::BITS - SIDE.ilog2();
/// This many texels are located before any is fetched, which keeps both loops simple.
const BATCH: usize = 128;

impl Flats<'_> {
    /// Draws row `y` from column `x` on.
    #[inline(always)]
    pub(super) fn draw<S: Simd>(&self, _: S, y: usize, x: usize, pixels: &mut [u32]) {
        let FlatRow { texture, colours, start, step } = self.0[y];
        let texels = texture.columns().as_flattened();
        for (x, pixels) in (x as u32..).step_by(BATCH).zip(pixels.chunks_mut(BATCH)) {
            let mut at = [0, 1].map(|axis| start[axis].wrapping_add(step[axis].wrapping_mul(x)));
            for pixel in pixels.iter_mut() {
                *pixel = (at[0] >> TEXEL_SHIFT) * SIDE as u32 + (at[1] >> TEXEL_SHIFT);
                at = [at[0].wrapping_add(step[0]), at[1].wrapping_add(step[1])];
            }
            for pixel in pixels {
                *pixel = colours.pixel(texels[*pixel as usize % (SIDE * SIDE)]);
            }
        }
    }
}
