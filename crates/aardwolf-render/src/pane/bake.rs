//! Baking: flat pictures are put in perspective once, and kept as a bitmap.

use std::{ops::Range, sync::Arc};

use aardwolf_data::Cutout;
use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    VIEW_SIZE,
    bitmap::Bitmap,
    perspective::{Plane, fraction, mix},
};
use crate::{
    Colours,
    lanes::{Brightness, MOST_LANES, dim, load},
};

/// A stretch along one axis. A picture runs from its first end to its second.
pub(super) type Span = [f32; 2];

/// An upright or level rectangle. The first span runs across the picture, the second down it.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// Square to the viewer.
    Front { x: Span, y: Span, z: f32 },
    /// Along the line of sight.
    Side { z: Span, y: Span, x: f32 },
    /// Like a floor.
    Level { x: Span, z: Span, y: f32 },
}

/// A hole in a floor or ceiling.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub x: Span,
    pub z: Span,
    pub y: f32,
}

/// A picture on a rectangle.
#[derive(Clone)]
pub(super) struct Quad {
    pub shape: Shape,
    pub image: Arc<Cutout>,
    /// The part of the picture that is shown, across and down, from 0 to 1.
    pub window: [Span; 2],
    /// Its brightness at its top and at its bottom.
    pub shade: Span,
    /// Its brightness for distance, if not that of where it is.
    pub gain: Option<f32>,
    /// The hole outside which it is hidden.
    pub through: Option<Opening>,
}

impl Quad {
    pub fn new(shape: Shape, image: &Arc<Cutout>) -> Self {
        let (window, shade) = ([[0.0, 1.0]; 2], [1.0; 2]);
        Self { shape, image: image.clone(), window, shade, gain: None, through: None }
    }

    pub fn shaded(self, shade: f32) -> Self {
        Self { shade: self.shade.map(|own| own * shade), ..self }
    }

    /// The picture's column or row at this fraction of the way across or down the rectangle.
    fn texel(&self, axis: usize, part: f32) -> usize {
        let picture = &self.image.picture;
        let count = [picture.width(), picture.height()][axis];
        ((mix(self.window[axis], part) * count as f32) as usize).min(count - 1)
    }

    fn brightness(&self, plane: &Plane, down: f32) -> Brightness {
        let gain = self.gain.unwrap_or(plane.gain) * mix(self.shade, down);
        Brightness::new((gain * 256.0).clamp(0.0, 256.0) as u32)
    }

    /// The columns and rows of the view between which it lies.
    pub fn bounds(&self) -> [Span; 2] {
        let (x, y, z) = match self.shape {
            Shape::Front { x, y, z } => (x, y, [z; 2]),
            Shape::Side { z, y, x } => ([x; 2], y, z),
            Shape::Level { x, z, y } => (x, [y; 2], z),
        };
        let planes = z.map(Plane::at);
        let extremes = |corners: [Span; 2]| {
            let corners = corners.as_flattened().iter().copied();
            [corners.clone().fold(f32::MAX, f32::min), corners.fold(f32::MIN, f32::max)]
        };
        [
            extremes(planes.map(|p| x.map(|x| p.column(x)))),
            extremes(planes.map(|p| y.map(|y| p.row(y)))),
        ]
    }
}

/// Bakes for frames of one size and pixel order.
pub(super) struct Oven<'a> {
    pub size: (usize, usize),
    pub colours: &'a Colours,
    pub level: Level,
    /// Whether it makes mirror images.
    pub is_flipped: bool,
}

/// What a quad's pixels in one column of the frame share.
struct Column {
    texel: usize,
    plane: Plane,
    rows: Span,
}

/// One row of the frame, with the light and the depth of each pixel so far.
struct Line<'a> {
    pixels: &'a mut [u32],
    lights: &'a mut [u32],
    depths: &'a mut [f32],
}

impl Line<'_> {
    /// Applies the lights from column `left` on.
    #[inline(always)]
    fn darken<S: Simd>(self, simd: S, left: usize) {
        let lights = self.lights[left..].chunks_exact(S::u32s::LEN);
        for (pixels, lights) in self.pixels[left..].chunks_exact_mut(S::u32s::LEN).zip(lights) {
            dim::<S>(load(simd, pixels), load(simd, lights)).store_slice(pixels);
        }
    }
}

impl Oven<'_> {
    /// The bitmap of `quads`, each hiding what is behind it. Of two at one depth, the later wins.
    pub fn bake(&self, quads: &[Quad]) -> Bitmap {
        let mut prepared = Vec::new();
        for quad in quads {
            let [across, down] = quad.bounds();
            let (columns, rows) = (self.covered(0, across), self.covered(1, down));
            if !columns.is_empty() && !rows.is_empty() {
                prepared.push((quad, rows, self.columns(quad, columns.clone()), columns));
            }
        }
        let union = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        let rows = prepared.iter().map(|each| each.1.clone()).reduce(union).unwrap_or_default();
        let span = prepared.iter().map(|each| each.3.clone()).reduce(union).unwrap_or_default();
        let (mut lights, mut depths) = (vec![0; span.end + MOST_LANES], vec![0.0; span.end]);
        Bitmap::from_rows((span.clone(), rows), self.flip(), |y, pixels| {
            depths[span.clone()].fill(f32::MAX);
            let mut line = Line { pixels, lights: &mut lights, depths: &mut depths };
            for (quad, _, upright, columns) in prepared.iter().filter(|each| each.1.contains(&y)) {
                self.paint(quad, upright, columns, self.centre(1, y), &mut line);
            }
            dispatch!(self.level, simd => line.darken(simd, span.start));
        })
    }

    /// The frame's width, if bitmaps are flipped within it.
    pub fn flip(&self) -> Option<usize> {
        self.is_flipped.then_some(self.size.0)
    }

    /// Pixels of the frame to one of the view, across or down.
    fn scale(&self, axis: usize) -> f32 {
        [self.size.0 as f32 / VIEW_SIZE.0 as f32, self.size.1 as f32 / VIEW_SIZE.1 as f32][axis]
    }

    /// Where in the view a pixel's centre lies.
    pub fn centre(&self, axis: usize, pixel: usize) -> f32 {
        (pixel as f32 + 0.5) / self.scale(axis)
    }

    /// The pixels whose centres lie within a span of the view. One on the very edge is in, so
    /// that neighbours overlap sooner than leave a gap.
    pub fn covered(&self, axis: usize, [a, b]: Span) -> Range<usize> {
        const HAIR: f32 = 0.01;
        let limit = [self.size.0, self.size.1][axis];
        let edge =
            |at: f32, slack: f32| ((at * self.scale(axis) + 0.5 + slack) as usize).min(limit);
        edge(a.min(b), -HAIR)..edge(a.max(b), HAIR)
    }

    /// The figures of each column of an upright quad.
    fn columns(&self, quad: &Quad, columns: Range<usize>) -> Vec<Column> {
        let column = |plane: Plane, part, y: Span| Column {
            texel: quad.texel(0, part),
            plane,
            rows: y.map(|y| plane.row(y)),
        };
        let centres = columns.map(|pixel| self.centre(0, pixel));
        match quad.shape {
            Shape::Front { x, y, z } => {
                let plane = Plane::at(z);
                centres
                    .map(|at| column(plane, fraction(x.map(|x| plane.column(x)), at), y))
                    .collect()
            }
            Shape::Side { z, y, x } => {
                let farthest = Plane::at(z[0].max(z[1]));
                let planes = centres.map(|at| Plane::on_wall(x, at).unwrap_or(farthest));
                planes.map(|plane| column(plane, fraction(z, plane.z), y)).collect()
            }
            Shape::Level { .. } => Vec::new(),
        }
    }

    /// Paints what a quad has of the view's `row`.
    fn paint(
        &self,
        quad: &Quad,
        upright: &[Column],
        columns: &Range<usize>,
        row: f32,
        line: &mut Line,
    ) {
        let mut shown = columns.clone();
        if let Some(Opening { x, z, y }) = quad.through {
            let within = |plane: &Plane| (z[0]..=z[1]).contains(&plane.z);
            let Some(plane) = Plane::on_level(y, row).filter(within) else { return };
            shown = overlap(&shown, &self.covered(0, x.map(|x| plane.column(x))));
        }
        let mut put = |x: usize, z: f32, texel: [usize; 2], brightness: Brightness| {
            if let Some(index) =
                quad.image.pixel(texel[0], texel[1]).filter(|_| z <= line.depths[x])
            {
                line.depths[x] = z;
                (line.pixels[x], line.lights[x]) = (self.colours.pixel(index), brightness.0);
            }
        };
        let upright = || shown.clone().map(|x| (x, &upright[x - columns.start]));
        match quad.shape {
            Shape::Front { y, z, .. } => {
                let plane = Plane::at(z);
                let down = fraction(y.map(|y| plane.row(y)), row);
                let (texel_row, brightness) = (quad.texel(1, down), quad.brightness(&plane, down));
                upright().for_each(|(x, column)| put(x, z, [column.texel, texel_row], brightness));
            }
            Shape::Side { .. } => {
                for (x, Column { texel, plane, rows }) in upright() {
                    let down = fraction(*rows, row);
                    if (0.0..=1.0).contains(&down) {
                        put(
                            x,
                            plane.z,
                            [*texel, quad.texel(1, down)],
                            quad.brightness(plane, down),
                        );
                    }
                }
            }
            Shape::Level { x, z, y } => {
                let Some(plane) = Plane::on_level(y, row) else { return };
                let (down, across) = (fraction(z, plane.z), x.map(|x| plane.column(x)));
                let (texel_row, brightness) = (quad.texel(1, down), quad.brightness(&plane, down));
                let (start, step) =
                    (fraction(across, self.centre(0, 0)), (across[1] - across[0]) * self.scale(0));
                let step = step.recip();
                for x in overlap(&shown, &self.covered(0, across)) {
                    put(
                        x,
                        plane.z,
                        [quad.texel(0, start + step * x as f32), texel_row],
                        brightness,
                    );
                }
            }
        }
    }
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}
