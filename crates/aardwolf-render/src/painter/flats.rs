//! Textured ceilings and floors, drawn by rows, along which distance is constant.

use aardwolf_data::{SIDE, Texture};
use fearless_simd::prelude::*;

use crate::{
    Colours,
    lanes::{Brightness, dim, load},
    scaler::store_part,
};

const TEXEL_SHIFT: u32 = u32::BITS - SIDE.ilog2();
/// This many texels are located before any is fetched, and fetched before any is darkened.
const BATCH: usize = 64;

/// How one row of the frame crosses its texture.
#[derive(Clone, Copy)]
pub struct FlatRow {
    /// Where column 0 looks, east and south, with a tile being the whole range of `u32`.
    pub start: [u32; 2],
    /// How far on each further column looks.
    pub step: [u32; 2],
    pub brightness: Brightness,
}

/// The ceiling, which is the upper half of the rows, and the floor.
#[derive(Default)]
pub struct Flats {
    rows: Vec<FlatRow>,
    /// Both textures, column by column.
    columns: Vec<[u32; SIDE]>,
}

impl Flats {
    #[inline(always)]
    pub(super) fn set<S: Simd>(
        &mut self,
        simd: S,
        textures: [&Texture; 2],
        colours: &Colours,
        rows: &[FlatRow],
    ) {
        rows.clone_into(&mut self.rows);
        self.columns.resize(2 * SIDE, [0; SIDE]);
        for (texture, columns) in textures.into_iter().zip(self.columns.chunks_mut(SIDE)) {
            for (indices, pixels) in texture.columns().iter().zip(columns) {
                colours.look_up(simd, indices, pixels);
            }
        }
    }

    /// Draws row `y` from column `x` on.
    #[inline(always)]
    pub(super) fn draw<S: Simd>(&self, simd: S, y: usize, x: usize, pixels: &mut [u32]) {
        let (FlatRow { start, step, brightness }, lanes) = (self.rows[y], S::u32s::LEN);
        let is_floor = 2 * y + 1 >= self.rows.len();
        let texels =
            &self.columns.as_flattened()[usize::from(is_floor) * SIDE * SIDE..][..SIDE * SIDE];
        let columns = S::u32s::from_fn(simd, |lane| lane as u32) + x as u32;
        let (mut east, mut south) = (columns * step[0] + start[0], columns * step[1] + start[1]);
        let brightness = S::u32s::splat(simd, brightness.0);
        for pixels in pixels.chunks_mut(BATCH) {
            let mut batch = [0; BATCH];
            for places in batch.chunks_exact_mut(lanes) {
                ((east >> TEXEL_SHIFT) << SIDE.ilog2() | (south >> TEXEL_SHIFT))
                    .store_slice(places);
                (east, south) = (
                    east + step[0].wrapping_mul(lanes as u32),
                    south + step[1].wrapping_mul(lanes as u32),
                );
            }
            fetch(texels, &mut batch);
            for (place, fetched) in pixels.chunks_mut(lanes).zip(batch.chunks_exact(lanes)) {
                let dimmed = dim::<S>(load(simd, fetched), brightness);
                if place.len() == lanes {
                    dimmed.store_slice(place)
                } else {
                    store_part::<S>(dimmed, place)
                }
            }
        }
    }
}

/// Kept out of the vector code, whose gathers are slower than plain loads.
#[inline(never)]
fn fetch(texels: &[u32], batch: &mut [u32; BATCH]) {
    let texels = &texels[..SIDE * SIDE];
    for place in batch {
        *place = texels[*place as usize % (SIDE * SIDE)];
    }
}
