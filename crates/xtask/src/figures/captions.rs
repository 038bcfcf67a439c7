//! Words on sprites: the sign and the two overlays.

use super::sheet::Sheet;
use crate::{relief::lettering::Typeface, sculpt::Cutout};

/// From the top row of a capital to the bottom.
const GILDING: [u8; 10] = [64, 64, 66, 67, 161, 163, 165, 58, 58, 58];

/// The words shown over a demo and over a boss's last moments.
pub fn overlays() -> Sheet {
    let blank = Cutout::from_fn(64, 64, |_, _| None);
    let overlay = |word| blank.under(&line(&Typeface::tiny(), word), 0, 2);
    Sheet::new("overlay").one("demo", overlay("DEMO")).one("replay", overlay("REPLAY"))
}

/// Writes the secret's request on the sign's board.
pub fn inscribe(board: Cutout) -> Cutout {
    let face = Typeface::small();
    board.under(&line(&face, "SAY"), 0, 17).under(&line(&face, "AARDWOLF"), 0, 28)
}

/// Gold letters with a black edge, in the middle of a sprite's width.
fn line(face: &Typeface, text: &str) -> Cutout {
    let height = face.height() + 2;
    let left = 32 - face.ink_width(text) / 2;
    let inked = face.ink(text);
    let ink = Cutout::from_fn(64, height, |x, y| {
        inked.contains(&(x - left, y - 1)).then(|| GILDING[(y as usize).min(GILDING.len() - 1)])
    });
    let touches = |x: i32, y: i32| (0..9).any(|n| ink.get(x + n % 3 - 1, y + n / 3 - 1).is_some());
    Cutout::from_fn(64, height, |x, y| ink.get(x, y).or(touches(x, y).then_some(0)))
}
