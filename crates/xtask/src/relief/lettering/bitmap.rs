//! Bitmap typefaces, typed as text.
//!
//! A file is a series of blocks parted by blank lines. A block's first line names its glyphs, each
//! by itself or by its code, and the lines below draw them side by side, with `#` for ink.

use std::collections::BTreeMap;

use aardwolf_data::Picture;

use crate::relief::{Canvas, Material, shape::rect};

/// The pixels between one glyph and the next.
const GAP: i32 = 1;

/// Glyphs, each as its rows from the top.
pub struct Typeface {
    height: usize,
    glyphs: BTreeMap<char, Vec<&'static str>>,
}

impl Typeface {
    /// Capitals five pixels high, for labels.
    pub fn tiny() -> Self {
        Self::parse(include_str!("tiny.txt"), 5, 0)
    }

    /// The game's small font.
    pub fn small() -> Self {
        Self::parse(include_str!("small.txt"), 10, 1)
    }

    /// The game's large font.
    pub fn large() -> Self {
        Self::parse(include_str!("large.txt"), 13, 1)
    }

    /// The file leaves out the `leading` blank rows above each glyph, and any below it.
    fn parse(source: &'static str, height: usize, leading: usize) -> Self {
        let lines: Vec<_> = source.lines().collect();
        let mut glyphs = BTreeMap::new();
        for block in lines.split(|line| line.is_empty()) {
            let Some((names, rows)) = block.split_first() else { continue };
            for (column, name) in names.split_whitespace().enumerate() {
                let code = name.parse::<u8>().ok().filter(|_| name.len() > 1);
                let drawn = rows.iter().filter_map(|row| row.split_whitespace().nth(column));
                let glyph = std::iter::repeat_n("", leading).chain(drawn).collect();
                glyphs.insert(char::from(code.unwrap_or(name.as_bytes()[0])), glyph);
            }
        }
        Self { height, glyphs }
    }

    /// The distance from one line to the next.
    pub fn height(&self) -> i32 {
        self.height as i32
    }

    fn advance(&self, letter: char) -> i32 {
        let rows = self.glyphs.get(&letter);
        rows.and_then(|rows| rows.last()).map_or(0, |row| row.len() as i32 + GAP)
    }

    fn is_ink(&self, letter: char, x: usize, y: usize) -> bool {
        self.glyphs.get(&letter).and_then(|rows| rows.get(y)?.get(x..=x)) == Some("#")
    }

    /// The width of `text` without the gap after it.
    pub fn ink_width(&self, text: &str) -> i32 {
        text.chars().map(|letter| self.advance(letter)).sum::<i32>() - GAP
    }

    /// The pixels that one line of text covers, from its top left corner.
    pub fn ink(&self, text: &str) -> Vec<(i32, i32)> {
        let (mut pixels, mut left) = (Vec::new(), 0);
        for letter in text.chars() {
            for (y, row) in (0..).zip(self.glyphs.get(&letter).into_iter().flatten()) {
                pixels.extend(row.match_indices('#').map(|(x, _)| (left + x as i32, y)));
            }
            left += self.advance(letter);
        }
        pixels
    }

    /// The font as a pack holds it: a cell for each code from 32 to 143, with `hole` to the right of
    /// each glyph.
    pub fn sheet(&self, hole: u8) -> Picture {
        const WHITE: u8 = 15;
        let cell =
            self.glyphs.keys().map(|&letter| self.advance(letter)).max().unwrap_or(1) as usize;
        Picture::from_fn(16 * cell, 7 * self.height, |x, y| {
            let letter = char::from((32 + y / self.height * 16 + x / cell) as u8);
            let (x, y) = (x % cell, y % self.height);
            if x as i32 >= self.advance(letter) {
                hole
            } else {
                WHITE * u8::from(self.is_ink(letter, x, y))
            }
        })
    }
}

impl Canvas {
    /// Paints one line of text from its top left corner.
    pub fn write(&mut self, face: &Typeface, (left, top): (i32, i32), text: &str, ink: Material) {
        for (x, y) in face.ink(text) {
            self.paint(&rect(left + x, top + y, 1, 1), ink);
        }
    }

    /// Paints one line of text from the middle of its top.
    pub fn write_centred(
        &mut self,
        face: &Typeface,
        (x, y): (i32, i32),
        text: &str,
        ink: Material,
    ) {
        self.write(face, (x - face.ink_width(text) / 2, y), text, ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_fonts_have_all_of_ascii_and_a_caret() {
        for face in [Typeface::small(), Typeface::large()] {
            assert_eq!((' '..='\u{80}').find(|&letter| face.advance(letter) == 0), None);
        }
    }

    #[test]
    fn glyphs_are_rectangles_that_fit_their_line() {
        for face in [Typeface::tiny(), Typeface::small(), Typeface::large()] {
            for (&letter, rows) in &face.glyphs {
                let width = (face.advance(letter) - GAP) as usize;
                assert!(rows.iter().all(|row| row.is_empty() || row.len() == width), "{letter:?}");
                assert!(rows.len() <= face.height, "{letter:?}");
            }
        }
    }

    #[test]
    fn score_digits_are_equally_wide() {
        let face = Typeface::small();
        assert!(('\u{81}'..='\u{8a}').all(|digit| face.advance(digit) == 8));
    }
}
