//! Art typed as letters, for what is shown too small or too near for a rendered model to stay crisp.

use crate::sculpt::Cutout;

/// Part of a picture, to be laid over others.
pub struct Layer {
    /// The picture's row on which the first of `rows` lies.
    pub top: i32,
    /// A letter to a pixel, and a space for a hole. A row half as wide as the picture is mirrored.
    pub rows: &'static [&'static str],
}

impl Layer {
    /// The letter at `x`, `y` in a picture that is `width` wide.
    pub fn letter(&self, width: i32, x: i32, y: i32) -> u8 {
        let row = usize::try_from(y - self.top).ok().and_then(|y| self.rows.get(y));
        row.map_or(b' ', |row| {
            row.as_bytes()[if (x as usize) < row.len() { x } else { width - 1 - x } as usize]
        })
    }

    /// In colour, lit from the left, and as tall as its last row needs.
    pub fn cutout(&self, width: i32) -> Cutout {
        Cutout::from_fn(width, self.top + self.rows.len() as i32, |x, y| {
            Some(colour(self.letter(width, x, y))?[usize::from(x > width / 2)])
        })
    }
}

/// The palette index of a letter: in the light, and on the side away from it.
fn colour(letter: u8) -> Option<[u8; 2]> {
    Some(match letter {
        b'#' => [0, 0],
        b'k' => [233, 0],
        b'm' => [28, 29],
        b'n' => [26, 27],
        b'g' => [23, 25],
        b'd' => [217, 219],
        b'e' => [213, 216],
        b'f' => [207, 211],
        b'h' => [56, 206],
        b'i' => [199, 202],
        b'W' => [15, 16],
        b'r' => [35, 38],
        b'R' => [41, 43],
        b'x' => [46, 47],
        b't' => [51, 52],
        b'p' => [173, 174],
        b'w' => [17, 19],
        b's' => [20, 22],
        b'Y' => [66, 161],
        b'y' => [162, 165],
        b'o' => [165, 58],
        b'b' => [60, 61],
        b'B' => [63, 216],
        b'G' => [83, 85],
        b'_' => [31, 31],
        _ => return None,
    })
}
