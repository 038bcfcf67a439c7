//! The painter of every ray-cast look: wall columns and sprites in, a frame out.
//!
//! Everything is first only listed. The frame is then written once, in slices from the top, each
//! finished while it is in the processor's cache.

mod fading;
mod flats;
mod hiding;
mod rows;
mod sheet;
mod sprites;
mod steps;
mod stream;
mod stroke;
mod swatches;
#[cfg(test)]
mod tests;
mod walls;

use aardwolf_data::{Sprite, Texture};
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

pub use fading::Fading;
pub use flats::FlatRow;
pub use rows::{SUBPIXELS, Sampling};
pub use sprites::Placement;
pub use walls::WallColumns;

use crate::{Colours, Frame, Simd, lanes::lanes};
use flats::Flats;
use rows::Horizon;
use sprites::Sprites;
use walls::{BLOCK_ROWS, Manner, Walls};

/// A slice of this many pixels stays in any recent processor's second-level cache.
const SLICE_PIXELS: usize = 3 << 15;

/// What lies above and below the walls.
pub enum Backdrop<'a> {
    /// The pixels of the ceiling and the floor.
    Plain([u32; 2]),
    /// Their textures, and how each row of the frame crosses them.
    Textured([&'a Texture; 2], Vec<FlatRow>),
}

pub struct Painter {
    level: Level,
    lanes: usize,
    horizon: Horizon,
    walls: Walls,
    flats: Flats,
    sprites: Sprites,
}

impl Painter {
    pub fn new(simd: Simd) -> Self {
        let (horizon, walls, flats, sprites) = Default::default();
        Self { level: simd.level(), lanes: lanes(simd.level()), horizon, walls, flats, sprites }
    }

    /// Starts a frame of so many `rows`.
    pub fn begin(&mut self, rows: usize, sampling: Sampling) {
        self.horizon = Horizon::new(rows, sampling);
        self.sprites.begin(self.horizon);
    }

    /// The vector instructions in use.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Adds a sprite in front of those so far. `columns` has the sprite's column, if any, for each
    /// of the frame's.
    #[inline]
    pub fn sprite(
        &mut self,
        sprite: &Sprite,
        placement: Placement,
        columns: impl ExactSizeIterator<Item = Option<u32>>,
    ) {
        dispatch!(self.level, simd => self.sprites.push(simd, sprite, placement, columns));
    }

    /// Writes every pixel of `frame`, which has the rows given to [`Self::begin`].
    pub fn paint(
        &mut self,
        frame: &mut Frame,
        walls: &WallColumns,
        colours: &Colours,
        backdrop: &Backdrop,
        threads: usize,
    ) {
        let (plain, flats) = match backdrop {
            Backdrop::Plain(pixels) => (*pixels, None),
            Backdrop::Textured(textures, rows) => {
                dispatch!(self.level, simd => self.flats.set(simd, *textures, colours, rows));
                ([0; 2], Some(&self.flats))
            }
        };
        dispatch!(self.level, simd => self.walls.set(simd, self.horizon, walls, (colours, plain)));
        dispatch!(self.level, simd => self.sprites.finish(simd, colours, frame.width()));
        let is_large = frame.width() * frame.height() > stream::WORTHWHILE_PIXELS;
        let paint_slice = |(top, mut slice): (usize, Frame)| {
            let manner = match flats {
                Some(flats) => Manner::OverFlats(flats),
                None if is_large => Manner::Streamed(self.sprites.groups_reached(
                    top..top + slice.height(),
                    slice.width(),
                    self.lanes,
                )),
                None => Manner::Plainly,
            };
            dispatch!(self.level, simd => self.walls.paint(simd, &mut slice, top, &manner));
            dispatch!(self.level, simd => self.sprites.paint(simd, &mut slice, top));
        };
        let rows = (SLICE_PIXELS / frame.width()).max(1).next_multiple_of(BLOCK_ROWS);
        let slices = (0..).step_by(rows).zip(frame.slices(rows));
        if threads > 1 {
            // Each thread gets the same rows in every frame, which are then still in its cache.
            let mut shares = Vec::from_fn(threads, |_| Vec::new());
            slices.enumerate().for_each(|(number, slice)| shares[number % threads].push(slice));
            shares.into_par_iter().for_each(|share| share.into_iter().for_each(paint_slice));
        } else {
            slices.for_each(paint_slice);
        }
    }
}
