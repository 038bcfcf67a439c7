//! Capitals of any size, drawn as strokes.
//!
//! Each line of `capitals.txt` is a letter and its strokes, parted by `|`. A stroke is a series of
//! points, each two digits from 0 to 8: across, then down.

use glam::{Vec2, vec2};

use crate::relief::{
    Shape,
    shape::{Point, line, union},
};

/// A size of capitals, in pixels.
#[derive(Clone, Copy)]
pub struct Capitals {
    /// The width of a letter.
    pub width: i32,
    /// The height of a letter.
    pub height: i32,
    /// The thickness of a stroke.
    pub weight: i32,
}

impl Capitals {
    /// One letter from its top left corner. One that the face lacks is a space.
    pub fn letter(self, letter: char, corner: (i32, i32)) -> Shape {
        let strokes =
            include_str!("capitals.txt").lines().filter_map(|row| row.strip_prefix(letter));
        let span = (self.width - self.weight, self.height - self.weight).vec();
        // Strokes are kept to whole pixels, so that all are equally thick.
        let place = |point: &str| -> Vec2 {
            let digit = |n: usize| f32::from(point.as_bytes()[n] - b'0');
            corner.vec()
                + (vec2(digit(0), digit(1)) / 8.0 * span).round()
                + self.weight as f32 / 2.0
        };
        union(strokes.flat_map(|strokes| strokes.split('|')).map(|stroke| {
            line(
                &stroke.split_whitespace().map(place).collect::<Vec<_>>(),
                self.weight as f32 + 0.3,
            )
        }))
    }

    /// The letters of one line, centred on `centre`.
    pub fn line(self, text: &str, centre: (i32, i32)) -> Vec<Shape> {
        let pitch = self.width + 2;
        let (left, top) =
            (centre.0 - (pitch * text.len() as i32 - 2) / 2, centre.1 - self.height / 2);
        (0..)
            .zip(text.chars())
            .map(|(n, letter)| self.letter(letter, (left + n * pitch, top)))
            .collect()
    }
}
