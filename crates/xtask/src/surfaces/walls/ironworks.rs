//! The ironworks: riveted plate.

use crate::relief::{
    Canvas,
    masonry::{Dressing, bond},
    material::*,
    noise::smooth,
    shape::*,
};

pub fn plain() -> Canvas {
    let mut wall = Canvas::wall(VOID);
    let plates = bond(32, 32, 16);
    Dressing::SMOOTH.lay(&mut wall, &plates, IRON.toned(0.09), 3);
    for (x, y) in [(0, 0), (32, 0), (16, 32), (48, 32)] {
        let plate = rect(x, y, 31, 31);
        wall.tone_by(&plate, |at| ((x + y + 31) as f32 - at.x - at.y) / 420.0);
        let seam = (9..28).step_by(7).flat_map(|down| [(x + 3, y + down), (x + 28, y + down)]);
        wall.rivets(seam, STEEL.toned(-0.1));
    }
    wall.grain(&wall.all(), 0.025, (1, 16), 2);
    wall.strap(0, 5, IRON, 2.5);
    wall.strap(29, 6, IRON, 2.5);
    wall.band(60, 4, IRON.toned(-0.06), 2.5);
    wall.stain(&rect(0, 50, 64, 20), RUST.toned(-0.05), 0.3, 5);
    wall
}

pub fn rusted() -> Canvas {
    let mut wall = plain();
    wall.plate((34, 38, 22, 17), STEEL.toned(-0.1), 3.0);
    // Rust runs down from under each strap.
    wall.each(&wall.all(), |at, spot| {
        let run = 9.0
            + 13.0 * smooth(at.with_y((at.y / 30.0).floor() * 16.0), (4, 16), 3)
            + 7.0 * smooth(at, (1, 32), 8);
        let left = run - (at.y - 2.0).rem_euclid(30.0);
        if left > 0.0 && spot.material.ramp == IRON.ramp {
            spot.material = RUST.toned(spot.material.tone - IRON.tone + left / 110.0);
        }
    });
    wall
}

/// A fan behind a guard.
pub fn fan() -> Canvas {
    let (mut wall, centre) = (plain(), (32, 32));
    wall.plate((8, 8, 48, 48), IRON.toned(0.04), 4.0);
    wall.level(&disc(centre, 20.0), FIRE.lit(0.04), 0.0);
    wall.within(&disc(centre, 20.0), |wall| wall.halo((32, 46), 26.0, 0.34));
    for n in 0..5 {
        let corner = |reach, turn: f32| around(centre, reach, n as f32 / 5.0 + turn);
        let blade =
            polygon(&[corner(2.0, 0.0), corner(17.5, 0.0), corner(18.5, 0.06), corner(16.0, 0.12)]);
        wall.slab(&blade, BRASS, 2.0, 2.0);
    }
    wall.round(&disc(centre, 5.0), STEEL, 4.0, 5.0);
    wall.round(&ring(centre, 19.0, 22.5), STEEL.toned(-0.08), 5.0, 2.0);
    wall
}

pub fn pipes() -> Canvas {
    let mut wall = plain();
    wall.conduit(13, 4, COPPER, &[10, 42]);
    wall.conduit(23, 2, BRASS, &[26, 58]);
    wall.conduit(47, 6, STEEL.toned(-0.12), &[14, 46]);
    wall.valve((32, 47), 9.0, CRIMSON.toned(0.15), 10.0);
    wall
}

/// A spark between two coils.
pub fn dynamo() -> Canvas {
    let mut wall = plain();
    wall.plate((6, 7, 52, 50), IRON.toned(0.04), 3.0);
    wall.hollow(&rect(11, 11, 42, 36), COBALT.toned(-0.3), 0.0, 1.0);
    wall.within(&rect(11, 11, 42, 36), |wall| wall.halo((32, 21), 24.0, 0.4));
    let spark = line(&[(20, 20), (25, 15), (28, 24), (33, 16), (36, 25), (40, 18), (44, 20)], 1.2);
    wall.paint(&spark.grown(1.0), AETHER.lit(0.5));
    wall.paint(&spark, AETHER.lit(1.0));
    for x in [18, 46] {
        for y in (25..47).step_by(2) {
            wall.drum((x - 5, y, 10, 2), COPPER.toned(0.08), 3.0);
            wall.tone(&rect(x - 5, y + 1, 10, 1), -0.2);
        }
        wall.round(&disc((x, 21), 4.4), STEEL.toned(0.1), 3.0, 4.4);
    }
    for (x, glass) in [(24, LEAF), (32, GOLD), (40, CRIMSON)] {
        wall.pilot_lamp((x, 52), 2.0, glass.lit(0.6), 4.0);
    }
    wall
}
