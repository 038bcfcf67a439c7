//! The cisterns: green glazed tile and running water.

use crate::relief::{
    Canvas,
    masonry::{Dressing, blocks, bond},
    material::*,
    shape::*,
};

pub fn plain() -> Canvas {
    let mut wall = Canvas::wall(VERDIGRIS.toned(-0.27));
    Dressing { variety: 0.09, ..Dressing::SMOOTH }.lay(
        &mut wall,
        &bond(8, 8, 4)[..40],
        VERDIGRIS,
        6,
    );
    let footing = blocks(43, &[(10, 0, &[22, 20, 22]), (11, 11, &[20, 22, 22])], 1);
    Dressing::HEWN.lay(&mut wall, &footing, STONE.toned(-0.13), 3);
    wall.stain(&rect(0, 44, 64, 28), SERPENTINE, 0.5, 1);
    wall.strap(38, 5, COPPER.toned(-0.1), 2.5);
    wall.stain(&rect(0, 34, 64, 10), VERDIGRIS.toned(0.1), 0.45, 3);
    wall.grime(0.16, 5);
    wall
}

pub fn outfall() -> Canvas {
    let (mut wall, centre) = (plain(), (32, 21));
    wall.level(&disc(centre, 12.0), VOID, -2.0);
    wall.bars(&disc(centre, 12.0), 5, IRON.toned(0.08), 0.0);
    wall.round(&ring(centre, 11.0, 16.0), COPPER, 5.0, 2.8);
    wall.stain(&(ring(centre, 11.0, 16.0) & rect(0, 24, 64, 20)), VERDIGRIS.toned(0.15), 0.9, 2);
    let water = polygon(&[(24, 27), (40, 27), (41, 64), (23, 64)]).ragged(0.8, 3);
    wall.level(&water, COBALT.toned(0.28), 5.0);
    wall.grain(&water, 0.26, (1, 16), 2);
    let foam = oval((32, 64), 15.0, 5.0).ragged(2.0, 5);
    wall.level(&foam, VERDIGRIS.toned(0.55), 5.0);
    wall.grain(&foam, 0.22, (2, 2), 1);
    wall
}

pub fn sluice() -> Canvas {
    let mut wall = plain();
    wall.riser(32, 7, COPPER.toned(-0.04), &[5, 52]);
    wall.stain(&rect(25, -9, 14, 82), VERDIGRIS.toned(0.12), 0.42, 7);
    wall.round(&disc((32, 29), 10.0), IRON, 8.0, 6.0);
    wall.valve((32, 29), 15.0, CRIMSON.toned(0.14), 11.0);
    wall
}

/// A porthole into a flooded tank.
pub fn porthole() -> Canvas {
    let (mut wall, centre) = (plain(), (32, 27));
    let glass = disc(centre, 16.0);
    wall.within(&glass, |wall| {
        wall.level(&glass, COBALT.lit(0.36), 0.0);
        wall.halo((27, 13), 30.0, 0.5);
        let fish = oval((31, 29), 6.5, 3.4) | polygon(&[(35, 29), (42, 24), (42, 34)]);
        wall.round(&fish, GOLD, 0.5, 3.0);
        wall.paint(&rect(27, 28, 1, 1), VOID);
        wall.paint(&(ring((23, 22), 0.8, 1.9) | disc((26, 17), 1.0)), AETHER.lit(0.9));
    });
    wall.slab(&ring(centre, 15.5, 22.0), BRASS.toned(0.03), 4.0, 1.3);
    wall.rivet_ring(centre, 18.8, 10, GOLD);
    wall
}
