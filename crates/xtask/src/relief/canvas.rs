//! The relief that shapes are laid on.

use aardwolf_data::SIDE;
use glam::{Vec2, vec2};

use super::{
    Material, Shape,
    shape::{Point, pixel, rect},
};
use crate::PIXEL_HEIGHT;

/// One pixel of a relief.
#[derive(Clone, Copy)]
pub struct Spot {
    /// What it is made of.
    pub material: Material,
    /// How far it stands out, in pixels. Higher spots cast shadows on lower ones.
    pub height: f32,
    /// How steeply it rises to the right and downward. Kept apart from `height` so that the light on
    /// an edge does not spill onto what lies behind it.
    pub slope: Vec2,
}

/// A relief. Whatever is laid on it covers what was there, regardless of height.
#[derive(Clone)]
pub struct Canvas {
    width: i32,
    height: i32,
    wraps: (bool, bool),
    /// The pixel position of the point 0, 0 of shapes, and how many pixels one of their units covers.
    origin: Vec2,
    scale: Vec2,
    spots: Vec<Spot>,
}

/// How fast `value` grows to the right and downward of `at`.
pub(super) fn gradient(at: Vec2, reach: f32, value: impl Fn(Vec2) -> f32) -> Vec2 {
    let along = |axis: Vec2| value(at + axis * reach) - value(at - axis * reach);
    vec2(along(Vec2::X), along(Vec2::Y)) / (2.0 * reach)
}

impl Canvas {
    /// A picture, which clips what is laid over its edges.
    pub fn new(width: i32, height: i32, material: Material) -> Self {
        let spot = Spot { material, height: 0.0, slope: Vec2::ZERO };
        let spots = vec![spot; (width * height) as usize];
        Self { width, height, wraps: (false, false), origin: Vec2::ZERO, scale: Vec2::ONE, spots }
    }

    /// A picture that tiles sideways: what leaves one side comes in at the other.
    pub fn frieze(width: i32, height: i32, material: Material) -> Self {
        Self { wraps: (true, false), ..Self::new(width, height, material) }
    }

    /// A texture that tiles sideways.
    pub fn wall(material: Material) -> Self {
        Self::frieze(SIDE as i32, SIDE as i32, material)
    }

    /// A texture that tiles both ways.
    pub fn flat(material: Material) -> Self {
        Self { wraps: (true, true), ..Self::wall(material) }
    }

    /// Pixels across.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The whole canvas as a shape.
    pub fn all(&self) -> Shape {
        rect(0, 0, self.width, self.height)
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let place = |at: i32, size: i32, wraps: bool| {
            (wraps || (0..size).contains(&at)).then(|| at.rem_euclid(size))
        };
        let (x, y) = (place(x, self.width, self.wraps.0)?, place(y, self.height, self.wraps.1)?);
        Some((y * self.width + x) as usize)
    }

    pub(super) fn spot(&self, x: i32, y: i32) -> Option<&Spot> {
        self.index(x, y).map(|index| &self.spots[index])
    }

    /// Calls `change` with the centre of each pixel in `shape`, and its spot.
    pub fn each(&mut self, shape: &Shape, mut change: impl FnMut(Vec2, &mut Spot)) {
        self.each_index(shape, |at, _, spot| change(at, spot));
    }

    fn each_index(&mut self, shape: &Shape, mut change: impl FnMut(Vec2, usize, &mut Spot)) {
        let [min, max] = [shape.min, shape.max].map(|corner| corner * self.scale + self.origin);
        let (min, max) = (pixel(min), pixel(max.ceil()));
        for y in min.1..max.1 {
            for x in min.0..max.0 {
                let at = ((x, y).vec() + 0.5 - self.origin) / self.scale;
                if let Some(index) = self.index(x, y).filter(|_| shape.depth(at) > 0.0) {
                    change(at, index, &mut self.spots[index]);
                }
            }
        }
    }

    /// Lays `shape` with the height and steepness that `profile` gives for each depth inside it.
    fn mould(&mut self, shape: &Shape, material: Material, profile: impl Fn(f32) -> (f32, f32)) {
        self.each(shape, |at, spot| {
            let (height, steepness) = profile(shape.depth(at));
            let slope = steepness * gradient(at, 0.4, |at| shape.depth(at));
            *spot = Spot { material, height, slope };
        });
    }

    /// Lays a level `shape` at `height`, which is negative for a recess.
    pub fn level(&mut self, shape: &Shape, material: Material, height: f32) {
        self.each(shape, |_, spot| *spot = Spot { material, height, slope: Vec2::ZERO });
    }

    /// Lays a slab whose top is at `height`, with a sloping edge `bevel` wide.
    pub fn slab(&mut self, shape: &Shape, material: Material, height: f32, bevel: f32) {
        self.mould(shape, material, |depth| {
            (height - 0.5 * (bevel - depth).max(0.0), 0.8 * (bevel + 0.5 - depth).clamp(0.0, 1.0))
        });
    }

    /// Sinks a hollow whose bottom is at `height`, with a sloping side `bevel` wide.
    pub fn hollow(&mut self, shape: &Shape, material: Material, height: f32, bevel: f32) {
        self.mould(shape, material, |depth| {
            (height + 0.5 * (bevel - depth).max(0.0), -0.8 * (bevel + 0.5 - depth).clamp(0.0, 1.0))
        });
    }

    /// Lays a pipe or dome whose top is at `height`, curving away over `radius`.
    pub fn round(&mut self, shape: &Shape, material: Material, height: f32, radius: f32) {
        self.mould(shape, material, |depth| {
            let out = (1.0 - depth / radius).clamp(0.0, 0.95);
            let up = (1.0 - out * out).sqrt();
            (height - 0.5 * radius * (1.0 - up), out / up)
        });
    }

    /// Changes the material of `shape` and keeps its relief.
    pub fn paint(&mut self, shape: &Shape, material: Material) {
        self.each(shape, |_, spot| spot.material = material);
    }

    /// Lightens `shape` by `change`, or darkens it if that is negative.
    pub fn tone(&mut self, shape: &Shape, change: f32) {
        self.tone_by(shape, |_| change);
    }

    /// Lightens each pixel of `shape` by what `change` gives for its position.
    pub fn tone_by(&mut self, shape: &Shape, change: impl Fn(Vec2) -> f32) {
        self.each(shape, |at, spot| spot.material.tone += change(at));
    }

    /// Lets `draw` change only what lies in `shape`: a view through a window.
    pub fn within(&mut self, shape: &Shape, draw: impl FnOnce(&mut Self)) {
        let mut view = self.clone();
        draw(&mut view);
        self.each_index(shape, |_, index, spot| *spot = view.spots[index]);
    }

    /// Copies all of `other`, with its top left corner at `corner`.
    pub fn place(&mut self, other: &Self, corner: (i32, i32)) {
        self.each(&other.all().moved(corner), |at, spot| {
            let (x, y) = pixel(at - corner.vec());
            *spot = *other.spot(x, y).unwrap_or(spot);
        });
    }

    /// Lets `draw` work at `scale` around `origin`, in units that are square on a 320×200 screen.
    pub fn zoomed(&mut self, origin: (i32, i32), scale: f32, draw: impl FnOnce(&mut Self)) {
        let before = (self.origin, self.scale);
        (self.origin, self.scale) = (origin.vec(), vec2(scale, scale / PIXEL_HEIGHT));
        draw(self);
        (self.origin, self.scale) = before;
    }

    /// Lets `draw` work as if a 320×200 screen were 320×240, so that its circles show round.
    pub fn in_square_pixels(&mut self, draw: impl FnOnce(&mut Self)) {
        self.zoomed((0, 0), 1.0, draw);
    }
}
