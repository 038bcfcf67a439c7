//! What hangs on walls and shows through them: banners, niches, lamps, fire, plants and sky.

use glam::vec2;

use super::{
    Canvas, Material, Shape,
    material::*,
    noise::{chance, cloudy, jitter, smooth},
    shape::*,
};

/// The opening of a lock, about twice `size` high.
pub fn keyhole(centre: (i32, i32), size: f32) -> Shape {
    let at = |x, y| centre.vec() + vec2(x, y) * size;
    disc(at(0.0, -0.42), size * 0.55) | polygon(&[at(0.0, -0.7), at(0.5, 1.0), at(-0.5, 1.0)])
}

/// The fortress's badge: a cog with a keyhole.
pub fn badge(centre: (i32, i32), radius: f32) -> Shape {
    cog(centre, radius, 8, 0.0) - keyhole(centre, radius * 0.46)
}

impl Canvas {
    /// A swallow-tailed banner with the badge, on a rod.
    pub fn banner(&mut self, cloth: Material) {
        let flag = polygon(&[(17, 6), (47, 6), (47, 59), (32, 50), (17, 59)]);
        self.level(&flag, GOLD.toned(-0.08), 4.0);
        self.paint(&(flag.grown(-1.0) - (flag.grown(-2.0) - flag.grown(-3.0))), cloth);
        self.slab(&badge((32, 28), 10.5), GOLD, 4.5, 1.0);
        self.tone_by(&flag, |at| (0.06 + at.y / 500.0) * libm::sinf(at.x * 0.62 + at.y * 0.03));
        self.pipe(&[(13, 6), (51, 6)], 3.0, BRASS, 6.0);
        self.round(&disc((12, 6), 2.6).mirrored(32), GOLD, 6.0, 2.6);
    }

    /// A ring of wedge-shaped blocks around the round-headed opening at `x`, `y`, which it returns.
    pub fn archway(
        &mut self,
        (x, y, width, height): (i32, i32, i32, i32),
        stone: Material,
    ) -> Shape {
        let (opening, radius) = (arch(x, y, width, height), width / 2);
        let (centre, reach) = ((x + radius, y + radius), radius as f32);
        let surround = opening.border(5.0) & rect(x - 9, y - 9, width + 18, height + 9);
        let wedges =
            (-3..=2).map(|n| spoke(centre, reach, reach + 6.0, (n as f32 + 0.5) / 11.0, 1.0));
        let beds = (y + radius + 9..y + height - 3).step_by(9).map(|y| rect(0, y, 64, 1));
        self.level(&surround.grown(0.8), stone.toned(-0.35), 1.5);
        self.slab(&(surround.clone() - union(wedges.chain(beds))), stone, 2.5, 1.0);
        self.roughen(&surround, 0.5, 4, x);
        opening
    }

    /// The ledge under an opening.
    pub fn sill(&mut self, x: i32, y: i32, width: i32, stone: Material) {
        self.slab(&rect(x, y, width, 4), stone, 4.0, 1.0);
    }

    /// An arched recess lined with `lining`, to stand something in.
    pub fn niche(&mut self, stone: Material, lining: Material) {
        let opening = self.archway((17, 10, 30, 43), stone);
        self.hollow(&opening, lining, -4.0, 3.0);
        self.tone_by(&opening, |at| (at.x - 34.0) / 170.0 + (at.y - 32.0) / 300.0);
        self.sill(10, 53, 44, stone);
    }

    /// A lit lantern on a bracket, and its light on the wall.
    pub fn lantern(&mut self, x: i32, y: i32, flame: Material) {
        self.halo((x, y), 28.0, 0.26);
        let part = |corners: &[(i32, i32)]| polygon(corners).mirrored(0).moved((x, y));
        self.slab(&rounded(x - 3, y + 11, 6, 13, 2), IRON, 3.0, 1.0);
        self.pipe(&[(x, y + 8), (x, y + 18)], 3.0, BRASS, 5.0);
        self.round(&disc((x, y + 19), 2.4), GOLD, 5.0, 2.4);
        let glass = part(&[(-1, -7), (7, -7), (5, 7), (-1, 7)]);
        self.level(&glass.grown(1.0), IRON.toned(-0.15), 5.0);
        self.level(&glass, flame.lit(0.5), 5.0);
        self.within(&glass, |canvas| canvas.halo((x, y + 1), 9.0, 0.62));
        self.paint(&scratch(&[(x + 3, y - 7), (x + 2, y + 7)]).mirrored(x), BRASS.toned(-0.2));
        self.slab(&part(&[(-2, -13), (2, -13), (10, -7), (-2, -7)]), BRASS, 6.0, 1.5);
        self.round(&disc((x, y - 14), 2.0), GOLD, 6.0, 2.0);
        self.slab(&rect(x - 6, y + 7, 12, 3), BRASS, 6.0, 1.0);
    }

    /// Fills `mouth` with flames that rise `reach` from coals on row `hearth`.
    pub fn fire(&mut self, mouth: &Shape, hearth: i32, reach: f32) {
        self.level(mouth, FIRE.lit(0.0), -2.0);
        self.tone_by(mouth, |at| {
            let rise = (hearth as f32 - at.y) / reach;
            let swayed = at + vec2(2.0 * smooth(at, (8, 8), 3), 0.0);
            (1.0 - 0.85 * rise + 0.36 * smooth(swayed, (4, 16), 5) * (0.4 + rise)).max(0.06)
        });
        self.within(mouth, |canvas| {
            for n in 0..16 {
                let coal = disc(vec2(n as f32 * 4.0, hearth as f32 + 1.4 * jitter(n, 0, 2)), 2.3);
                canvas.paint(&coal, FIRE.lit(0.38));
                canvas.paint(&coal.grown(-0.7).moved(vec2(0.0, 0.6)), FIRE.lit(0.1));
            }
        });
    }

    /// Fills `view` with stars and thin cloud, paler toward the row `horizon`.
    pub fn night_sky(&mut self, view: &Shape, horizon: i32) {
        self.level(view, NIGHT.lit(0.0), -1.0);
        self.each(view, |at, spot| {
            let low = at.y / horizon as f32;
            spot.material.tone =
                0.14 + 0.55 * low * low + 0.14 * low * cloudy(at * vec2(1.0, 3.0), 32, 4);
            let star = chance(at.x as i32, at.y as i32, 11);
            if star < 0.022 * (1.0 - low) {
                spot.material = STEEL.lit(0.45 + star * 45.0);
            }
        });
    }

    /// A full moon and its glow.
    pub fn moon(&mut self, centre: (i32, i32), radius: f32) {
        const MOON: Material =
            Material::glowing(&[248, 246, 244, 243, 242, 241, 240, 239, 15], 0.87);
        self.halo(centre, radius * 1.9, 0.32);
        let face = disc(centre, radius);
        self.paint(&face, MOON);
        for n in 0..(radius * 0.4) as i32 {
            let at = around(centre, radius * 0.9 * chance(n, 0, 8).sqrt(), chance(n, 1, 8));
            let crater =
                disc(at, radius * (0.03 + 0.1 * chance(n, 2, 8) * chance(n, 3, 8))) & face.clone();
            self.tone(&crater, -0.12);
            self.tone(&(crater.clone() - crater.moved((1, 1))), -0.16);
        }
        self.tone_by(&face, |at| {
            let local = (at - centre.vec()) / radius;
            -0.6 * cloudy(local * 26.0 + 20.0, 16, 21).clamp(0.0, 0.35)
                - 0.1 * (local.x + local.y).max(0.0)
        });
    }

    /// A stem through `points` with leaves on alternate sides.
    pub fn vine(&mut self, points: &[(i32, i32)], seed: i32) {
        self.level(&line(points, 1.4), WOOD.toned(-0.28), 3.0);
        for (stretch, ends) in (0..).zip(points.windows(2)) {
            let (from, to) = (ends[0].vec(), ends[1].vec());
            let leaves = (from.distance(to) / 2.6) as i32;
            for n in 0..leaves {
                let luck = |kind: i32| jitter(n + 20 * kind, stretch, seed);
                let side = if n % 2 == 0 { 2.6 } else { -2.6 };
                let at = from.lerp(to, n as f32 / leaves as f32) + vec2(side + luck(0), luck(1));
                let leaf = disc(at, 2.1) | disc(at + vec2(side * 0.3, 1.6), 1.2);
                self.slab(&leaf, LEAF.toned(0.16 * luck(2)), 4.0 + luck(2), 1.0);
            }
        }
    }

    /// A fan of fronds from `root`, each about `length` long.
    pub fn fern(&mut self, root: (i32, i32), length: f32, leaf: Material) {
        for (n, lean) in (0..).zip([0.0, -0.05, 0.05, -0.1, 0.1, -0.15, 0.15]) {
            for step in 1..=12 {
                let along = step as f32 / 12.0;
                let turns = lean * (0.5 + 1.3 * along);
                let at = around(root, length * along * (1.0 - 2.0 * f32::abs(lean)), turns * 0.8);
                let span = length * 0.13 * (1.15 - along);
                let pair = [around(at, span, turns - 0.19), at, around(at, span, turns + 0.19)];
                let tone = 0.3 * along - 0.14 + 0.1 * jitter(n, step % 2, 1);
                self.level(&line(&pair, 1.5), leaf.toned(tone), 3.0 + n as f32 * 0.3);
            }
        }
    }
}
