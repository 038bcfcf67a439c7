//! The fortress's metalwork: rivets, pipes, gears and dials.

use glam::Vec2;

use super::{Canvas, Material, Shape, material::*, shape::*};

impl Canvas {
    /// A rivet head of two by two pixels around each of `places`, on whatever is there.
    pub fn rivets(&mut self, places: impl IntoIterator<Item = (i32, i32)>, metal: Material) {
        for (x, y) in places {
            self.tone(&rect(x, y, 2, 2), -0.18);
            for (dx, dy, shine) in [(-1, -1, 0.36), (0, -1, 0.16), (-1, 0, 0.12), (0, 0, -0.06)] {
                self.each(&rect(x + dx, y + dy, 1, 1), |_, spot| {
                    (spot.material, spot.slope) = (metal.clean().toned(shine), Vec2::ZERO);
                });
            }
        }
    }

    /// `count` rivets evenly spaced on a circle.
    pub fn rivet_ring(&mut self, centre: (i32, i32), radius: f32, count: i32, metal: Material) {
        let place = |n| pixel(around(centre, radius, n as f32 / count as f32) + 0.5);
        self.rivets((0..count).map(place), metal);
    }

    /// A plate with a rivet in each corner.
    pub fn plate(
        &mut self,
        (x, y, width, height): (i32, i32, i32, i32),
        metal: Material,
        level: f32,
    ) {
        self.slab(&rect(x, y, width, height), metal, level, 1.0);
        let (left, top, right, bottom) = (x + 3, y + 3, x + width - 3, y + height - 3);
        self.rivets([(left, top), (right, top), (left, bottom), (right, bottom)], metal);
    }

    /// A riveted strap right across the canvas.
    pub fn strap(&mut self, y: i32, height: i32, metal: Material, level: f32) {
        self.band(y, height, metal, level);
        self.rivets((4..self.width()).step_by(8).map(|x| (x, y + height / 2)), metal);
    }

    /// A plain moulding right across the canvas.
    pub fn band(&mut self, y: i32, height: i32, material: Material, level: f32) {
        self.slab(&stripe(y, height, self.width()), material, level, 1.0);
    }

    /// A pipe `width` thick through `points`.
    pub fn pipe(&mut self, points: &[(i32, i32)], width: f32, metal: Material, level: f32) {
        self.round(&line(points, width), metal, level, width / 2.0);
    }

    /// A pipe from ceiling to floor, with a collar at each of the rows `collars`.
    pub fn riser(&mut self, x: i32, radius: i32, metal: Material, collars: &[i32]) {
        let level = 3.0 + radius as f32 / 2.0;
        self.pipe(&[(x, -20), (x, self.height() + 20)], 2.0 * radius as f32, metal, level);
        for &y in collars {
            self.drum((x - radius - 1, y, 2 * radius + 2, 3), metal.toned(0.06), level + 2.0);
        }
    }

    /// A pipe right across the canvas, with a collar at each of the columns `collars`.
    pub fn conduit(&mut self, y: i32, radius: i32, metal: Material, collars: &[i32]) {
        let level = 4.0 + radius as f32 / 2.0;
        self.round(&stripe(y - radius, 2 * radius, self.width()), metal, level, radius as f32);
        for &x in collars {
            let collar = rounded(x, y - radius - 1, 4, 2 * radius + 2, 1);
            self.slab(&collar, metal.toned(0.04), level + 2.0, 1.0);
        }
    }

    /// An upright cylinder seen from the side.
    pub fn drum(
        &mut self,
        (x, y, width, height): (i32, i32, i32, i32),
        material: Material,
        level: f32,
    ) {
        self.within(&rect(x, y, width, height), |canvas| {
            canvas.round(
                &rect(x, y - width, width, height + 2 * width),
                material,
                level,
                width as f32 / 2.0,
            );
        });
    }

    /// A gear wheel. Large ones are open between their spokes.
    pub fn gear(
        &mut self,
        centre: (i32, i32),
        radius: f32,
        phase: f32,
        metal: Material,
        level: f32,
    ) {
        let teeth = (radius.sqrt() * 3.0) as i32;
        let mut wheel = cog(centre, radius, teeth, phase);
        let (hub, rim) = (radius * 0.2 + 0.8, radius * 0.76 - 2.8);
        if radius >= 11.0 {
            let arms = if radius > 24.0 { 6 } else { 5 };
            wheel = wheel
                - (ring(centre, hub + 1.0, rim)
                    - spokes(centre, (0.0, radius), arms, phase, hub * 0.6 + 0.8));
        }
        self.slab(&wheel, metal, level, 1.0);
        if radius < 11.0 {
            self.hollow(&disc(centre, radius * 0.52), metal.toned(-0.12), level - 0.5, 1.0);
        }
        self.round(&disc(centre, hub), metal.toned(0.05), level + 1.5, hub);
        self.tone(&disc(centre, hub * 0.35), -0.35);
    }

    /// A pale face in a brass rim.
    fn dial(&mut self, centre: (i32, i32), radius: f32, level: f32) {
        let rim = (radius * 0.16).max(1.8);
        self.level(&disc(centre, radius), PARCHMENT.lit(0.917), level - 0.8);
        self.round(&ring(centre, radius - rim, radius + 0.4), GOLD.toned(-0.06), level, rim * 0.7);
    }

    /// A pressure gauge whose needle is `turns` clockwise from straight up.
    pub fn gauge(&mut self, centre: (i32, i32), radius: f32, turns: f32, level: f32) {
        self.dial(centre, radius, level);
        let scale = radius - 3.2;
        for mark in -3..=3 {
            let ink = if mark > 1 { CRIMSON.lit(0.75) } else { IRON };
            self.paint(&disc(around(centre, scale, mark as f32 / 9.0), 0.72), ink);
        }
        self.paint(&spoke(centre, 0.0, scale - 0.5, turns, 1.2), CRIMSON.lit(0.55));
        self.paint(&disc(centre, 1.0), VOID);
    }

    /// A clock at a little before midnight.
    pub fn clock(&mut self, centre: (i32, i32), radius: f32, level: f32) {
        self.dial(centre, radius, level);
        let (ink, weight) = (IRON.lit(0.06), (radius * 0.085).max(1.2));
        if radius > 12.0 {
            self.tone(&ring(centre, radius * 0.53 - 1.0, radius * 0.53), -0.42);
            self.paint(&spokes(centre, (radius * 0.62, radius * 0.75), 12, 0.0, weight * 0.8), ink);
        } else {
            self.paint(&spokes(centre, (radius - 3.2, radius - 3.0), 4, 0.0, 1.5), WOOD);
        }
        self.paint(&spoke(centre, -radius * 0.1, radius * 0.64, 0.86, weight), ink);
        self.paint(&spoke(centre, 0.0, radius * 0.42, 0.0, weight * 1.3), ink);
        self.paint(&disc(centre, radius * 0.08), GOLD);
    }

    /// A hand wheel.
    pub fn valve(&mut self, centre: (i32, i32), radius: f32, metal: Material, level: f32) {
        let rim = radius * 0.14 + 1.4;
        self.round(
            &spokes(centre, (0.0, radius - 1.5), 4, 0.5, rim * 0.8),
            metal,
            level - 0.5,
            1.5,
        );
        self.round(&ring(centre, radius - rim, radius), metal, level, rim * 0.7);
        self.round(&disc(centre, rim), GOLD, level + 0.5, rim);
    }

    /// Upright bars `spacing` apart across `opening`.
    pub fn bars(&mut self, opening: &Shape, spacing: usize, metal: Material, level: f32) {
        self.within(opening, |canvas| {
            for x in (32 % spacing as i32..64).step_by(spacing) {
                canvas.round(&rect(x - 1, -9, 2, 82), metal, level, 1.0);
            }
        });
    }

    /// A chain hanging from `x`, `y`.
    pub fn chain(&mut self, x: i32, y: i32, links: i32, metal: Material, level: f32) {
        for top in (0..links).map(|link| y + 6 * link) {
            self.slab(
                &(rounded(x - 2, top, 4, 5, 1) - rect(x - 1, top + 1, 2, 3)),
                metal,
                level,
                1.0,
            );
        }
        for top in (1..links).map(|link| y + 6 * link - 2) {
            self.round(&rect(x - 1, top, 2, 3), metal.toned(0.08), level, 1.0);
        }
    }

    /// A round coloured lamp in a steel ring.
    pub fn pilot_lamp(&mut self, centre: (i32, i32), radius: f32, glass: Material, level: f32) {
        self.slab(&disc(centre, radius + 1.2), STEEL.toned(-0.1), level, 1.0);
        self.paint(&disc(centre, radius), glass);
        self.within(&disc(centre, radius), |canvas| {
            canvas.halo(centre.vec() - radius * 0.3, radius * 1.1, 0.4)
        });
    }
}
