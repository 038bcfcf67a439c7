//! The library: oak panels and shelves.

use crate::relief::{
    Canvas,
    material::*,
    noise::{jitter, pick},
    shape::*,
};

/// The cornice and skirting that run through all of these walls.
fn trim(wall: &mut Canvas) {
    wall.band(0, 4, WOOD.toned(-0.04), 3.0);
    wall.band(58, 6, WOOD.toned(-0.14), 2.5);
    wall.paint(&rect(0, 2, 64, 1), BRASS.toned(0.18));
}

fn boards() -> Canvas {
    let mut wall = Canvas::wall(WOOD.toned(-0.08));
    wall.grain(&wall.all(), 0.06, (1, 16), 1);
    wall
}

pub fn panelled() -> Canvas {
    let mut wall = boards();
    for x in [4, 36] {
        for (y, height) in [(8, 28), (46, 9)] {
            let panel = rect(x, y, 24, height);
            wall.hollow(&panel, WOOD.toned(-0.22), -1.0, 1.0);
            wall.slab(&panel.grown(-2.0), WOOD.toned(0.13), 0.0, 1.6);
            wall.tone_by(&panel.grown(-3.0), |at| {
                let heart = (at - (x + 10, y + 30).vec()) * glam::vec2(1.0, 0.2);
                0.075 * libm::sinf(heart.length() * 2.1 + x as f32)
            });
            wall.grain(&panel, 0.04, (1, 8), x);
        }
    }
    wall.band(39, 4, WOOD.toned(0.04), 2.0);
    trim(&mut wall);
    wall
}

/// Fills the shelf whose top is on row `shelf` with books, from `left` to `right`.
fn books(wall: &mut Canvas, left: i32, right: i32, shelf: i32) {
    let bindings = [
        CRIMSON,
        LEAF.toned(-0.08),
        COBALT,
        WOOD.toned(0.15),
        CRIMSON.toned(-0.15),
        VERDIGRIS,
        PARCHMENT.toned(-0.25),
    ];
    let mut x = left;
    while x + 3 <= right {
        let (width, height) = ((3 + pick(3, x, shelf) / 2).min(right - x), 11 + pick(4, x, shelf));
        let binding = bindings[pick(7, x, shelf + 1) as usize].clean();
        wall.drum(
            (x, shelf - height, width, height),
            binding.toned(0.05 * jitter(x, shelf, 0)),
            -0.5,
        );
        let gilt = rect(x, shelf - height + 2, width - 1, 1) | rect(x, shelf - 3, width - 1, 1);
        wall.paint(&gilt, BRASS.toned(0.1));
        x += width + 2 * i32::from(pick(9, x, shelf) == 0);
    }
}

fn bookcase(rows: [(i32, i32); 3]) -> Canvas {
    let mut wall = boards();
    wall.level(&rect(3, 4, 58, 54), WOOD.toned(-0.4), -3.0);
    for (shelf, (left, right)) in [20, 39, 58].into_iter().zip(rows) {
        books(&mut wall, left, right, shelf);
        wall.slab(&rect(2, shelf, 60, 3), WOOD.toned(0.06), 1.0, 1.0);
    }
    wall.slab(&rect(-3, 0, 6, 64), WOOD, 1.5, 1.0);
    trim(&mut wall);
    wall
}

pub fn shelves() -> Canvas {
    bookcase([(3, 61); 3])
}

/// Shelves with a globe, scrolls and a candle among the books.
pub fn curios() -> Canvas {
    let mut wall = bookcase([(24, 61), (4, 34), (3, 42)]);
    for centre in [(9, 17), (15, 17), (12, 12)] {
        wall.round(&disc(centre, 3.0), PARCHMENT, 0.0, 2.0);
        wall.tone(&disc(centre, 1.0), -0.5);
    }
    wall.slab(&rect(43, 37, 10, 2), BRASS, 0.0, 1.0);
    wall.round(&disc((48, 30), 6.4), COBALT.toned(0.15), 0.0, 6.0);
    wall.paint(
        &(oval((46, 28), 2.6, 2.6) | oval((50, 32), 2.0, 3.0)).ragged(1.0, 2),
        LEAF.toned(0.15),
    );
    wall.level(&(ring((48, 30), 6.6, 7.8) & rect(47, 20, 12, 20)), GOLD, 0.0);
    wall.halo((51, 46), 12.0, 0.3);
    wall.drum((49, 49, 4, 8), PARCHMENT, 0.0);
    wall.slab(&rect(47, 56, 8, 2), GOLD, 0.0, 1.0);
    wall.paint(&oval((51, 46), 1.4, 3.0), FIRE.lit(0.8));
    wall
}

/// A painting of the fortress by moonlight.
pub fn painting() -> Canvas {
    let mut wall = panelled();
    let view = rect(13, 11, 38, 27);
    wall.within(&view, |wall| {
        wall.night_sky(&view, 24);
        wall.moon((41, 19), 4.5);
        let towers = rect(20, 19, 5, 16) | rect(24, 25, 12, 9) | rect(33, 22, 4, 12);
        let roofs =
            polygon(&[(19, 19), (22, 12), (26, 19)]) | polygon(&[(32, 22), (35, 17), (38, 22)]);
        wall.paint(&(towers | roofs), VOID);
        wall.paint(&oval((28, 40), 26.0, 8.0), SERPENTINE.lit(0.22));
        wall.paint(&(rect(22, 21, 1, 2) | rect(28, 27, 1, 2) | rect(34, 24, 1, 2)), FIRE.lit(0.75));
    });
    wall.round(&view.border(4.0), GOLD.toned(-0.1), 4.0, 2.2);
    wall.round(&(disc((11, 9), 3.0) | disc((11, 40), 3.0)).mirrored(32), GOLD, 4.5, 3.0);
    wall
}

/// A long-case clock.
pub fn clock() -> Canvas {
    let mut wall = panelled();
    let case = WOOD.toned(-0.16);
    wall.slab(&rect(23, 24, 18, 36), case, 5.0, 1.0);
    wall.slab(&arch(19, 2, 26, 26), case, 6.0, 1.5);
    wall.slab(&rect(20, 56, 24, 8), case, 6.0, 1.0);
    wall.clock((32, 15), 10.0, 7.0);
    let glass = arch(27, 31, 10, 22);
    wall.paint(&glass.grown(1.0), BRASS.toned(0.1));
    wall.paint(&glass, NIGHT.lit(0.1));
    wall.paint(&scratch(&[(31, 31), (32, 45)]), GOLD);
    wall.round(&disc((33, 47), 3.4), GOLD, 5.0, 3.4);
    wall
}

pub fn lantern() -> Canvas {
    let mut wall = panelled();
    wall.lantern(32, 23, FIRE);
    wall
}
