//! Each column's wall: its height, and the column of texels that it shows.

use std::ops::Range;

use aardwolf_data::Game;
use aardwolf_sim::{
    TilePos, Visited,
    ray::{Hit, Lines, Ray, Scenery, Surface},
};

use super::{camera::Camera, lighting::Light};
use crate::{painter::Painter, wall_art};

/// A position along a face, shifted by this, counts texels.
const TEXEL_SHIFT: u32 = 10;

#[derive(Default)]
pub struct Walls {
    visited: Visited,
    heights: Vec<i32>,
    /// For each column, which texel along its face it shows.
    texels: Vec<i32>,
}

impl Walls {
    /// The tiles that the rays passed through.
    pub fn visited(&self) -> &Visited {
        &self.visited
    }

    /// Each column's height, in subpixels.
    pub fn heights(&self) -> &[i32] {
        &self.heights
    }

    pub fn cast(
        &mut self,
        game: &Game,
        scenery: &Scenery,
        camera: &Camera,
        light: &Light,
        painter: &mut Painter,
    ) {
        self.heights.resize(camera.width, 0);
        self.texels.resize(camera.width, 0);
        let fans = [camera.fan(0), camera.fan(1)];
        let ray = |x: usize| {
            let [east, south] = fans.map(|(first, step)| first + step * x as f32);
            Ray::toward(east, south)
        };
        let mut last_face = None;
        scenery.sweep(camera.eye, camera.width, ray, &mut self.visited, |columns, left, right| {
            let (heights, texels) =
                (&mut self.heights[columns.clone()], &mut self.texels[columns.clone()]);
            project(camera, columns, left, right, heights, texels);
            let mut heights = &*heights;
            for run in texels.chunk_by(PartialEq::eq) {
                let along = (run[0] << TEXEL_SHIFT) + left.slide;
                let tile = match (left.surface, left.lines) {
                    (Surface::Wall, Lines::NorthSouth) => {
                        TilePos::new(left.tile.x.into(), along >> 16)
                    }
                    (Surface::Wall, Lines::EastWest) => {
                        TilePos::new(along >> 16, left.tile.y.into())
                    }
                    _ => left.tile,
                };
                let texture = match last_face {
                    Some((face, texture)) if face == (tile, left.lines) => texture,
                    _ => {
                        last_face
                            .insert((
                                (tile, left.lines),
                                wall_art::texture(game, scenery, left, tile),
                            ))
                            .1
                    }
                };
                let colours = light.at_height(heights[run.len() / 2], camera);
                painter.wall(&texture[wall_art::column(left, along)], colours, run.len());
                heights = &heights[run.len()..];
            }
        });
    }
}

/// Works out `columns`, which all end on one face between two hits.
#[inline]
fn project(
    camera: &Camera,
    columns: Range<usize>,
    left: &Hit,
    right: &Hit,
    heights: &mut [i32],
    texels: &mut [i32],
) {
    let axis = usize::from(left.lines == Lines::EastWest);
    let eye = [camera.eye.x, camera.eye.y];
    let ((across, across_step), (along, along_step)) = (camera.fan(axis), camera.fan(1 - axis));
    let distance = (left.across - eye[axis]) as f32;
    let height_per_across = camera.unit_height / distance;
    // Counting from the nearer end keeps the floats small and rounds them all one way.
    let origin = left.along.min(right.along);
    let (from_origin, reach) =
        ((eye[1 - axis] - origin) as f32, left.along.abs_diff(right.along) as f32);
    for ((x, height), texel) in (columns.start as i32..).zip(heights).zip(texels) {
        let (across, along) = (across + across_step * x as f32, along + along_step * x as f32);
        // Depth is measured along the facing, so there is no fisheye.
        *height = whole(across * height_per_across, (1 << 22) as f32);
        *texel = (whole(from_origin + distance * along / across, reach) + origin - left.slide)
            >> TEXEL_SHIFT;
    }
}

/// The nearest whole number from 0 to `most`, which is at most 2²². Unlike `as`, this compiles to
/// vector instructions.
#[inline(always)]
fn whole(value: f32, most: f32) -> i32 {
    const SHIFT: f32 = (1 << 23) as f32;
    let value = if value > 0.0 { value } else { 0.0 };
    ((if value < most { value } else { most } + SHIFT).to_bits() - SHIFT.to_bits()).cast_signed()
}
