//! Indexed images: wall textures, sprites and 2D pictures.

use std::ops::{Range, RangeInclusive};

use crate::lazy::{Defer, Lazy};

/// Texels along each side of a texture or sprite.
pub const SIDE: usize = 64;

/// A square of palette indices, stored by columns because walls are drawn by columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture(Lazy<Box<Columns>>);

/// Aligned so that a column is one cache line and one vector load.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Columns([[u8; SIDE]; SIDE]);

impl Texture {
    /// Asks `texel(x, y)` for every texel.
    pub fn from_fn(mut texel: impl FnMut(usize, usize) -> u8) -> Self {
        Self::from_columns(std::array::from_fn(|x| std::array::from_fn(|y| texel(x, y))))
    }

    /// Takes columns from left to right, each from top to bottom.
    pub fn from_columns(columns: [[u8; SIDE]; SIDE]) -> Self {
        Self(Box::new(Columns(columns)).into())
    }

    /// The columns from left to right, each from top to bottom.
    #[inline]
    pub fn columns(&self) -> &[[u8; SIDE]; SIDE] {
        &(*self.0).0
    }

    /// The palette index at `x`, `y`.
    #[inline]
    pub fn texel(&self, x: usize, y: usize) -> u8 {
        self.columns()[x][y]
    }
}

impl Defer for Texture {
    fn defer(make: impl FnOnce() -> Self + Send + 'static) -> Self {
        Self(Lazy::defer(|| make().0))
    }
}

/// A texture with holes. No colour is special: each column says which of its rows are opaque.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite(Lazy<Shape>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Shape {
    texture: Texture,
    runs: Box<[u64; SIDE]>,
    extent: RangeInclusive<usize>,
}

impl Sprite {
    /// Asks `texel(x, y)` for every texel; `None` is a hole.
    pub fn from_fn(mut texel: impl FnMut(usize, usize) -> Option<u8>) -> Self {
        let mut runs = [0; SIDE];
        let texture = Texture::from_fn(|x, y| {
            let colour = texel(x, y);
            runs[x] |= u64::from(colour.is_some()) << y;
            colour.unwrap_or(0)
        });
        let first = runs.iter().position(|&rows| rows != 0).unwrap_or(SIDE / 2);
        let last = runs.iter().rposition(|&rows| rows != 0).unwrap_or(SIDE / 2);
        Self::from_parts(texture, runs, first..=last)
    }

    /// A DOS file states its own extent, which may include empty columns and affects the classic
    /// look.
    pub(crate) fn from_parts(
        texture: Texture,
        runs: [u64; SIDE],
        extent: RangeInclusive<usize>,
    ) -> Self {
        Self(Shape { texture, runs: Box::new(runs), extent }.into())
    }

    /// The colours. Holes hold index 0.
    #[inline]
    pub fn texture(&self) -> &Texture {
        &self.0.texture
    }

    /// For each column, its opaque runs as a mask: bit `y` is set where row `y` is drawn.
    #[inline]
    pub fn runs(&self) -> &[u64; SIDE] {
        &self.0.runs
    }

    /// From the first row that shows anything to the last.
    pub fn rows(&self) -> Range<usize> {
        let rows = self.runs().iter().fold(0, |all, rows| all | rows);
        rows.lowest_one().unwrap_or(0) as usize..rows.bit_width() as usize
    }

    /// The first and last stored column.
    #[inline]
    pub fn extent(&self) -> RangeInclusive<usize> {
        self.0.extent.clone()
    }

    /// The palette index at `x`, `y`, or `None` in a hole.
    pub fn texel(&self, x: usize, y: usize) -> Option<u8> {
        (self.runs()[x] >> y & 1 == 1).then(|| self.texture().texel(x, y))
    }
}

impl Defer for Sprite {
    fn defer(make: impl FnOnce() -> Self + Send + 'static) -> Self {
        Self(Lazy::defer(|| make().0))
    }
}

/// An opaque rectangle of palette indices, stored by rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Picture {
    /// A picture of one colour.
    pub fn filled(width: usize, height: usize, colour: u8) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    /// Asks `pixel(x, y)` for every pixel, row by row.
    pub fn from_fn(width: usize, height: usize, mut pixel: impl FnMut(usize, usize) -> u8) -> Self {
        let mut picture = Self::filled(width, height, 0);
        for y in 0..height {
            for (x, index) in picture.row_mut(y).iter_mut().enumerate() {
                *index = pixel(x, y);
            }
        }
        picture
    }

    /// Takes whole rows, top first. `None` if there are not `width × height` pixels.
    pub fn from_rows(width: usize, height: usize, pixels: Vec<u8>) -> Option<Self> {
        (width.checked_mul(height) == Some(pixels.len())).then_some(Self { width, height, pixels })
    }

    /// Pixels across.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Every pixel, row by row.
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        &mut self.pixels
    }

    /// The pixels of row `y`.
    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// The pixels of row `y`.
    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        &mut self.pixels[y * self.width..][..self.width]
    }
}
