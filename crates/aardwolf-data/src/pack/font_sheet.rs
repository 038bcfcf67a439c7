//! A font as one picture: a grid of cells with white ink on black paper.

use crate::{Cause, Font, Palette, Picture, PngReader, limits};

const COLUMNS: usize = 16;
const ROWS: usize = 7;
const FIRST_CODE: usize = 32;
const LARGEST_CELL: usize = limits::GLYPH_SIDE + 1;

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

pub(super) fn write(font: &Font, palette: &Palette) -> Vec<u8> {
    let [paper, ink, hole] = [0, 15, 255];
    let glyph = |cell: usize| font.glyphs.get(FIRST_CODE + cell);
    let widest = (0..COLUMNS * ROWS).filter_map(glyph).map(Picture::width).max().unwrap_or(0);
    let (pitch, height) = (widest + 1, font.height);
    let sheet = Picture::from_fn(COLUMNS * pitch, ROWS * height, |x, y| {
        let glyph = glyph(y / height * COLUMNS + x / pitch);
        match glyph.and_then(|glyph| glyph.row(y % height).get(x % pitch)) {
            Some(0) => paper,
            Some(_) => ink,
            None => hole,
        }
    });
    sheet.to_png(palette, Some(hole))
}
