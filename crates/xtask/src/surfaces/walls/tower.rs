//! The clock tower: sandstone and timber, high in the night.

use crate::relief::{
    Canvas,
    masonry::{Dressing, blocks},
    material::*,
    shape::*,
};

pub fn plain() -> Canvas {
    let mut wall = Canvas::wall(SANDSTONE.toned(-0.36));
    let courses = [
        (12, 0, &[32, 32][..]),
        (11, 14, &[20, 24, 20]),
        (12, 0, &[25, 39]),
        (11, 12, &[30, 34]),
        (11, 0, &[22, 20, 22]),
    ];
    Dressing { rough: 0.5, ..Dressing::CUT }.lay(&mut wall, &blocks(7, &courses, 1), SANDSTONE, 8);
    wall.grime(0.12, 7);
    wall.band(0, 7, WOOD.toned(-0.16), 3.5);
    wall.grain(&rect(0, 0, 64, 7), 0.07, (16, 1), 3);
    wall.rivets([(16, 3), (48, 3)], STEEL.toned(-0.1));
    wall
}

pub fn braced() -> Canvas {
    let mut wall = plain();
    let oak = WOOD.toned(-0.16);
    let braces = line(&[(32, 34), (4, 4)], 6.0).mirrored(32) & rect(0, 7, 64, 57);
    wall.slab(&braces, oak, 3.0, 1.0);
    wall.slab(&rect(27, 7, 10, 60), oak, 4.0, 1.0);
    wall.grain(&(braces | rect(27, 7, 10, 57)), 0.08, (1, 16), 5);
    wall.plate((25, 26, 14, 12), IRON, 5.0);
    wall
}

fn window(view: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut wall = plain();
    let opening = wall.archway((15, 11, 34, 41), SANDSTONE.toned(0.12));
    wall.within(&opening, |wall| {
        wall.night_sky(&opening, 48);
        view(wall);
        wall.paint(
            &polygon(&[(10, 48), (21, 42), (29, 47), (39, 40), (54, 48), (54, 56), (10, 56)]),
            NIGHT.lit(0.08),
        );
    });
    wall.sill(9, 52, 46, SANDSTONE.toned(0.12));
    wall
}

pub fn moon_window() -> Canvas {
    window(|wall| wall.moon((37, 24), 6.5))
}

pub fn clock() -> Canvas {
    let mut wall = plain();
    wall.slab(&cog((32, 34), 29.0, 20, 0.0), IRON, 3.0, 1.0);
    wall.clock((32, 34), 24.0, 5.0);
    wall
}

pub fn bell() -> Canvas {
    window(|wall| {
        wall.chain(32, 9, 2, STEEL, 0.0);
        wall.round(&disc((33, 44), 2.6), IRON.toned(0.2), 0.0, 2.0);
        wall.round(
            &(arch(24, 18, 16, 22) | polygon(&[(25, 30), (39, 30), (44, 41), (20, 41)])),
            GOLD.toned(-0.1),
            1.0,
            8.0,
        );
        wall.drum((20, 39, 24, 3), GOLD, 2.0);
    })
}
