//! The glasshouse: white ironwork, plants, and the night beyond.

use crate::relief::{
    Canvas,
    masonry::{Dressing, blocks},
    material::*,
    shape::*,
};

pub fn panes() -> Canvas {
    let mut wall = Canvas::wall(WOOD.toned(-0.3));
    let (glass, paint) = (rect(0, 0, 64, 47), MARBLE.toned(-0.14));
    wall.night_sky(&glass, 42);
    wall.within(&glass, |wall| {
        for (x, y) in [(4, 44), (19, 46), (33, 43), (50, 47)] {
            wall.paint(&disc((x, y), 9.0).ragged(2.0, x), SERPENTINE.lit(0.2));
        }
    });
    for x in [2, 34] {
        wall.tone(&(line(&[(x + 4, 30), (x + 18, 12)], 3.0) & glass.clone()), 0.12);
        let light = arch(x, 4, 28, 44);
        wall.slab(
            &(rect(x - 3, -2, 34, 50)
                - light.clone()
                - disc((x - 2, 5), 2.6)
                - disc((x + 30, 5), 2.6)),
            paint,
            1.0,
            1.0,
        );
        let fan = (ring((x + 14, 18), 5.0, 6.1) | spokes((x + 14, 18), (6.0, 14.0), 6, 0.5, 1.0))
            & rect(x, 0, 28, 18);
        let bars = rect(x, 18, 28, 1) | rect(x, 32, 28, 1) | rect(x + 13, 18, 1, 30);
        wall.level(&((fan | bars) & light), paint.toned(-0.12), 0.5);
    }
    let bricks = blocks(50, &[(7, 0, &[16; 4]), (7, 8, &[16; 4])], 0);
    Dressing::CUT.lay(&mut wall, &bricks, SANDSTONE.toned(-0.12), 2);
    wall.stain(&rect(0, 52, 64, 20), MOSS, 0.4, 4);
    wall.band(46, 4, paint, 3.0);
    wall
}

pub fn fern() -> Canvas {
    let mut wall = panes();
    wall.fern((32, 49), 42.0, LEAF.toned(0.1));
    wall.round(&polygon(&[(23, 50), (41, 50), (38, 66), (26, 66)]), COPPER, 6.0, 7.0);
    wall.drum((21, 47, 22, 4), COPPER.toned(0.06), 7.5);
    wall
}

/// A trellis of flowering creepers.
pub fn creepers() -> Canvas {
    let mut wall = panes();
    wall.vine(&[(1, 62), (-2, 44), (2, 26), (0, 10), (14, 3), (30, 6)], 5);
    wall.vine(&[(30, 60), (34, 42), (30, 24), (33, 8), (48, 2), (60, 6)], 6);
    wall.vine(&[(4, 48), (18, 45), (32, 48), (46, 45), (62, 48)], 7);
    for centre in [(2, 20), (13, 5), (30, 15), (35, 34), (50, 5), (17, 45), (48, 47), (-1, 38)] {
        wall.slab(&spokes(centre, (0.0, 2.0), 5, 0.0, 2.2), CRIMSON.toned(0.4), 6.0, 1.0);
        wall.paint(&disc(centre, 1.0), GOLD.toned(0.2));
    }
    wall
}

pub fn hedge() -> Canvas {
    let mut wall = Canvas::wall(LEAF.toned(-0.3));
    for (n, x) in (0..).zip([0, 32, 16, 48, 8, 40, 24, 56]) {
        wall.vine(&[(x, 66), (x + 3, 44), (x - 3, 21), (x + 2, -4)], n);
    }
    wall.grime(0.14, 1);
    wall
}
