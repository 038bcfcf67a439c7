//! A font as one picture: a grid of cells with white ink on black paper.

use crate::{Cause, Font, Palette, Picture, PngReader};

const COLUMNS: usize = 16;
const ROWS: usize = 7;
const FIRST_CODE: usize = 32;
const LARGEST_CELL: usize = 64;

pub(super) fn read(bytes: &[u8], png: &mut PngReader, palette: &Palette) -> Result<Font, Cause> {
    let sheet = png.cutout(bytes, (COLUMNS * LARGEST_CELL, ROWS * LARGEST_CELL))?;
    let (across, down) = (sheet.picture.width(), sheet.picture.height());
    if !across.is_multiple_of(COLUMNS) || !down.is_multiple_of(ROWS) {
        let reason = format!("{across}×{down} does not divide into {COLUMNS}×{ROWS} equal cells");
        return Err(Cause::invalid(reason));
    }
    let (pitch, height) = (across / COLUMNS, down / ROWS);
    let is_ink = |index| palette.rgb(index).into_iter().any(|part| part >= 128);
    let drawn = (0..COLUMNS * ROWS).map(|cell| {
        let pixel = |x, y| sheet.pixel(cell % COLUMNS * pitch + x, cell / COLUMNS * height + y);
        let width = (0..pitch).take_while(|&x| (0..height).any(|y| pixel(x, y).is_some())).count();
        Picture::from_fn(width, height, |x, y| pixel(x, y).is_some_and(is_ink).into())
    });
    let controls = std::iter::repeat_n(Picture::filled(0, height, 0), FIRST_CODE);
    Ok(Font { height, glyphs: controls.chain(drawn).collect() })
}
