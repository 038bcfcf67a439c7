//! The game's frame, averaged down to two pixels a cell.

use aardwolf_render::{Frame, FrameBuffer, PixelOrder, mean_colour};

use super::cells::{Cell, Grid};

/// The game draws at least this wide, since textures sampled more sparsely only shimmer.
const LEAST_WIDTH: usize = 320;
const MOST_SAMPLES: usize = 4;

#[derive(Default)]
pub struct Picture {
    buffer: FrameBuffer,
    /// The frame's pixels along each side of one of the terminal's.
    samples: usize,
}

impl Picture {
    /// Fills the first `rows` of `grid` with what `draw` draws.
    pub fn draw(&mut self, grid: &mut Grid, rows: usize, draw: impl FnOnce(&mut Frame)) {
        let columns = grid.columns().min(Frame::LARGEST.0);
        let samples = LEAST_WIDTH.div_ceil(columns).min(MOST_SAMPLES);
        let rows = rows.min(Frame::LARGEST.1 / (2 * samples));
        let (width, height) = (columns * samples, rows * 2 * samples);
        if height == 0 {
            return;
        }
        self.samples = samples;
        if self.buffer.size() != (width, height) {
            self.buffer = FrameBuffer::new(width, height);
        }
        draw(&mut self.buffer.frame());

        let average = |x: usize, y: usize| {
            let lines = self.buffer.pixels().chunks(width).skip(y * samples).take(samples);
            let pixels = lines.flat_map(|line| &line[x * samples..][..samples]);
            mean_colour(pixels.map(|&pixel| PixelOrder::Argb.unpack(pixel)))
        };
        for row in 0..rows {
            for (x, cell) in grid.row_mut(row)[..columns].iter_mut().enumerate() {
                *cell = Cell::Pixels { upper: average(x, row * 2), lower: average(x, row * 2 + 1) };
            }
        }
    }

    /// The middle of a cell, in the pixels of the last frame.
    pub fn middle_of(&self, column: u16, row: u16) -> (f32, f32) {
        let samples = self.samples as f32;
        ((f32::from(column) + 0.5) * samples, (f32::from(row) + 0.5) * 2.0 * samples)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fine_stripes_become_their_average() {
        let mut grid = Grid::new(80, 2);
        Picture::default().draw(&mut grid, 1, |frame| {
            assert_eq!((frame.width(), frame.height()), (320, 8));
            frame.row(0).fill(PixelOrder::Argb.pack([200, 0, 40]));
        });
        assert_eq!(grid.cells()[79], Cell::Pixels { upper: [50, 0, 10], lower: [0; 3] });
    }
}
