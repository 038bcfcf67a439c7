//! The game's name in cast gold, with a cog for its O.

use crate::relief::{Canvas, Shape, material::*, ornament::keyhole, shape::*};

/// The height of the letters.
const HEIGHT: f32 = 48.0;

/// Each letter with its left edge at 0, and its width.
fn letters() -> [(Shape, i32); 8] {
    let a = polygon(&[
        (10, 0),
        (25, 0),
        (34, 42),
        (37, 44),
        (37, 48),
        (22, 48),
        (22, 37),
        (13, 37),
        (12, 48),
        (-2, 48),
        (-2, 44),
        (2, 42),
    ]) - polygon(&[(17, 12), (18, 12), (21, 29), (14, 29)]);
    let stem = [(0, 48), (0, 44), (3, 42), (3, 6), (0, 4), (0, 0)];
    let stemmed = |rest: &[(i32, i32)]| polygon(&[&stem[..], rest].concat());
    let r = stemmed(&[
        (25, 0),
        (32, 7),
        (32, 20),
        (27, 26),
        (33, 42),
        (36, 44),
        (36, 48),
        (24, 48),
        (17, 29),
        (14, 29),
        (14, 42),
        (17, 44),
        (17, 48),
    ]) - polygon(&[(14, 8), (19, 8), (21, 10), (21, 19), (19, 21), (14, 21)]);
    let d = stemmed(&[(23, 0), (33, 10), (33, 38), (23, 48)])
        - polygon(&[(14, 9), (18, 9), (22, 13), (22, 35), (18, 39), (14, 39)]);
    let w = polygon(&[
        (-1, 0),
        (13, 0),
        (13, 4),
        (12, 6),
        (15, 28),
        (19, 8),
        (27, 8),
        (27, 27),
        (23, 27),
        (19, 48),
        (9, 48),
        (2, 6),
        (-1, 4),
    ])
    .mirrored(23);
    let o = cog((22, 24), 25.0, 12, 0.5) - keyhole((22, 24), 12.0);
    let l = stemmed(&[(17, 0), (17, 4), (14, 6), (14, 39), (22, 39), (25, 33), (29, 33), (29, 48)]);
    let f = stemmed(&[
        (31, 0),
        (31, 14),
        (27, 14),
        (24, 9),
        (14, 9),
        (14, 20),
        (25, 20),
        (25, 28),
        (14, 28),
        (14, 42),
        (17, 44),
        (17, 48),
    ]);
    [(a.clone(), 40), (a, 38), (r, 37), (d, 33), (w, 47), (o, 46), (l, 30), (f, 31)]
}

impl Canvas {
    /// The logo, 302 wide, from its top left corner.
    pub fn logo(&mut self, mut x: i32, top: i32) {
        let placed = letters().map(|(letter, width)| {
            x += width;
            letter.moved((x - width, top))
        });
        for letter in &placed {
            for depth in 0..=5 {
                self.level(&letter.grown(1.4).moved((depth / 2, depth)), VOID, 9.0);
            }
        }
        for letter in &placed {
            for depth in (1..=4).rev() {
                self.level(
                    &letter.moved((depth / 2, depth)),
                    CRIMSON.lit(0.6 - 0.1 * depth as f32),
                    9.0,
                );
            }
        }
        for letter in &placed {
            self.slab(letter, GOLD, 9.0, 2.0);
            // Polished metal mirrors a bright sky above a dark horizon.
            self.tone_by(letter, |at| {
                let down = (at.y - top as f32) / HEIGHT;
                if down < 0.52 { 0.04 + 0.5 * down } else { -0.22 + 0.6 * (down - 0.52) }
            });
        }
    }
}
