//! Words on sprites: the sign and the two overlays.

use super::{sculpt::Canvas, sheet::Sheet};
use crate::surfaces::{
    kit::{self, material},
    lettering::Typeface,
};

/// From the top row of a capital to the bottom.
const GILDING: [u8; 10] = [64, 64, 66, 67, 161, 163, 165, 58, 58, 58];

/// The words shown over a demo and over a boss's last moments.
pub fn overlays() -> Sheet {
    let blank = Canvas::from_fn(64, 64, |_, _| None);
    let overlay = |word| blank.under(&line(&Typeface::tiny(), word), 0, 2);
    Sheet::new("overlay").one("demo", overlay("DEMO")).one("replay", overlay("REPLAY"))
}

/// Writes the secret's request on the sign's board.
pub fn inscribe(board: Canvas) -> Canvas {
    let face = Typeface::small();
    board.under(&line(&face, "SAY"), 0, 17).under(&line(&face, "AARDWOLF"), 0, 28)
}

/// Gold letters with a black edge, in the middle of a sprite's width.
fn line(face: &Typeface, text: &str) -> Canvas {
    let height = face.height() + 2;
    let mut page = kit::Canvas::new(64, height, material::IRON);
    let blank = page.picture();
    page.write_centred(face, (32, 1), text, material::GOLD);
    let written = page.picture();
    let ink = Canvas::from_fn(64, height, |x, y| {
        let inked = written.row(y as usize)[x as usize] != blank.row(y as usize)[x as usize];
        inked.then(|| GILDING[(y as usize).min(GILDING.len() - 1)])
    });
    let touches = |x: i32, y: i32| (0..9).any(|n| ink.get(x + n % 3 - 1, y + n / 3 - 1).is_some());
    Canvas::from_fn(64, height, |x, y| ink.get(x, y).or(touches(x, y).then_some(0)))
}
