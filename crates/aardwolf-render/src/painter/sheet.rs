//! The texels of a frame's walls or of a sprite, coloured once however many columns show them.

use aardwolf_data::SIDE;
use fearless_simd::prelude::*;

use crate::{
    Colours,
    lanes::{Brightness, MOST_LANES, dim, load},
};

/// The sheet's first row. One for each texel follows it.
pub const CEILING: i32 = 0;
/// The sheet's last row.
pub const FLOOR: i32 = SIDE as i32 + 1;

/// How many strips are turned into rows together.
const BATCH: usize = 16;
/// [`Colours::look_up`] does this many rows of a batch at once.
const ROWS_AT_ONCE: usize = 4;

#[derive(Clone)]
#[repr(align(64))]
struct Batch {
    texels: [[u8; SIDE]; BATCH],
    /// The opaque texels of each strip, in its upper and its lower half.
    runs: [[u32; BATCH]; 2],
    brightness: [u32; BATCH],
}

/// A column for each strip: each run of the frame's columns that show the same texels.
#[derive(Default)]
pub struct Sheet {
    batches: Vec<Batch>,
    strips: usize,
    is_dimmed: bool,
    pixels: Vec<u32>,
    /// Where the first row starts in `pixels`: on a cache line.
    start: usize,
    stride: usize,
}

impl Sheet {
    pub fn clear(&mut self) {
        (self.strips, self.is_dimmed) = (0, false);
    }

    /// Adds a strip, and gives its column. Texels outside `runs` become 0.
    #[inline(always)]
    pub fn push(&mut self, texels: &[u8; SIDE], runs: u64, brightness: Brightness) -> usize {
        let (strip, place) = (self.strips, self.strips % BATCH);
        if self.batches.len() <= strip / BATCH {
            self.grow();
        }
        let batch = &mut self.batches[strip / BATCH];
        batch.texels[place] = *texels;
        (batch.runs[0][place], batch.runs[1][place]) = (runs as u32, (runs >> 32) as u32);
        batch.brightness[place] = brightness.0;
        self.is_dimmed |= brightness != Brightness::FULL;
        self.strips += 1;
        strip
    }

    #[cold]
    fn grow(&mut self) {
        self.batches.push(Batch { texels: [[0; _]; _], runs: [[0; _]; _], brightness: [0; _] });
    }

    /// The rows, each with a spare vector at its end, and the distance between them.
    #[inline(always)]
    pub fn pixels(&self) -> (&[u32], usize) {
        (&self.pixels[self.start..], self.stride)
    }

    /// Makes the rows. `plain` is the pixels of the ceiling and floor.
    #[inline(always)]
    pub fn colour<S: Simd>(&mut self, simd: S, colours: &Colours, plain: [u32; 2]) {
        let batches = &self.batches[..self.strips.div_ceil(BATCH)];
        // An odd number of cache lines, or a column's texels would all compete for a few.
        let stride = (batches.len() + 1) | 1;
        self.stride = stride * BATCH;
        self.pixels
            .resize(self.pixels.len().max(self.stride * (FLOOR as usize + 1) + MOST_LANES), 0);
        self.start = self.pixels.as_ptr().align_offset(size_of::<[u32; BATCH]>()).min(MOST_LANES);
        let lines = self.pixels[self.start..].as_chunks_mut::<BATCH>().0;

        for (x, batch) in batches.iter().enumerate() {
            lines[x] = [plain[0]; BATCH];
            lines[FLOOR as usize * stride + x] = [plain[1]; BATCH];
            let indices = transpose(simd, &batch.texels);
            let mut at = stride + x;
            for (runs, half) in
                batch.runs.iter().zip(indices.as_chunks::<{ 32 / ROWS_AT_ONCE }>().0)
            {
                let (any, mut texel) = (runs.iter().fold(0, |any, runs| any | runs), 1_u32);
                for indices in half {
                    let mut coloured = [0; BATCH * ROWS_AT_ONCE];
                    if any & (texel * ((1 << ROWS_AT_ONCE) - 1)) != 0 {
                        colours.look_up(simd, indices, &mut coloured);
                    }
                    for row in 0..ROWS_AT_ONCE {
                        let line = &mut lines[at];
                        for lane in (0..BATCH).step_by(S::u32s::LEN) {
                            let mut texels = load(simd, &coloured[row * BATCH + lane..]);
                            if self.is_dimmed {
                                texels = dim::<S>(texels, load(simd, &batch.brightness[lane..]));
                            }
                            let is_hole = (load(simd, &runs[lane..]) & texel).simd_eq(0);
                            is_hole
                                .select(S::u32s::splat(simd, 0), texels)
                                .store_slice(&mut line[lane..lane + S::u32s::LEN]);
                        }
                        (at, texel) = (at + stride, texel << 1);
                    }
                }
            }
        }
    }
}

/// The rows of `strips`, a few to each element.
#[inline(always)]
fn transpose<S: Simd>(
    simd: S,
    strips: &[[u8; SIDE]; BATCH],
) -> [[u8; BATCH * ROWS_AT_ONCE]; SIDE / ROWS_AT_ONCE] {
    let len = S::u8s::LEN;
    let mut rows = [[0; _]; _];
    for top in (0..SIDE).step_by(len) {
        let mut vectors = [S::u8s::splat(simd, 0); BATCH];
        for strip in 0..BATCH {
            vectors[strip] = S::u8s::from_slice(simd, &strips[strip][top..top + len]);
        }
        for _ in 0..BATCH.ilog2() {
            let before = vectors;
            for pair in 0..BATCH / 2 {
                (vectors[2 * pair], vectors[2 * pair + 1]) =
                    before[pair].interleave(before[pair + BATCH / 2]);
            }
        }
        for (vector, place) in
            vectors.iter().zip(rows.as_flattened_mut()[top * BATCH..].chunks_exact_mut(len))
        {
            vector.store_slice(place);
        }
    }
    rows
}
