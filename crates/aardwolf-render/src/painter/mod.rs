//! The painter of every ray-cast look: wall columns and sprites in, a frame out.
//!
//! Everything is first only listed. The frame is then written once, in slices from the top, each
//! finished while it is in the processor's cache.

mod flats;
mod rows;
mod sprites;
#[cfg(test)]
mod tests;
mod walls;

use aardwolf_data::{SIDE, Sprite};
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

pub use flats::{FlatRow, Flats};
pub use rows::{SUBPIXELS, Sampling};

use crate::{Colours, Frame, Simd, lanes::lanes};
use rows::Horizon;
use sprites::Layer;
use walls::Walls;

const SLICE_ROWS: usize = 32;

/// What lies above and below the walls.
pub enum Backdrop<'a> {
    /// The pixels of the ceiling and the floor.
    Plain([u32; 2]),
    Textured(Flats<'a>),
}

pub struct Painter {
    level: Level,
    lanes: usize,
    rows: usize,
    horizon: Horizon,
    walls: Walls,
    /// Far to near, and then spares.
    layers: Vec<Layer>,
    sprites: usize,
}

impl Painter {
    pub fn new(simd: Simd) -> Self {
        let level = simd.level();
        let (walls, layers) = Default::default();
        Self {
            level,
            lanes: lanes(level),
            rows: 0,
            horizon: Horizon::default(),
            walls,
            layers,
            sprites: 0,
        }
    }

    /// Starts a frame.
    pub fn begin(&mut self, width: usize, height: usize, sampling: Sampling) {
        (self.rows, self.horizon, self.sprites) = (height, Horizon::new(height, sampling), 0);
        self.walls.begin(width, self.horizon);
    }

    /// Has the next `columns` of the frame, at least one, show these `texels` of wall.
    #[inline]
    pub fn wall(&mut self, texels: &[u8; SIDE], colours: &Colours, columns: usize) {
        self.walls.push(texels, colours, columns);
    }

    /// Adds a sprite of `height`, in [`SUBPIXELS`], in front of those so far, with its middle
    /// `lowered` rows below the horizon. From the frame's column `left` on, each of `runs` is a column of the sprite, or a gap, and its width.
    #[inline]
    pub fn sprite(
        &mut self,
        sprite: &Sprite,
        height: i32,
        lowered: i32,
        colours: &Colours,
        left: usize,
        runs: impl Iterator<Item = (Option<u8>, usize)>,
    ) {
        if self.layers.len() == self.sprites {
            self.layers.push(Layer::default());
        }
        let layer = &mut self.layers[self.sprites];
        if layer.set_columns(sprite, left, runs, self.lanes) {
            layer.set_rows(sprite, height, self.horizon.lowered(lowered), self.rows, colours);
            self.sprites += 1;
        }
    }

    /// Writes every pixel of `frame`, which has the size given to [`Self::begin`]. Each of its
    /// columns must have been given a wall, and has one of `heights`, in [`SUBPIXELS`].
    pub fn paint(
        &mut self,
        frame: &mut Frame,
        heights: &[i32],
        backdrop: &Backdrop,
        threads: usize,
    ) {
        let (plain, flats) = match backdrop {
            Backdrop::Plain(pixels) => (*pixels, None),
            Backdrop::Textured(flats) => ([0; 2], Some(flats)),
        };
        self.walls.finish(heights, plain, self.lanes);
        let paint_slice = |(top, mut slice): (usize, Frame)| {
            dispatch!(self.level, simd => self.walls.paint(simd, &mut slice, top, flats));
            dispatch!(self.level, simd => for layer in &self.layers[..self.sprites] {
                layer.paint(simd, &mut slice, top);
            });
        };
        let slices = (0..).step_by(SLICE_ROWS).zip(frame.slices(SLICE_ROWS));
        if threads > 1 {
            // Each thread gets the same rows in every frame, which are then still in its cache.
            let mut shares: Vec<_> = (0..threads).map(|_| Vec::new()).collect();
            slices.enumerate().for_each(|(number, slice)| shares[number % threads].push(slice));
            shares.into_par_iter().for_each(|share| share.into_iter().for_each(paint_slice));
        } else {
            slices.for_each(paint_slice);
        }
    }
}
