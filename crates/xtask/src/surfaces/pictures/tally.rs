//! What shows around a floor: block letters, and the plaques for loading and pausing.

use aardwolf_data::{Pic, Picture};

use super::{
    Series, TEAL,
    plaque::{GILT, banner},
};
use crate::relief::{
    Canvas, Material,
    lettering::{Capitals, Typeface},
    material::*,
    shape::*,
};

pub fn all() -> Vec<Series> {
    let silver = STEEL.clean().toned(0.28);
    vec![
        (Pic::BlockLetter, ('A'..='Z').map(|letter| block(letter, 16, GOLD)).collect()),
        (Pic::BlockDigit, ('0'..='9').map(|digit| block(digit, 16, silver)).collect()),
        (Pic::BlockPercent, vec![block('%', 16, silver)]),
        (Pic::BlockColon, vec![block(':', 8, silver)]),
        (Pic::BlockExclamation, vec![block('!', 8, GOLD)]),
        (Pic::BlockApostrophe, vec![block('\'', 8, GOLD)]),
        (Pic::Paused, vec![paused()]),
        (Pic::Loading, vec![loading()]),
    ]
}

fn block(letter: char, width: i32, metal: Material) -> Picture {
    let mut cell = Canvas::new(width, 16, TEAL);
    let shape = Capitals { width: width - 3, height: 13, weight: 3 }.letter(letter, (1, 1));
    cell.emboss(&[shape], metal, (1, 14));
    cell.picture()
}

fn paused() -> Picture {
    let mut plaque = Canvas::new(64, 32, CRIMSON.clean().toned(-0.24));
    plaque.frame(3);
    plaque.emboss(&[rect(27, 7, 4, 8).mirrored(32)], GOLD, (7, 15));
    plaque.write_centred(&Typeface::small(), (33, 18), "PAUSED", VOID);
    plaque.write_centred(&Typeface::small(), (32, 17), "PAUSED", GILT);
    plaque.picture()
}

/// The game draws its progress bar in the slot along the bottom.
fn loading() -> Picture {
    let mut plaque = Canvas::new(224, 48, BRASS.clean());
    plaque.place(&banner(224, 45, "WINDING UP"), (0, 0));
    plaque.paint(&rect(5, 45, 214, 2), VOID);
    plaque.picture()
}
