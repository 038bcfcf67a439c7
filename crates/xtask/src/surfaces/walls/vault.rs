//! The vault: marble and gold.

use crate::relief::{Canvas, material::*, shape::*};

/// Marble between a gilt frieze and a green plinth.
fn bare() -> Canvas {
    let mut wall = Canvas::wall(MARBLE.toned(-0.06));
    wall.veins(&wall.all(), 0.14, 3);
    wall.band(0, 7, SERPENTINE, 2.0);
    for x in (4..64).step_by(8) {
        wall.slab(&rect(x - 2, 2, 4, 5), GOLD, 2.5, 0.6);
    }
    wall.band(52, 12, SERPENTINE, 2.0);
    wall.veins(&rect(0, 54, 64, 10), -0.2, 8);
    wall.band(6, 2, GOLD, 2.5);
    wall.band(51, 3, GOLD.toned(-0.05), 2.5);
    wall
}

pub fn plain() -> Canvas {
    let mut wall = bare();
    let panel = rect(12, 14, 40, 31);
    wall.slab(&panel, MARBLE, 1.0, 1.5);
    wall.veins(&panel, 0.24, 12);
    wall.level(&panel.border(1.0), GOLD.toned(-0.16), 0.5);
    pilaster(&mut wall);
    wall
}

fn pilaster(wall: &mut Canvas) {
    wall.slab(&rect(-5, 8, 10, 43), MARBLE.toned(0.02), 2.5, 1.0);
    for x in [-3, -1, 1] {
        wall.tone(&rect(x, 14, 1, 31), -0.2);
    }
    wall.slab(&(rect(-6, 8, 12, 4) | rect(-6, 47, 12, 4)), GOLD, 3.0, 1.0);
}

pub fn banner() -> Canvas {
    let mut wall = plain();
    wall.banner(VIOLET);
    wall
}

/// A golden urn.
pub fn alcove() -> Canvas {
    let mut wall = plain();
    wall.niche(MARBLE, CRIMSON.toned(-0.16));
    wall.round(&ring((24, 31), 2.4, 4.4).mirrored(32), GOLD.toned(-0.08), 0.0, 1.2);
    wall.drum((30, 42, 4, 8), GOLD, 0.0);
    wall.drum((28, 24, 8, 6), GOLD, 0.0);
    wall.round(&oval((32, 36), 8.4, 9.0), GOLD, 1.0, 8.0);
    wall.drum((26, 22, 12, 3), GOLD.toned(0.06), 1.5);
    wall.drum((26, 50, 12, 3), GOLD, 1.0);
    wall.tone(&(oval((32, 36), 8.4, 9.0) & (rect(0, 33, 64, 1) | rect(0, 38, 64, 1))), -0.25);
    wall
}

pub fn strongboxes() -> Canvas {
    let mut wall = bare();
    wall.level(&rect(5, 8, 54, 43), VOID, 0.0);
    for (x, y) in (0..9).map(|n| (6 + n % 3 * 18 - n % 3 / 2, 9 + n / 3 * 14)) {
        wall.slab(&rect(x, y, 17, 13), BRASS.toned(0.06), 1.0, 1.0);
        wall.tone_by(&rect(x, y, 17, 13), |at| ((x + y + 15) as f32 - at.x - at.y) / 140.0);
        wall.paint(&rect(x + 5, y + 3, 7, 2), PARCHMENT);
        wall.paint(&(rect(x + 7, y + 7, 3, 2) | rect(x + 8, y + 9, 1, 2)), VOID);
    }
    pilaster(&mut wall);
    wall
}

pub fn safe() -> Canvas {
    let (mut wall, centre) = (bare(), (32, 31));
    pilaster(&mut wall);
    wall.slab(&disc(centre, 25.0), IRON.toned(0.04), 4.0, 1.5);
    wall.slab(&disc(centre, 20.5), STEEL, 5.5, 1.5);
    wall.tone_by(&disc(centre, 19.0), |at| {
        let out = (at - centre.vec()).normalize();
        0.22 * out.x * out.y
    });
    wall.round(&spokes(centre, (16.0, 22.5), 8, 0.5, 3.6), GOLD.toned(-0.04), 7.0, 2.0);
    wall.valve(centre, 11.0, GOLD, 8.5);
    wall
}

/// Bars of gold behind a grille.
pub fn bullion() -> Canvas {
    let mut wall = plain();
    let store = rect(11, 13, 42, 36);
    wall.level(&store, WOOD.toned(-0.38), -3.0);
    for row in 0..5 {
        for n in 0..(5 - row).min(4) {
            let (x, y) = (12 + 10 * n + 5 * (row - 1).max(0), 44 - 5 * row);
            wall.slab(
                &polygon(&[(x + 1, y), (x + 9, y), (x + 10, y + 5), (x, y + 5)]),
                GOLD.toned(0.04),
                -1.0,
                1.0,
            );
        }
    }
    wall.bars(&store, 10, STEEL.toned(-0.1), 0.3);
    wall.slab(&store.border(2.0), IRON.toned(0.1), 2.0, 1.0);
    wall
}
