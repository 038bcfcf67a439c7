//! The cells: cold blue-grey rubble.

use crate::relief::{
    Canvas,
    masonry::{Dressing, rubble},
    material::*,
    noise::smooth,
    shape::*,
};

pub fn plain() -> Canvas {
    let mut wall = Canvas::flat(SLATE.toned(-0.42));
    Dressing { bevel: 2.2, ..Dressing::HEWN }.lay(&mut wall, &rubble(3, 6, 5), SLATE, 2);
    // The palette has no blue-grey, so the faces turned from the light take a true blue.
    wall.each(&wall.all(), |at, spot| {
        let turned = -spot.slope.x - spot.slope.y + 0.3 * smooth(at, (2, 1), 4);
        if spot.height > 0.0 && turned > 0.2 && (at.x + at.y) as i32 % 2 == 0 {
            spot.material = COBALT.clean();
        }
    });
    wall
}

/// A tally of days, and the marks of claws.
pub fn scratched() -> Canvas {
    let mut wall = plain();
    let chalk = STONE.clean().toned(0.36);
    for (x, y) in [(8, 14), (22, 15), (9, 26)] {
        for stroke in (0..8).step_by(2) {
            wall.paint(&scratch(&[(x + stroke, y), (x + stroke, y + 7)]), chalk);
        }
        wall.paint(&scratch(&[(x - 2, y + 6), (x + 8, y + 1)]), chalk);
    }
    for x in [41, 46, 51] {
        let gouge = scratch(&[(x + 4, 28), (x + 2, 38), (x - 4, 50)]);
        wall.paint(&gouge.moved((-1, 0)), VOID);
        wall.paint(&gouge, chalk);
    }
    wall
}

pub fn barred() -> Canvas {
    let mut wall = plain();
    let opening = wall.archway((12, 8, 40, 56), SLATE.toned(0.1));
    wall.level(&opening, NIGHT.lit(0.04), -3.0);
    wall.within(&opening, |wall| {
        wall.paint(&polygon(&[(34, 17), (42, 17), (36, 58), (16, 58)]), NIGHT.lit(0.26));
        wall.paint(&rect(34, 17, 8, 7), NIGHT.lit(0.9));
        wall.level(&rect(0, 57, 64, 7).ragged(1.5, 1), MOSS.toned(-0.08), -2.0);
    });
    wall.bars(&opening, 6, STEEL.toned(-0.12), 1.0);
    wall.within(&opening, |wall| {
        wall.strap(26, 4, IRON.toned(0.05), 1.5);
        wall.strap(50, 4, IRON.toned(0.05), 1.5);
    });
    wall.stain(&(opening & rect(0, 49, 64, 6)), RUST, 0.7, 3);
    wall
}

/// A cell with something awake in it.
pub fn occupied() -> Canvas {
    let mut wall = barred();
    wall.paint(&polygon(&[(27, 38), (31, 40), (31, 42), (27, 41)]).mirrored(32), FIRE.lit(0.74));
    wall
}

pub fn shackles() -> Canvas {
    let mut wall = plain();
    for (x, links) in [(19, 4), (45, 3)] {
        wall.plate((x - 5, 6, 10, 10), RUST, 3.0);
        wall.chain(x, 11, links, STEEL.toned(0.08), 4.5);
        wall.round(&ring((x, 15 + 6 * links), 3.0, 5.6), STEEL, 4.5, 1.6);
    }
    wall
}

pub fn lantern() -> Canvas {
    let mut wall = plain();
    wall.lantern(32, 24, AETHER);
    wall
}
