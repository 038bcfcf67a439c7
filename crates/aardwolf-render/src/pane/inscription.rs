//! Words cut into a plaque.

use aardwolf_data::{Cutout, Font, Picture};

use crate::Draw;

/// The pixels across and down of a wall's face, and the part of it that lettering may fill.
const FACE: (usize, usize) = (160, 112);
const ROOM: (usize, usize) = (124, 60);
/// The row of the face on which lettering is centred.
const MIDDLE: usize = 46;
/// Past this, lettering is too fine to read at any size.
const MOST_ZOOM: usize = 4;
const INK: u8 = 65;
const SHADOW: u8 = 0;

/// A whole face with only `text` on it, in letters as large as let it fit.
pub(super) fn lettering(text: &str, font: &Font) -> Cutout {
    let pitch = font.height + 2;
    let wrapped = |zoom| (zoom, font.wrap(text, ROOM.0 * zoom));
    let fitting =
        (1..MOST_ZOOM).map(wrapped).find(|(zoom, lines)| lines.len() * pitch <= ROOM.1 * zoom);
    let (zoom, mut lines) = fitting.unwrap_or_else(|| wrapped(MOST_ZOOM));
    lines.truncate(ROOM.1 * zoom / pitch);

    const PAPER: u8 = u8::MAX;
    let mut picture = Picture::filled(FACE.0 * zoom, FACE.1 * zoom, PAPER);
    let top = MIDDLE * zoom - lines.len() * pitch / 2 + 1;
    for (line, y) in lines.iter().zip((top as i32..).step_by(pitch)) {
        let x = (picture.width() as i32 - font.width(line) as i32) / 2;
        picture.text(x + 1, y + 1, font, SHADOW, line);
        picture.text(x, y, font, INK, line);
    }
    let opaque = picture.pixels().iter().map(|&index| index != PAPER).collect();
    Cutout { picture, opaque: Some(opaque) }
}
