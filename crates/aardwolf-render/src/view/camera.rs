//! The projection: a flat plane in front of the eye, so straight walls stay straight.

use aardwolf_sim::{Eye, Point, TILE};

use super::tween;
use crate::{
    Look, Scene,
    painter::{Fading, SUBPIXELS},
};

/// The original's pixels were this much taller than wide, and its art was drawn for that.
pub const PIXEL_SHAPE: f32 = 1.2;

/// Lengths in the world are in the units of a [`Point`]. Pairs are east and south.
pub struct Camera {
    pub eye: Point,
    pub width: usize,
    pub height: usize,
    /// Counter-clockwise from east.
    pub degrees: f32,
    pub ahead: [f32; 2],
    pub right: [f32; 2],
    /// The distance to the projection plane, in columns.
    pub focal: f32,
    /// The height in subpixels of a wall at depth 1.
    pub unit_height: f32,
    pub fading: Fading,
}

impl Camera {
    pub fn new(scene: &Scene, width: usize, height: usize) -> Self {
        let (player, degrees) = tween::player(scene);
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        let setback = |way: f32| (way * Eye::SETBACK as f32) as i32;
        let eye = player - Point::new(setback(cos), setback(-sin));
        // A screen narrower than 4:3 keeps the width of the view and gains height.
        let middle =
            (width as f32).min(scene.screen_height.unwrap_or(height).max(1) as f32 * 4.0 / 3.0);
        let focal =
            middle / 2.0 / libm::tanf(scene.field_of_view.clamp(20.0, 150.0).to_radians() / 2.0);
        let one_tile_away = focal * PIXEL_SHAPE * SUBPIXELS as f32;
        Self {
            // Rays that start on a grid line go astray.
            eye: Point::new(eye.x | 1, eye.y | 1),
            width,
            height,
            degrees,
            ahead: [cos, -sin],
            right: [sin, cos],
            focal,
            unit_height: one_tile_away * TILE as f32,
            fading: Fading((scene.look == Look::Rich).then_some(one_tile_away)),
        }
    }

    /// One axis of the direction of column 0's ray, whose depth is 1, and what each further column
    /// adds to it.
    #[inline]
    pub fn fan(&self, axis: usize) -> (f32, f32) {
        let step = self.right[axis] / self.focal;
        (self.ahead[axis] + step * (0.5 - self.width as f32 / 2.0), step)
    }

    /// Where a wall of this `height` in this `column` stands.
    pub fn point_at(&self, column: usize, height: i32) -> Point {
        let depth = self.unit_height / height.max(1) as f32;
        let [x, y] = [self.fan(0), self.fan(1)]
            .map(|(first, step)| ((first + step * column as f32) * depth) as i32);
        self.eye + Point::new(x, y)
    }

    /// How far ahead of the eye a point is, and how far to the right.
    #[inline]
    pub fn locate(&self, point: Point) -> (f32, f32) {
        let way = point - self.eye;
        let along = |axis: [f32; 2]| way.x as f32 * axis[0] + way.y as f32 * axis[1];
        (along(self.ahead), along(self.right))
    }
}
