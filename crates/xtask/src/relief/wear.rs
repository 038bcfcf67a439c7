//! Texture and age: grain, stains, cracks and the light of lamps.

use glam::Vec2;

use super::{
    Canvas, Material, Shape,
    canvas::gradient,
    noise::{cloudy, pick, smooth},
    shape::{Point, disc, scratch},
};

impl Canvas {
    /// Makes `shape` uneven, with bumps of the size `cell`.
    pub fn roughen(&mut self, shape: &Shape, amount: f32, cell: i32, seed: i32) {
        self.each(shape, |at, spot| {
            spot.slope += amount * gradient(at, 0.5, |at| cloudy(at, cell, seed))
        });
    }

    /// Streaks `shape` with features of the size `cell`: wood grain or brushed metal.
    pub fn grain(&mut self, shape: &Shape, amount: f32, cell: (i32, i32), seed: i32) {
        self.tone_by(shape, |at| amount * smooth(at, cell, seed));
    }

    /// Draws the dark veins of marble in `shape`, or pale ones if `amount` is negative.
    pub fn veins(&mut self, shape: &Shape, amount: f32, seed: i32) {
        self.tone_by(shape, |at| {
            let slanted = Vec2::new(at.x + at.y, at.y);
            -amount * (1.0 - 9.0 * cloudy(slanted, 32, seed).abs()).max(0.0)
        });
    }

    /// Grows patches of `material` in `shape`, thinning toward its edge. `cover` runs from 0 to 1.
    pub fn stain(&mut self, shape: &Shape, material: Material, cover: f32, seed: i32) {
        self.each(shape, |at, spot| {
            let cover = cover * (shape.depth(at) / 5.0).min(1.0);
            if cloudy(at, 8, seed) > 0.8 - 1.6 * cover && !spot.material.glows {
                spot.material = material;
            }
        });
    }

    /// Darkens a wall with damp from above and dirt from below.
    pub fn grime(&mut self, amount: f32, seed: i32) {
        let bottom = self.height() as f32;
        self.tone_by(&self.all(), |at| {
            let run = 14.0 + 12.0 * smooth(at, (2, 64), seed);
            -amount * ((1.0 - at.y / run).max(0.0) + (1.0 - (bottom - at.y) / 12.0).max(0.0))
        });
    }

    /// Runs a crack down from `from`, with a lit lip.
    pub fn crack(&mut self, from: (i32, i32), length: i32, seed: i32) {
        let mut x = from.0;
        let bend = |step| {
            x += pick(6, step, seed) - 2;
            (x, from.1 + 3 * step)
        };
        let crack = scratch(&(0..=length / 3).map(bend).collect::<Vec<_>>());
        self.tone(&(crack.moved((1, 0)) - crack.clone()), 0.1);
        self.tone(&crack, -0.3);
    }

    /// Brightens everything near `centre`, fading out at `radius`.
    pub fn halo(&mut self, centre: impl Point, radius: f32, amount: f32) {
        self.tone_by(&disc(centre, radius), |at| {
            amount * (1.0 - at.distance(centre.vec()) / radius)
        });
    }
}
