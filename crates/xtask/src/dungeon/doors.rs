//! Doors, their frames, and the parts of stairs and teleporters.

use super::{CLEAR, FACE, Pictures, reliefs};
use crate::relief::{
    Canvas, Material,
    material::*,
    noise::{chance, pick, smooth},
    shape::*,
};

const PANEL: (i32, i32) = (96, 82);
const CENTRE: (i32, i32) = (PANEL.0 / 2, PANEL.1 / 2);

pub fn all() -> Pictures {
    let doors = [
        ("wood", wood()),
        ("flimsy", flimsy()),
        ("iron", iron()),
        ("portcullis", portcullis()),
        ("energy", energy()),
    ];
    let parts = [
        ("post", post()),
        ("lintel", lintel()),
        ("breach", breach()),
        ("door-button", button()),
        ("brass-key-lock", lock(COPPER.toned(0.08))),
        ("iron-key-lock", lock(IRON.toned(0.14))),
        ("silver-key-lock", lock(STEEL.toned(0.25))),
        ("gold-key-lock", lock(GOLD.toned(0.1))),
        ("tread", step(0.14)),
        ("riser", step(-0.04)),
        ("rail", rail()),
        ("haze", haze()),
    ];
    [reliefs("doors", doors), reliefs("parts", parts)].concat()
}

fn panel(material: Material) -> Canvas {
    Canvas::new(PANEL.0, PANEL.1, material)
}

fn wood() -> Canvas {
    let mut door = panel(WOOD.toned(-0.36));
    for (x, n) in (0..PANEL.0).step_by(12).zip(0..) {
        let plank = rect(x, -4, 11, PANEL.1 + 8);
        door.slab(&plank, WOOD.toned(0.04 * chance(n, 0, 2)), 1.0, 1.0);
        door.grain(&plank, 0.08, (2, 32), n);
    }
    door.grime(0.14, 3);
    for y in [12, 62] {
        door.strap(y, 8, IRON.toned(0.1), 3.0);
    }
    door.slab(&cog(CENTRE, 13.0, 10, 0.0), IRON.toned(0.12), 3.0, 1.0);
    door.round(&ring(CENTRE, 4.0, 8.0), BRASS, 5.0, 2.0);
    door
}

/// Rotten boards nailed across the way, with gaps between them.
fn flimsy() -> Canvas {
    let mut door = panel(CLEAR);
    let mut board = |from: (i32, i32), to: (i32, i32), level: f32| {
        let plank = line(&[from, to], 12.0).ragged(0.9, from.1);
        door.slab(&plank, WOOD.toned(-0.1 + 0.04 * level), level, 1.0);
        door.grain(&plank, 0.1, (32, 2), from.1);
        door.rivets([(6, from.1), (90, to.1)], STEEL.toned(-0.1));
    };
    for (y, n) in (6..PANEL.1).step_by(14).zip(0..) {
        board((-4, y + pick(3, n, 1) - 1), (100, y + pick(5, n, 2) - 2), 1.0);
    }
    board((-4, 72), (100, 12), 3.0);
    door
}

fn iron() -> Canvas {
    let mut door = panel(IRON.toned(-0.2));
    for x in [0, 49] {
        door.slab(&rect(x, 0, 47, PANEL.1), IRON.toned(0.13), 2.0, 1.5);
        for y in [7, 45] {
            door.hollow(&rounded(x + 7, y, 33, 30, 2), VERDIGRIS.toned(-0.08), 0.0, 1.5);
        }
        door.rivets((4..PANEL.1).step_by(8).flat_map(|y| [(x + 4, y), (x + 44, y)]), STEEL);
    }
    door.stain(&rect(-9, 62, 114, 30), RUST.toned(0.06), 0.4, 5);
    door.zoomed(CENTRE, 1.0, |door| {
        door.slab(&disc((0, 0), 21.0), STEEL.toned(-0.06), 3.0, 1.2);
        door.level(&disc((0, 0), 18.5), IRON.toned(-0.2), 3.0);
        door.gear((0, 0), 17.5, 0.0, BRASS.toned(0.06), 5.0);
    });
    door
}

fn portcullis() -> Canvas {
    let mut door = panel(CLEAR);
    for x in (6..PANEL.0).step_by(12) {
        let bar = rect(x - 2, -4, 4, 76) | polygon(&[(x - 3, 71), (x + 3, 71), (x, 83)]);
        door.round(&bar, IRON.toned(0.13), 2.0, 2.0);
    }
    for y in [6, 32, 58] {
        door.slab(&rect(-4, y, PANEL.0 + 8, 5), IRON.toned(0.08), 3.0, 1.0);
        door.rivets((6..PANEL.0).step_by(12).map(|x| (x, y + 2)), BRASS);
    }
    door
}

/// Arcs of lightning from post to post.
fn energy() -> Canvas {
    let mut door = panel(CLEAR);
    for (y, n) in (5..PANEL.1).step_by(12).zip(0..) {
        let bends: Vec<_> = (0..=12).map(|k| (8 * k, y + pick(11, k, n) - 5)).collect();
        door.level(&line(&bends, 3.6), AETHER.lit(0.45), 0.0);
        door.level(&line(&bends, 1.4), AETHER.lit(0.97), 0.0);
    }
    door
}

fn post() -> Canvas {
    let mut post = Canvas::new(16, 90, IRON);
    post.slab(&post.all(), IRON.toned(0.12), 1.0, 1.5);
    post.rivets((14..80).step_by(9).flat_map(|y| [(4, y), (12, y)]), STEEL.toned(-0.06));
    post.stain(&rect(-9, 58, 34, 40), RUST.toned(0.06), 0.4, 1);
    for y in [0, 82] {
        post.slab(&rect(0, y, 16, 8), BRASS.toned(-0.06), 3.0, 1.2);
    }
    post
}

fn lintel() -> Canvas {
    let mut lintel = Canvas::new(PANEL.0, 7, IRON);
    lintel.strap(0, 7, IRON.toned(0.12), 1.0);
    lintel
}

/// Its pixels are those that a smashed door loses.
fn breach() -> Canvas {
    let mut mask = panel(CLEAR);
    let corners: Vec<_> = (0..26)
        .map(|n| {
            around(
                (48, 52),
                if n % 2 == 0 { 46.0 } else { 33.0 } - 5.0 * chance(n, 0, 3),
                n as f32 / 26.0,
            )
        })
        .collect();
    mask.level(&(polygon(&corners) | rect(22, 60, 52, 30)), VOID, 0.0);
    mask
}

fn fitting(metal: Material) -> Canvas {
    let mut plate = Canvas::new(16, 20, CLEAR);
    plate.level(&rounded(0, 0, 16, 20, 3), VOID, 0.0);
    plate.slab(&rounded(1, 1, 14, 18, 2), metal, 2.0, 1.2);
    plate
}

fn button() -> Canvas {
    let mut plate = fitting(BRASS);
    plate.level(&oval((8, 10), 5.6, 5.0), IRON.toned(-0.2), 1.0);
    plate.round(&oval((8, 10), 4.6, 4.0), CRIMSON.toned(0.28), 4.0, 4.0);
    plate
}

fn lock(metal: Material) -> Canvas {
    let mut plate = fitting(metal);
    plate.paint(&(disc((8, 8), 2.6) | polygon(&[(8, 7), (11, 15), (5, 15)])), VOID);
    plate
}

fn step(tone: f32) -> Canvas {
    let mut step = Canvas::new(128, 10, STONE.toned(-0.3));
    for (x, width) in [(-9, 48), (40, 54), (95, 42)] {
        step.slab(&rect(x, 0, width, 9), STONE.toned(tone), 1.0, 1.5);
    }
    step.roughen(&step.all(), 0.7, 8, 2);
    step.tone_by(&step.all(), |at| 0.14 - 0.035 * at.y);
    step
}

fn rail() -> Canvas {
    let mut rail = Canvas::new(3, 1, TRIM);
    rail.tone_by(&rail.all(), |at| 0.3 - 0.15 * at.x);
    rail
}

/// Sparks that drift upward in wisps.
fn haze() -> Canvas {
    let mut haze = Canvas::new(FACE.0, FACE.1, CLEAR);
    haze.each(&haze.all(), |at, spot| {
        let (x, y) = pixel(at);
        let wisp = smooth(at, (8, 32), 4).max(0.0);
        let roll = chance(x, (y + pick(3, x, 2)) / 3, 6);
        if roll < 0.05 + 0.5 * wisp {
            spot.material = AETHER.lit(0.42 + 0.4 * wisp + 0.3 * chance(x, y / 3, 1));
        }
    });
    haze
}
