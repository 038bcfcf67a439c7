//! The brassworks: the machinery that drives the fortress.

use crate::relief::{Canvas, Shape, material::*, shape::*};

/// The straps and posts that frame each of these walls.
fn frame(wall: &mut Canvas) {
    wall.slab(&rect(-3, -2, 6, 68), BRASS.toned(-0.04), 5.0, 1.0);
    wall.rivets((12..56).step_by(8).map(|y| (0, y)), BRASS.toned(0.1));
    wall.strap(0, 6, BRASS.toned(0.02), 5.5);
    wall.strap(57, 7, BRASS.toned(-0.06), 5.5);
}

/// A wall that is open to the works, which `fill` puts in.
fn opened(fill: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut wall = Canvas::wall(IRON.toned(-0.18));
    wall.within(&inside(), fill);
    frame(&mut wall);
    wall
}

fn inside() -> Shape {
    rect(3, 6, 58, 51)
}

/// A rank of tubes above green louvres.
pub fn plain() -> Canvas {
    opened(|wall| {
        for x in (4..60).step_by(8) {
            wall.drum((x, 6, 7, 34), BRASS.toned(0.02), 3.5);
            wall.drum((x, 12, 7, 2), GOLD.toned(-0.05), 3.5);
            wall.tone(&rect(x, 14, 7, 1), -0.2);
        }
        for x in [3, 32] {
            wall.plate((x, 42, 29, 15), VERDIGRIS.toned(-0.16), 4.0);
            for y in [46, 49, 52] {
                wall.paint(&rect(x + 7, y, 15, 1), VOID);
                wall.tone(&rect(x + 7, y + 1, 15, 1), 0.2);
            }
        }
        wall.strap(38, 5, BRASS.toned(0.02), 5.0);
    })
}

pub fn gears() -> Canvas {
    opened(|wall| {
        wall.gear((46, 14), 17.0, 0.2, IRON, 1.0);
        wall.gear((12, 52), 14.0, 0.0, IRON, 1.0);
        wall.gear((23, 27), 19.0, 0.1, GOLD.toned(-0.06), 4.0);
        wall.gear((48, 43), 13.0, 0.45, COPPER, 4.0);
        wall.gear((47, 17), 8.5, 0.3, STEEL, 4.0);
    })
}

pub fn gauges() -> Canvas {
    opened(|wall| {
        wall.plate((3, 6, 58, 51), VERDIGRIS.toned(-0.18), 2.0);
        wall.pipe(&[(20, 24), (20, 47), (45, 47), (45, 20)], 4.0, COPPER, 4.0);
        wall.pipe(&[(32, 47), (32, 62)], 4.0, COPPER, 4.0);
        wall.gauge((20, 22), 11.5, 0.2, 6.0);
        wall.gauge((45, 18), 8.0, -0.15, 6.0);
        wall.gauge((47, 36), 6.5, 0.05, 6.0);
        wall.valve((32, 47), 7.0, CRIMSON.toned(0.2), 7.0);
        wall.pilot_lamp((11, 41), 2.2, LEAF.lit(0.65), 4.0);
    })
}

pub fn pipes() -> Canvas {
    opened(|wall| {
        wall.conduit(20, 2, IRON.toned(0.1), &[]);
        wall.conduit(44, 2, IRON.toned(0.1), &[]);
        wall.riser(12, 6, COPPER, &[14, 46]);
        wall.riser(24, 3, BRASS.toned(0.08), &[30]);
        wall.pipe(&[(34, 0), (34, 26), (42, 34), (42, 64)], 6.0, STEEL.toned(-0.08), 6.0);
        wall.riser(53, 5, BRASS.toned(0.08), &[11, 48]);
        wall.gauge((52, 28), 6.5, 0.1, 9.0);
    })
}

pub fn pistons() -> Canvas {
    opened(|wall| {
        wall.conduit(48, 2, STEEL.toned(-0.1), &[]);
        for (x, stroke) in [(13, 42), (32, 53), (51, 46)] {
            wall.round(&disc((x, 48), 7.5), IRON.toned(0.1), 5.0, 2.0);
            wall.pipe(&[(x, 20), (x, stroke)], 4.0, STEEL.toned(0.12), 7.0);
            wall.round(&disc((x, stroke), 3.4), GOLD, 8.0, 3.0);
            wall.drum((x - 7, 6, 14, 22), COPPER, 7.0);
            for y in [11, 16, 27] {
                wall.drum((x - 8, y, 16, 3), BRASS.toned(0.1), 8.5);
            }
        }
    })
}
