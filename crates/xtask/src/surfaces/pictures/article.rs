//! The frame around the pages of the help and the ending.

use aardwolf_data::{Pic, Picture};

use super::{
    Series,
    plaque::{CHALK, GILT},
};
use crate::relief::{Canvas, lettering::Typeface, material::*, shape::*};

/// The frame is drawn whole and then cut up, so that its parts meet.
pub fn all() -> Vec<Series> {
    let mut frame = Canvas::new(320, 200, VOID);
    frame.slab(&(frame.all() - rect(8, 8, 304, 168)), WOOD.toned(-0.1), 2.0, 1.0);
    frame.grain(&frame.all(), 0.05, (32, 1), 1);
    frame.slab(&rect(8, 8, 304, 168).border(3.0), TRIM, 3.0, 0.6);
    for corner in [(4, 4), (316, 4), (4, 196), (316, 196)] {
        frame.round(&disc(corner, 3.2), GOLD, 4.0, 3.0);
    }
    // The game writes the page number on the pale plate, in a dark colour.
    for (x, width, face) in [(14, 150, BRASS.lit(0.07)), (207, 99, PARCHMENT.lit(0.917))] {
        frame.slab(&rounded(x - 1, 181, width + 2, 15, 2), TRIM, 3.0, 0.6);
        frame.paint(&rounded(x, 182, width, 13, 1), face);
    }
    let (tiny, mut x) = (Typeface::tiny(), 21);
    for (text, ink) in
        [("ARROWS", GILT), ("TURN PAGES   ", CHALK), ("ESC", GILT), ("LEAVES", CHALK)]
    {
        frame.write(&tiny, (x, 186), text, ink);
        x += tiny.ink_width(text) + 6;
    }
    frame.gear((180, 189), 8.0, 0.0, GOLD, 4.0);
    frame.gear((193, 187), 6.0, 0.5, STEEL, 4.0);

    let whole = frame.picture();
    let part = |left: usize, top: usize, width, height| {
        Picture::from_fn(width, height, |x, y| whole.row(top + y)[left + x])
    };
    vec![
        (Pic::ArticleTop, vec![part(0, 0, 320, 8)]),
        (Pic::ArticleSide, vec![part(0, 8, 8, 192), part(312, 8, 8, 192)]),
        (Pic::ArticleBottom, vec![part(8, 176, 304, 24)]),
    ]
}
