//! Each column's wall: its height, and the column of texels that it shows.

use aardwolf_data::{Game, SIDE};
use aardwolf_sim::{
    Visited,
    ray::{Lines, Ray, Scenery},
};
use fearless_simd::{Level, dispatch, prelude::*};

use super::camera::Camera;
use crate::{lanes::MOST_LANES, painter::WallColumns, wall_art};

/// A position along a face, shifted by this, counts texels.
const TEXEL_SHIFT: u32 = 10;

/// Columns that all end on one plane, less than a tile apart.
struct Span {
    end: usize,
    /// 0 if the plane lies north–south.
    axis: usize,
    /// From the eye to the plane.
    distance: f32,
    /// Along the plane, from the start of the first texture: the eye, and the two ends.
    eye: f32,
    ends: [f32; 2],
    /// The first texture's first column, as [`WallColumns::texels`] counts.
    first_texel: i32,
    /// What a column's number is exclusive-ored with.
    mirror: i32,
}

#[derive(Default)]
pub struct Walls {
    visited: Visited,
    spans: Vec<Span>,
    width: usize,
    /// This and `texels` have a spare vector at the end.
    heights: Vec<i32>,
    texels: Vec<u32>,
}

pub type Faces<'a> = Vec<&'a [[u8; SIDE]; SIDE]>;

impl Walls {
    /// The tiles that the rays passed through.
    pub fn visited(&self) -> &Visited {
        &self.visited
    }

    /// Each column's height, in subpixels.
    pub fn heights(&self) -> &[i32] {
        &self.heights[..self.width]
    }

    /// What the painter needs, given what [`Self::cast`] returned.
    pub fn columns<'a>(&'a self, faces: &'a Faces, camera: &Camera) -> WallColumns<'a> {
        WallColumns {
            faces,
            texels: &self.texels[..self.width],
            heights: self.heights(),
            fading: camera.fading,
        }
    }

    /// Casts a ray for each column, and gives the textures that they end on.
    pub fn cast<'a>(
        &mut self,
        level: Level,
        game: &'a Game,
        scenery: &Scenery,
        camera: &Camera,
    ) -> Faces<'a> {
        let fans = [camera.fan(0), camera.fan(1)];
        let ray = |x: usize| {
            let [east, south] = fans.map(|(first, step)| first + step * x as i32 as f32);
            Ray::toward(east, south)
        };
        let mut faces = Faces::with_capacity(128);
        let mut last_face = None;
        self.spans.clear();
        scenery.sweep(camera.eye, camera.width, ray, &mut self.visited, |columns, left, right| {
            let (low, high) = if left.along <= right.along { (left, right) } else { (right, left) };
            let face = (low.tile, high.tile, low.lines, low.surface);
            if last_face.replace(face) != Some(face) {
                faces.push(wall_art::texture(game, scenery, low));
                faces.push(if high.tile == low.tile {
                    faces[faces.len() - 1]
                } else {
                    wall_art::texture(game, scenery, high)
                });
            }
            let (axis, eye) =
                (usize::from(low.lines == Lines::EastWest), [camera.eye.x, camera.eye.y]);
            let origin = ((low.along - low.slide) & !0xFFFF) + low.slide;
            self.spans.push(Span {
                end: columns.end,
                axis,
                distance: (low.across - eye[axis]) as f32,
                eye: (eye[1 - axis] - origin) as f32,
                ends: [low, high].map(|hit| (hit.along - origin) as f32),
                first_texel: ((faces.len() - 2) * SIDE) as i32,
                mirror: wall_art::column(low, low.slide) as i32,
            });
        });
        self.width = camera.width;
        self.heights.resize(self.width + MOST_LANES, 0);
        self.texels.resize(self.width + MOST_LANES, 0);
        dispatch!(level, simd => self.project(simd, camera));
        faces
    }

    /// Each span writes whole vectors, and the next overwrites what was too much.
    #[inline(always)]
    fn project<S: Simd>(&mut self, simd: S, camera: &Camera) {
        let (lanes, fans) = (S::f32s::LEN, [camera.fan(0), camera.fan(1)]);
        let counting = S::f32s::from_fn(simd, |lane| lane as f32);
        let mut start = 0;
        for span in &self.spans {
            let ((across, across_step), (along, along_step)) =
                (fans[span.axis], fans[1 - span.axis]);
            let height_per_across = camera.unit_height / span.distance;
            for x in (start..span.end).step_by(lanes) {
                let columns = counting + x as i32 as f32;
                let (across, along) =
                    (columns * across_step + across, columns * along_step + along);
                // Depth is measured along the facing, so there is no fisheye.
                let heights =
                    between::<S>(across * height_per_across, [0.0, i32::MAX as f32 / 2.0]);
                heights.store_slice(&mut self.heights[x..x + lanes]);
                let texels = between::<S>(along * span.distance / across + span.eye, span.ends)
                    >> TEXEL_SHIFT;
                ((texels ^ span.mirror) + span.first_texel)
                    .bitcast::<S::u32s>()
                    .store_slice(&mut self.texels[x..x + lanes]);
            }
            start = span.end;
        }
    }
}

/// Rounds down into a range. Unlike `min` and `max`, this treats a NaN alike on every processor.
#[inline(always)]
fn between<S: Simd>(values: S::f32s, [least, most]: [f32; 2]) -> S::i32s {
    let values = values.simd_gt(least).select(values, S::f32s::splat(values.token(), least));
    values.simd_lt(most).select(values, S::f32s::splat(values.token(), most)).to_int()
}
