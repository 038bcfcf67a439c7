//! Floors and ceilings: darker and calmer than the walls, so that figures stand out against them.

use crate::{
    relief::{
        Canvas, Material, Shape,
        masonry::{Dressing, blocks, bond, rubble},
        material::*,
        noise::{cloudy, smooth},
        shape::*,
    },
    surfaces::Design,
};

/// Each flat's name and what draws it.
pub const FLATS: &[Design] = &[
    ("stone-floor", || paved(&bond(32, 32, 16), STONE.toned(-0.16))),
    ("cobble-floor", || paved(&rubble(4, 4, 9), STONE.toned(-0.22))),
    ("brick-floor", || paved(&bond(16, 8, 8), RUST.toned(-0.04))),
    ("sandstone-floor", || paved(&bond(32, 16, 16), SANDSTONE.toned(-0.25))),
    ("cistern-floor", puddled),
    ("wood-floor", || planks(WOOD.toned(-0.12))),
    ("iron-floor", tread_plate),
    ("marble-floor", chequers),
    ("carpet-floor", carpet),
    ("garden-floor", garden),
    ("plaster-ceiling", plaster),
    ("stone-ceiling", || paved(&bond(32, 16, 16), STONE.toned(-0.27))),
    ("soot-ceiling", || paved(&bond(16, 8, 8), RUST.toned(-0.17))),
    ("beam-ceiling", beams),
    ("iron-ceiling", girders),
    ("coffer-ceiling", coffers),
    ("glass-ceiling", skylight),
];

/// Flags with water standing on them.
fn puddled() -> Canvas {
    let mut floor = paved(&bond(16, 16, 8), STONE.toned(-0.24));
    floor.each(&floor.all(), |at, spot| {
        let depth = cloudy(at, 32, 4) + 0.45 * (1.0 - spot.height);
        if depth > 0.08 {
            spot.material = VERDIGRIS.lit(if smooth(at, (8, 1), 2) > 0.75 { 0.23 } else { 0.154 });
        }
    });
    floor
}

fn paved(stones: &[Shape], material: Material) -> Canvas {
    let material = Material { mottle: 0.035, ..material };
    let mut flat = Canvas::flat(material.toned(-0.12));
    Dressing::WORN.lay(&mut flat, stones, material, 5);
    flat
}

fn planks(wood: Material) -> Canvas {
    let courses = [0, 40, 16, 52, 28, 8, 46, 22].map(|joint| (8, joint, &[64][..]));
    let mut flat = paved(&blocks(0, &courses, 0), wood);
    flat.grain(&flat.all(), 0.04, (32, 1), 2);
    flat
}

fn tread_plate() -> Canvas {
    let iron = IRON.toned(-0.06);
    let mut floor = paved(&bond(32, 32, 0), iron);
    for (column, row) in (0..64).map(|n| (n % 8, n / 8)) {
        let (x, y, slant) = (8 * column + 3, 8 * row + 3, (column + row) % 2 * 2 - 1);
        let tread = scratch(&[(x - 1, y - slant), (x + 1, y + slant)]);
        floor.tone(&tread.moved((0, 1)), -0.08);
        floor.tone(&tread, 0.11);
    }
    floor
}

fn chequers() -> Canvas {
    let mut floor = paved(&bond(32, 32, 0), STONE.toned(-0.16));
    floor.paint(&(rect(0, 0, 31, 31) | rect(32, 32, 31, 31)), SERPENTINE.clean().toned(-0.04));
    floor.veins(&floor.all(), -0.08, 4);
    floor
}

fn lozenge(x: i32, y: i32, reach: i32) -> Shape {
    polygon(&[(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)])
}

fn carpet() -> Canvas {
    let mut floor = Canvas::flat(CRIMSON.toned(-0.28));
    floor.tone(&lozenge(32, 32, 32), -0.08);
    let gilt = RUST.clean().toned(0.02);
    floor.paint(&lozenge(32, 32, 26).border(1.5), gilt);
    for centre in [(0, 0), (32, 32)] {
        floor.paint(&(cog(centre, 8.0, 8, 0.0) - disc(centre, 3.0)), gilt);
    }
    floor
}

fn garden() -> Canvas {
    let mut floor = Canvas::flat(MOSS.toned(-0.14));
    let stones: Vec<_> = rubble(3, 4, 2).iter().map(|stone| stone.grown(-0.8)).collect();
    Dressing::WORN.lay(&mut floor, &stones, STONE.toned(-0.22), 3);
    floor
}

fn plaster() -> Canvas {
    let mut ceiling = Canvas::flat(Material { mottle: 0.03, ..STONE.toned(-0.27) });
    ceiling.roughen(&ceiling.all(), 0.3, 16, 1);
    ceiling
}

fn beams() -> Canvas {
    let mut ceiling = planks(WOOD.toned(-0.28));
    ceiling.within(&rect(26, 0, 12, 64), |ceiling| {
        ceiling.level(&ceiling.all(), WOOD.toned(-0.18), 2.5)
    });
    ceiling.grain(&rect(26, 0, 12, 64), 0.05, (1, 32), 6);
    ceiling
}

fn girders() -> Canvas {
    let mut ceiling = Canvas::flat(IRON.toned(-0.17));
    ceiling.level(&(rect(0, -4, 64, 8) | rect(-4, 0, 8, 64)), IRON.toned(-0.1), 1.5);
    ceiling
        .rivets((8..64).step_by(16).flat_map(|along| [(along, 0), (0, along)]), IRON.toned(-0.12));
    ceiling
}

fn coffers() -> Canvas {
    let mut ceiling = Canvas::flat(RUST.clean().toned(-0.027));
    ceiling.hollow(&rect(5, 5, 54, 54), RUST.clean().toned(-0.093), -1.0, 2.0);
    ceiling.level(&rect(8, 8, 48, 48), BRASS.lit(0.5), -1.0);
    ceiling.level(&rect(9, 9, 46, 46), COBALT.toned(-0.26), -1.0);
    ceiling.level(&(cog((32, 32), 8.0, 8, 0.0) - disc((32, 32), 3.0)), BRASS.toned(-0.1), -0.5);
    ceiling
}

fn skylight() -> Canvas {
    let mut ceiling = Canvas::flat(IRON.toned(-0.04));
    for pane in bond(32, 32, 0) {
        ceiling.level(&pane.grown(-1.0), NIGHT.lit(0.25), 0.0);
    }
    for (x, y) in [(9, 12), (22, 25), (41, 7), (55, 20), (13, 51), (47, 44)] {
        ceiling.paint(&rect(x, y, 1, 1), STEEL.lit(0.6));
    }
    ceiling
}
