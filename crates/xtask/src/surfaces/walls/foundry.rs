//! The foundry: sooty brick and furnaces.

use crate::relief::{
    Canvas, Material,
    masonry::{Dressing, blocks, bond},
    material::*,
    noise::pick,
    shape::*,
};

pub fn plain() -> Canvas {
    /// The palette's reds are too pure for a whole wall, so some bricks are brown.
    const CLAYS: [Material; 3] = [BRICK.toned(-0.08), RUST.toned(0.1), BRICK.toned(-0.15)];
    let mut wall = Canvas::wall(WOOD.toned(-0.38));
    for (n, brick) in (0..28).zip(bond(16, 8, 8)) {
        let clay = CLAYS[(n + n / 4 + pick(2, n, 3)) as usize % 3];
        Dressing { rough: 0.55, variety: 0.05, ..Dressing::CUT }.lay(&mut wall, &[brick], clay, n);
    }
    let footing = blocks(56, &[(9, 5, &[32, 32])], 0);
    Dressing::HEWN.lay(&mut wall, &footing, STONE.toned(-0.16), 2);
    wall.grime(0.2, 3);
    wall
}

pub fn furnace() -> Canvas {
    let mut wall = plain();
    wall.halo((32, 44), 32.0, 0.35);
    wall.halo((32, 4), 22.0, -0.35);
    let mouth = wall.archway((13, 17, 38, 37), IRON.toned(0.06));
    wall.fire(&mouth, 52, 30.0);
    wall.bars(&(mouth & rect(0, 42, 64, 12)), 6, IRON.toned(-0.16), 1.0);
    wall.level(&rect(13, 43, 38, 1), IRON.toned(-0.16), 1.0);
    wall.plate((6, 54, 52, 10), IRON, 4.0);
    for x in (15..48).step_by(6) {
        wall.paint(&rect(x, 58, 4, 2), FIRE.lit(0.42));
    }
    wall
}

/// A boiler's round door, with fire behind its slots.
pub fn boiler() -> Canvas {
    let (mut wall, centre) = (plain(), (32, 36));
    wall.riser(32, 5, IRON.toned(0.06), &[4]);
    wall.round(&disc(centre, 24.0), IRON.toned(0.03), 6.0, 7.0);
    wall.rivet_ring(centre, 20.0, 14, BRASS.toned(0.1));
    wall.slab(&disc(centre, 16.0), COPPER.toned(-0.04), 8.0, 1.6);
    let slots = union([21, 27, 33, 39].map(|x| rect(x, 20, 4, 32))) & disc(centre, 12.0);
    wall.tone(&slots.grown(1.0), -0.25);
    wall.fire(&slots, 49, 30.0);
    wall.slab(&(rect(10, 29, 8, 3) | rect(10, 40, 8, 3)), BRASS, 9.0, 1.0);
    wall.gauge((52, 12), 7.0, 0.27, 7.0);
    wall
}

pub fn flues() -> Canvas {
    let mut wall = plain();
    wall.riser(20, 8, IRON.toned(0.06), &[8, 50]);
    wall.riser(46, 4, COPPER, &[18, 42]);
    wall.pilot_lamp((20, 30), 4.0, FIRE.lit(0.55), 9.0);
    wall
}

/// Molten metal running along a trough.
pub fn runnel() -> Canvas {
    let mut wall = plain();
    wall.tone_by(&wall.all(), |at| 0.3 * (1.0 - (at.y - 44.0).abs() / 22.0).max(0.0));
    let spout = wall.archway((24, 13, 16, 13), IRON.toned(0.06));
    wall.level(&spout, FIRE.lit(0.1), -2.0);
    wall.sill(20, 26, 24, IRON);
    let metal = rect(0, 45, 64, 6) | line(&[(32, 24), (32, 47)], 6.0).ragged(0.7, 1);
    wall.level(&metal, FIRE.lit(0.42), 1.0);
    wall.tone_by(&metal, |at| 0.15 * metal.depth(at));
    wall.grain(&metal, 0.1, (4, 2), 3);
    wall.strap(50, 8, IRON, 5.0);
    wall
}
