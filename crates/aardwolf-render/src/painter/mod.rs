//! The painter of every ray-cast look: wall columns and sprites in, a frame out.
//!
//! Columns are first only listed. The frame is then written once, top to bottom, in square blocks
//! that are scaled as columns and transposed into rows.

mod bands;
mod flats;
mod scalers;
mod strips;
#[cfg(test)]
mod tests;

use std::ops::Range;

use aardwolf_data::{SIDE, Sprite};
use fearless_simd::{Level, dispatch, prelude::*};

pub use flats::{FlatRow, Flats};
pub use scalers::Sampling;

use crate::{Colours, Frame, Simd, lanes::MOST_LANES};
use scalers::Scalers;
use strips::{MARGIN, Strip, Strips};

/// One column of wall, with the ceiling and floor that go with it.
#[derive(Clone, Copy, Default)]
struct WallColumn {
    strip: Strip,
    program: u32,
}

/// The part of one sprite that lies in one group of columns.
struct Patch {
    sprite: u32,
    program: u32,
    /// The bands that the sprite's square reaches.
    bands: Range<usize>,
    /// The rows of the strips that any of them has opaque.
    runs: u64,
    strips: [Strip; MOST_LANES],
}

/// As many columns as a vector has pixels.
#[derive(Default)]
struct Group {
    /// The rows in which any column is not plain ceiling or floor.
    touched: Range<usize>,
    /// The rows in which every column is wall.
    covered: Range<usize>,
    /// Far to near.
    patches: Vec<Patch>,
}

/// A block in which a patch has something to show.
#[derive(Clone, Copy)]
struct Stamp {
    group: u32,
    patch: u32,
}

pub struct Painter {
    level: Level,
    lanes: usize,
    scalers: Scalers,
    strips: Strips,
    /// The pixels of the ceiling and floor, or 0 where they are textured.
    margins: [u32; 2],
    walls: Vec<WallColumn>,
    /// The height of each column of wall.
    heights: Vec<u32>,
    groups: Vec<Group>,
    sprites: u32,
    /// For each band, left to right and then far to near.
    stamps: Vec<Vec<Stamp>>,
}

impl Painter {
    pub fn new(simd: Simd) -> Self {
        fn lanes<S: fearless_simd::Simd>(_: S) -> usize {
            S::u32s::LEN
        }
        let level = simd.level();
        let lanes = dispatch!(level, simd => lanes(simd));
        Self {
            level,
            lanes,
            scalers: Scalers::new(0, Sampling::default(), lanes),
            strips: Strips::default(),
            margins: [0; 2],
            walls: Vec::new(),
            heights: Vec::new(),
            groups: Vec::new(),
            sprites: 0,
            stamps: Vec::new(),
        }
    }

    /// Starts a frame. `plain` is the pixels of the ceiling and floor, unless they are textured.
    pub fn begin(
        &mut self,
        width: usize,
        height: usize,
        sampling: Sampling,
        plain: Option<[u32; 2]>,
    ) {
        if !self.scalers.serve(height, sampling) {
            self.scalers = Scalers::new(height, sampling, self.lanes);
        }
        self.strips.clear();
        self.margins = plain.unwrap_or_default();
        self.walls.clear();
        self.heights.clear();
        self.groups.resize_with(width.div_ceil(self.lanes), Group::default);
        self.groups.iter_mut().for_each(|group| group.patches.clear());
        self.stamps.resize_with(height.div_ceil(self.lanes), Vec::new);
    }

    /// Adds columns of wall, left to right, that all show the same `texels`, one for each of
    /// `heights` in pixels. The texels are coloured only once.
    #[inline]
    pub fn wall(&mut self, texels: &[u8; SIDE], colours: &Colours, heights: &[u32]) {
        let (mut strip, mut strip_height) = (Strip::CLEAR, u32::MAX);
        for &height in heights {
            let height = height.min(Scalers::TALLEST);
            if strip_height != height.min(SIDE as u32) {
                strip_height = height.min(SIDE as u32);
                strip =
                    self.strips.wall(texels, self.scalers.shrunk(height), colours, self.margins);
            }
            self.walls.push(WallColumn { strip, program: self.scalers.program(height) });
            self.heights.push(height);
        }
    }

    /// Adds a sprite, `height` pixels high, in front of those so far. For each of `columns`,
    /// `source` gives the sprite's column that shows there, if any.
    #[inline]
    pub fn sprite(
        &mut self,
        sprite: &Sprite,
        height: u32,
        colours: &Colours,
        columns: Range<usize>,
        source: impl Fn(usize) -> Option<usize>,
    ) {
        let height = height.min(Scalers::TALLEST);
        let (rows, lanes) = (self.scalers.rows(height), self.lanes);
        let bands = rows.start / lanes..rows.end.div_ceil(lanes);
        let program = self.scalers.program(height);
        self.sprites = self.sprites.wrapping_add(1);
        let (mut last, mut strip, mut runs) = (SIDE, Strip::CLEAR, 0);
        for x in columns {
            let Some(column) = source(x).filter(|&column| sprite.runs()[column] != 0) else {
                continue;
            };
            if column != last {
                let (texels, shrunk) =
                    (&sprite.texture().columns()[column], self.scalers.shrunk(height));
                (strip, runs) = self.strips.sprite(texels, sprite.runs()[column], shrunk, colours);
                last = column;
            }
            let patches = &mut self.groups[x >> lanes.trailing_zeros()].patches;
            let patch = match patches.last_mut() {
                Some(patch) if patch.sprite == self.sprites => patch,
                _ => patches.push_mut(Patch {
                    sprite: self.sprites,
                    program,
                    bands: bands.clone(),
                    runs: 0,
                    strips: [Strip::CLEAR; MOST_LANES],
                }),
            };
            patch.strips[x & (lanes - 1)] = strip;
            patch.runs |= runs;
        }
    }

    /// Writes every pixel of `frame`, which has the size given to [`Self::begin`], and whose every
    /// column has had a wall added.
    pub fn paint(&mut self, frame: &mut Frame, flats: Option<&Flats>, threads: usize) {
        self.bound_walls();
        self.sort_stamps();
        bands::paint(self, frame, flats, threads);
    }

    fn bound_walls(&mut self) {
        // The last group is filled up with columns that are never shown.
        let last = self.walls.last().copied().unwrap_or_default();
        self.walls.resize(self.groups.len() * self.lanes, last);
        for (group, heights) in self.groups.iter_mut().zip(self.heights.chunks(self.lanes)) {
            let (lowest, highest) =
                heights.iter().fold((u32::MAX, 0), |(low, high), &h| (low.min(h), high.max(h)));
            // Even with no wall, the horizon has to be drawn.
            group.touched = self.scalers.rows(highest.max(2));
            group.covered = self.scalers.rows(lowest);
        }
    }

    fn sort_stamps(&mut self) {
        self.stamps.iter_mut().for_each(Vec::clear);
        for (group, Group { patches, .. }) in (0..).zip(&self.groups) {
            for (patch, Patch { program, bands, runs, .. }) in (0..).zip(patches) {
                let runs = u128::from(*runs) << MARGIN;
                let steps = &self.scalers.steps(0)[*program as usize..];
                for band in bands.clone() {
                    let first = steps[band].window();
                    let last = if band + 1 < bands.end {
                        steps[band + 1].window()
                    } else {
                        first + self.lanes
                    };
                    if (runs >> first) as u32 & ((2 << (last - first)) - 1) != 0 {
                        self.stamps[band].push(Stamp { group, patch });
                    }
                }
            }
        }
    }
}
