//! 2D drawing on indexed pictures.

use std::ops::Range;

use aardwolf_data::{Font, Picture};

/// Drawing on a [`Picture`]. Positions are top-left corners, and everything is clipped.
pub trait Draw {
    /// Fills a rectangle.
    fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u8);

    /// Copies `picture`, all of it opaque.
    fn blit(&mut self, x: i32, y: i32, picture: &Picture) {
        self.blit_with(x, y, picture, Some);
    }

    /// Copies `picture` through `ink`, which gives each pixel's colour, or `None` to leave it out.
    fn blit_with(&mut self, x: i32, y: i32, picture: &Picture, ink: impl Fn(u8) -> Option<u8>);

    /// Draws the ink of one line of text, and returns the `x` at which more would follow.
    fn text(&mut self, mut x: i32, y: i32, font: &Font, colour: u8, line: &str) -> i32 {
        for glyph in line.chars().filter_map(|letter| font.glyph(letter)) {
            self.blit_with(x, y, glyph, |pixel| (pixel != 0).then_some(colour));
            x = x.saturating_add(glyph.width() as i32);
        }
        x
    }

    /// Draws a line one pixel wide, both ends included.
    fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: u8) {
        let (dx, dy) = (i64::from(to.0) - i64::from(from.0), i64::from(to.1) - i64::from(from.1));
        let steps = dx.abs().max(dy.abs()).max(1);
        for step in 0..=steps {
            let along = |length: i64| (2 * length * step + steps).div_euclid(2 * steps) as i32;
            self.fill(from.0 + along(dx), from.1 + along(dy), 1, 1, colour);
        }
    }
}

/// The part of `start..start + length` that lies within `0..limit`.
fn clip(start: i32, length: i64, limit: usize) -> Range<usize> {
    let within = |at: i64| at.clamp(0, limit as i64) as usize;
    within(start.into())..within(i64::from(start) + length.max(0))
}

impl Draw for Picture {
    fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u8) {
        let columns = clip(x, width.into(), self.width());
        for row in clip(y, height.into(), self.height()) {
            self.row_mut(row)[columns.clone()].fill(colour);
        }
    }

    fn blit_with(&mut self, x: i32, y: i32, picture: &Picture, ink: impl Fn(u8) -> Option<u8>) {
        let columns = clip(x, picture.width() as i64, self.width());
        if columns.is_empty() {
            return;
        }
        let skipped = x.min(0).unsigned_abs() as usize;
        for row in clip(y, picture.height() as i64, self.height()) {
            let source = &picture.row((row as i32 - y) as usize)[skipped..];
            for (pixel, &index) in self.row_mut(row)[columns.clone()].iter_mut().zip(source) {
                *pixel = ink(index).unwrap_or(*pixel);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_is_clipped_on_every_side() {
        let mut canvas = Picture::filled(3, 3, 0);
        let tile = Picture::from_fn(2, 2, |x, y| 1 + (x + 2 * y) as u8);
        canvas.blit(-1, -1, &tile);
        canvas.blit(2, 2, &tile);
        canvas.blit(i32::MIN, i32::MAX, &tile);
        canvas.fill(1, 1, i32::MAX, 1, 9);
        assert_eq!(canvas.pixels(), [4, 0, 0, 0, 9, 9, 0, 0, 1]);
    }
}
