//! Textured ceilings and floors, drawn by rows, along which distance is constant.

use aardwolf_data::{SIDE, Texture};
use fearless_simd::prelude::*;

use crate::{
    Colours,
    blend::store_part,
    lanes::{Brightness, MOST_LANES, dim, load},
};

const TEXEL_SHIFT: u32 = u32::BITS - SIDE.ilog2();
/// This many texels are located before any is fetched, and fetched before any is darkened. A
/// vector cannot be loaded at once from pixels that have only just been stored one by one.
const BATCH: usize = 1024;

/// Working room for drawing rows.
pub type Batch = [u32; BATCH];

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
    pub(super) fn draw<S: Simd>(
        &self,
        simd: S,
        y: usize,
        x: usize,
        pixels: &mut [u32],
        batch: &mut Batch,
    ) {
        let (FlatRow { start, step, brightness }, lanes) = (self.rows[y], S::u32s::LEN);
        let is_floor = 2 * y + 1 >= self.rows.len();
        let texels =
            &self.columns.as_flattened()[usize::from(is_floor) * SIDE * SIDE..][..SIDE * SIDE];
        let columns = S::u32s::from_fn(simd, |lane| lane as u32) + x as u32;
        let (mut east, mut south) = (columns * step[0] + start[0], columns * step[1] + start[1]);
        let brightness = S::u32s::splat(simd, brightness.0);
        for pixels in pixels.chunks_mut(BATCH) {
            let batch = &mut batch[..pixels.len().next_multiple_of(MOST_LANES)];
            for places in batch.chunks_exact_mut(lanes) {
                ((east >> TEXEL_SHIFT) << SIDE.ilog2() | (south >> TEXEL_SHIFT))
                    .store_slice(places);
                (east, south) = (
                    east + step[0].wrapping_mul(lanes as u32),
                    south + step[1].wrapping_mul(lanes as u32),
                );
            }
            fetch(texels, batch);
            let (mut whole, mut fetched) =
                (pixels.chunks_exact_mut(lanes), batch.chunks_exact(lanes));
            for (place, fetched) in whole.by_ref().zip(fetched.by_ref()) {
                dim::<S>(load(simd, fetched), brightness).store_slice(place);
            }
            if let Some(fetched) = fetched.next() {
                store_part::<S>(dim::<S>(load(simd, fetched), brightness), whole.into_remainder());
            }
        }
    }
}

/// Kept out of the vector code, whose gathers are slower than plain loads.
#[inline(never)]
fn fetch(texels: &[u32], batch: &mut [u32]) {
    let texels = &texels[..SIDE * SIDE];
    for places in batch.as_chunks_mut::<MOST_LANES>().0 {
        for place in places {
            *place = texels[*place as usize % (SIDE * SIDE)];
        }
    }
}
