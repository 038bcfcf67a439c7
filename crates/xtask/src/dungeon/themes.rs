//! A wall, a floor and a ceiling for each level.
//!
//! Neighbouring walls are mirror images and every step flips them all, so each is lopsided on
//! purpose. Their middles are left plain for ornaments.

use super::{FACE, Pictures, reliefs};
use crate::relief::{
    Canvas, Material, Shape, masonry::Dressing, material::*, noise::pick, shape::*,
};

const FLAT: (i32, i32) = (128, 96);

pub fn all() -> Pictures {
    let walls = [("cellar", cellar()), ("foundry", foundry()), ("escapement", escapement())];
    let flats = [
        ("cellar-floor", flagstones()),
        ("cellar-ceiling", beams()),
        ("foundry-floor", floor_plates()),
        ("foundry-ceiling", girders()),
        ("escapement-floor", inlay()),
        ("escapement-ceiling", coffer()),
    ];
    [reliefs("walls", walls), reliefs("flats", flats)].concat()
}

/// Courses of these `heights` from row `top` down. Blocks are between `widths` wide, and run off
/// both sides, where they meet their own reflections.
fn courses(top: i32, heights: &[i32], widths: (i32, i32), corner: i32, seed: i32) -> Vec<Shape> {
    let (mut blocks, mut y) = (Vec::new(), top);
    for (row, &height) in (0..).zip(heights) {
        let mut x = -widths.0 / 3 - row % 2 * widths.0 / 2;
        while x < FACE.0 {
            let width = widths.0 + pick(widths.1 - widths.0 + 1, x + 200 * row, seed);
            blocks.push(rounded(x, y, width - 1, height - 1, corner));
            x += width;
        }
        y += height;
    }
    blocks
}

fn cellar() -> Canvas {
    let mut wall = Canvas::new(FACE.0, FACE.1, STONE.toned(-0.36));
    let hewn = Dressing { bevel: 2.2, rough: 0.9, variety: 0.07 };
    hewn.lay(&mut wall, &courses(0, &[17, 20, 17, 20, 18], (28, 50), 2, 4), STONE.toned(-0.02), 11);
    hewn.lay(&mut wall, &courses(92, &[21], (44, 62), 2, 9), STONE.toned(-0.13), 5);
    wall.stain(&oval((22, 112), 58.0, 34.0), MOSS.toned(-0.06), 0.52, 3);
    wall.stain(&oval((128, 4), 13.0, 52.0), MOSS.toned(-0.14), 0.42, 8);
    wall.crack((112, 56), 33, 2);
    wall.crack((38, 18), 18, 6);
    wall.grime(0.17, 5);
    wall.conduit(8, 3, COPPER.toned(-0.13), &[40, 128]);
    wall.stain(&(rect(104, -4, 50, 19) & rect(0, 0, FACE.0, 13)), VERDIGRIS, 0.7, 2);
    wall
}

fn foundry() -> Canvas {
    let mut wall = Canvas::new(FACE.0, FACE.1, IRON.toned(-0.17));
    Dressing::CUT.lay(&mut wall, &courses(8, &[9; 10], (21, 21), 0, 1), BRICK.toned(-0.05), 7);
    wall.tone_by(&oval((44, 10), 46.0, 62.0), |at| {
        -0.26 * (1.0 - at.distance((44, 10).vec()) / 64.0)
    });
    let patch =
        [(109, 62), (130, 62), (98, 71), (119, 71), (130, 80)].map(|(x, y)| rect(x, y, 20, 8));
    Dressing::CUT.lay(&mut wall, &patch, SANDSTONE.toned(-0.16), 3);
    wall.crack((30, 50), 39, 3);
    wall.grime(0.14, 2);
    wall.strap(0, 9, IRON.toned(0.07), 3.0);
    for (x, width) in [(-30, 88), (58, 132)] {
        wall.plate((x, 97, width, 15), IRON.toned(0.04), 3.0);
    }
    wall.stain(&rect(0, 98, 110, 22), RUST, 0.4, 9);
    // Half of a stanchion: its reflection makes it whole.
    wall.slab(&rect(-9, -4, 17, 120), IRON.toned(0.09), 4.5, 1.5);
    wall.rivets((6..112).step_by(10).map(|y| (4, y)), STEEL.toned(-0.06));
    wall
}

fn escapement() -> Canvas {
    let mut wall = Canvas::new(FACE.0, FACE.1, SANDSTONE.toned(-0.4));
    Dressing::CUT.lay(&mut wall, &courses(20, &[17; 4], (36, 46), 0, 2), SANDSTONE.toned(-0.07), 3);
    wall.crack((126, 36), 30, 4);
    wall.grime(0.12, 8);
    let frieze = rect(0, 0, FACE.0, 20);
    wall.within(&frieze, |wall| {
        wall.level(&frieze, IRON.toned(-0.2), -2.0);
        let train = [
            (14, 3, 15.0, BRASS),
            (37, 13, 10.0, STEEL),
            (63, 6, 18.0, COPPER),
            (87, 13, 8.0, GOLD),
        ];
        for (x, y, radius, metal) in train {
            wall.gear((x, y), radius, 0.3, metal.toned(-0.05), 0.0);
        }
        wall.pipe(&[(87, 13), (170, 9)], 3.0, STEEL.toned(-0.08), 1.0);
        wall.gear((136, 17), 13.0, 0.0, BRASS.toned(-0.08), 2.0);
    });
    wall.strap(18, 4, BRASS, 3.0);
    let dado = rect(0, 90, FACE.0, 22);
    wall.level(&dado, SERPENTINE, 1.0);
    for (x, width) in [(-20, 62), (48, 44), (98, 82)] {
        wall.hollow(&rect(x, 96, width, 11), SERPENTINE.toned(-0.06), 0.0, 1.0);
    }
    wall.veins(&dado, -0.13, 4);
    wall.band(87, 4, BRASS.toned(-0.03), 3.0);
    wall
}

fn flat(material: Material) -> Canvas {
    Canvas::new(FLAT.0, FLAT.1, material)
}

fn flagstones() -> Canvas {
    let mut floor = flat(SANDSTONE.toned(-0.48));
    let worn = Dressing { bevel: 0.8, rough: 0.6, variety: 0.04 };
    worn.lay(
        &mut floor,
        &courses(-14, &[30, 34, 30, 34], (32, 52), 3, 6),
        SANDSTONE.toned(-0.27),
        2,
    );
    floor.stain(&oval((104, 62), 30.0, 26.0), MOSS.toned(-0.16), 0.36, 5);
    floor.crack((34, 18), 30, 1);
    floor
}

fn beams() -> Canvas {
    let mut ceiling = flat(STONE.toned(-0.34));
    Dressing::WORN.lay(&mut ceiling, &courses(0, &[24; 4], (30, 44), 1, 3), STONE.toned(-0.19), 4);
    let beam = rect(-4, 36, FLAT.0 + 8, 24);
    ceiling.slab(&beam, WOOD.toned(-0.14), 4.0, 2.0);
    ceiling.grain(&beam, 0.06, (32, 2), 3);
    ceiling.plate((24, 34, 9, 28), IRON, 5.0);
    ceiling
}

fn floor_plates() -> Canvas {
    let mut floor = flat(IRON.toned(-0.2));
    for place in [(-30, -40, 78, 87), (49, -40, 110, 87), (-30, 48, 118, 90), (89, 48, 80, 90)] {
        floor.plate(place, IRON.toned(0.03), 1.0);
    }
    floor.rivets((4..128).step_by(10).flat_map(|x| [(x, 43), (x, 52)]), IRON.toned(0.12));
    floor.stain(&oval((26, 70), 34.0, 26.0), RUST.toned(-0.04), 0.45, 6);
    floor
}

fn girders() -> Canvas {
    let mut ceiling = flat(IRON.toned(-0.22));
    Dressing::WORN.lay(&mut ceiling, &courses(0, &[12; 8], (20, 20), 0, 1), IRON.toned(-0.1), 2);
    ceiling.riser(30, 6, COPPER.toned(-0.16), &[20]);
    ceiling.strap(38, 20, IRON.toned(-0.02), 9.0);
    ceiling
}

fn inlay() -> Canvas {
    let mut floor = flat(SERPENTINE.toned(-0.03));
    let lozenge = polygon(&[(64, 4), (122, 48), (64, 92), (6, 48)]);
    floor.veins(&floor.all(), -0.08, 2);
    floor.level(&lozenge.grown(2.0), TRIM.toned(-0.14), 0.0);
    floor.level(&lozenge, STONE.toned(-0.12), 0.0);
    floor.veins(&lozenge, 0.09, 5);
    floor.crack((86, 26), 42, 3);
    floor
}

fn coffer() -> Canvas {
    let mut ceiling = flat(WOOD.toned(-0.2));
    ceiling.grain(&ceiling.all(), 0.04, (32, 2), 1);
    ceiling.slab(&rect(12, 10, 104, 76), TRIM.toned(-0.16), 1.0, 1.0);
    ceiling.level(&rect(15, 13, 98, 70), NIGHT.lit(0.2), 0.0);
    ceiling.paint(&(cog((50, 48), 24.0, 10, 0.0) - disc((50, 48), 12.0)), TRIM.toned(-0.16));
    ceiling.paint(&(cog((86, 38), 14.0, 7, 0.5) - disc((86, 38), 6.0)), TRIM.toned(-0.22));
    ceiling
}
