//! Which rows of the frame each texel of a column fills.

use aardwolf_data::SIDE;

/// Heights count in this many parts of a pixel, so that edges move smoothly.
pub const SUBPIXELS: i32 = 16;
/// Taller columns are drawn at this height, which keeps all sums within 32 bits.
pub const TALLEST: i32 = 1 << 24;
/// Edges count in this many parts of a row.
pub const EDGES_PER_ROW: i32 = SUBPIXELS * SIDE as i32;

/// Which texel a row shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sampling {
    /// The one under the row's middle.
    #[default]
    Middle,
    /// The last one that begins in the row, as in the DOS game.
    Last,
}

/// Where the middle of every column lies, as an edge.
#[derive(Clone, Copy, Default)]
pub struct Horizon(pub i32);

impl Horizon {
    /// The texel that begins at the horizon.
    pub const TEXEL: i32 = SIDE as i32 / 2;

    pub fn new(rows: usize, sampling: Sampling) -> Self {
        let sampled_at = if sampling == Sampling::Last { 62 } else { 32 };
        Self(rows as i32 * EDGES_PER_ROW / 2 - sampled_at * SUBPIXELS)
    }

    pub fn lowered(self, rows: i32) -> Self {
        Self(self.0 + rows * EDGES_PER_ROW)
    }

    /// The texel that `row` shows, in a column whose `height` is more than 0.
    #[inline]
    pub fn texel_in(self, row: i32, height: i32) -> i32 {
        (row * EDGES_PER_ROW - self.0 + Self::TEXEL * height) / height
    }

    /// The first row that shows `texel` or a later one, in a column of `height`.
    #[inline]
    pub fn first_row(self, texel: usize, height: i32) -> i32 {
        let edge = self.0 + (texel as i32 - Self::TEXEL) * height;
        (edge + EDGES_PER_ROW - 1).div_euclid(EDGES_PER_ROW)
    }
}
