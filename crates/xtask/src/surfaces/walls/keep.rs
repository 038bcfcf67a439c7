//! The keep: halls of dressed grey stone.

use crate::relief::{
    Canvas,
    masonry::{Course, Dressing, blocks},
    material::*,
    shape::*,
};

fn built(courses: &[Course], seed: i32) -> Canvas {
    let mut wall = Canvas::wall(STONE.toned(-0.3));
    Dressing::HEWN.lay(&mut wall, &blocks(0, courses, 1), STONE, seed);
    wall.grime(0.09, seed);
    wall
}

pub fn plain() -> Canvas {
    built(
        &[
            (14, 0, &[26, 17, 21]),
            (11, 9, &[24, 24, 16]),
            (15, 0, &[19, 29, 16]),
            (10, 10, &[17, 26, 21]),
            (14, 0, &[34, 30]),
        ],
        1,
    )
}

pub fn cracked() -> Canvas {
    let mut wall = plain();
    wall.crack((30, 1), 27, 3);
    wall.crack((12, 36), 24, 8);
    let gap = rect(20, 25, 27, 14).ragged(1.5, 4);
    wall.level(&gap, IRON.toned(-0.22), -4.0);
    wall.within(&gap, |wall| {
        wall.gear((28, 36), 10.0, 0.0, BRASS.toned(-0.1), -1.0);
        wall.gear((42, 28), 8.0, 0.4, RUST, -1.0);
    });
    wall
}

pub fn banner() -> Canvas {
    let mut wall = plain();
    wall.banner(COBALT);
    wall
}

pub fn lantern() -> Canvas {
    let mut wall = plain();
    wall.lantern(32, 24, FIRE);
    wall
}

/// The bust of an automaton, with lit eyes.
pub fn alcove() -> Canvas {
    let mut wall = plain();
    wall.niche(STONE.toned(0.1), STONE.toned(-0.24));
    wall.drum((29, 33, 6, 8), IRON.toned(0.1), -1.0);
    wall.round(&arch(24, 39, 16, 12), BRASS, 0.0, 7.0);
    wall.round(&disc((23, 43), 4.0).mirrored(32), BRASS.toned(0.05), 1.0, 4.0);
    wall.pilot_lamp((32, 45), 1.8, AETHER.lit(0.5), 1.0);
    wall.slab(&rect(22, 50, 20, 3), IRON.toned(0.1), 1.0, 1.0);
    wall.round(&rect(31, 14, 2, 6), GOLD, 0.0, 1.0);
    wall.round(&rounded(23, 25, 18, 5, 1), IRON.toned(0.2), 0.0, 2.0);
    wall.round(&rounded(25, 18, 14, 18, 6), BRASS.toned(0.05), 1.0, 6.0);
    wall.paint(&rounded(26, 24, 12, 4, 1), VOID);
    wall.paint(&rect(28, 25, 2, 2).mirrored(32), AETHER.lit(0.85));
    wall.tone(&(rect(28, 31, 1, 3) | rect(30, 31, 1, 3)).mirrored(32), -0.35);
    wall
}

pub fn mossy() -> Canvas {
    let mut wall = plain();
    wall.stain(&rect(0, 30, 64, 44), MOSS, 0.5, 2);
    wall.stain(&rect(0, -9, 64, 26), MOSS, 0.42, 6);
    wall
}

pub fn ivy() -> Canvas {
    let mut wall = mossy();
    wall.vine(&[(14, 66), (10, 48), (18, 32), (12, 16), (17, -2)], 1);
    wall.vine(&[(42, -2), (47, 14), (40, 28), (44, 42)], 2);
    wall.vine(&[(17, 4), (30, 7), (31, 20)], 3);
    wall.vine(&[(47, 3), (60, 5), (74, 2)], 4);
    wall
}

/// A round window of coloured glass.
pub fn rose_window() -> Canvas {
    let (mut wall, centre) = (plain(), (32, 30));
    wall.slab(
        &(disc(centre, 27.0) - spokes(centre, (22.0, 28.0), 16, 0.5, 1.0)),
        STONE.toned(0.1),
        3.0,
        1.2,
    );
    wall.level(&disc(centre, 22.5), VOID, 0.0);
    let leads = spokes(centre, (0.0, 23.0), 8, 0.0, 1.2);
    wall.paint(&(disc(centre, 21.5) - leads), COBALT.lit(0.5));
    let mut pane = |shape: Shape, glass| {
        wall.paint(&shape.grown(1.0), VOID);
        wall.paint(&shape, glass);
        wall.tone_by(&shape, |at| 0.07 * shape.depth(at));
    };
    for n in 0..8 {
        pane(disc(around(centre, 18.0, (n as f32 + 0.5) / 8.0), 2.4), AETHER.lit(0.6));
        pane(spoke(centre, 9.0, 16.5, n as f32 / 8.0, 6.0), CRIMSON.lit(0.58));
    }
    pane(cog(centre, 9.0, 8, 0.5), GOLD.lit(0.5));
    wall.grain(&disc(centre, 22.0), 0.08, (2, 2), 3);
    wall
}
