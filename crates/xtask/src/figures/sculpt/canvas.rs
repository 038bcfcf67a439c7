//! Rendered pixels.

use aardwolf_data::{Picture, Sprite};

/// Palette indices with holes, of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<Option<u8>>,
}

impl Canvas {
    /// Asks `pixel(x, y)` for every pixel; `None` is a hole.
    pub fn from_fn(width: i32, height: i32, pixel: impl Fn(i32, i32) -> Option<u8>) -> Self {
        let pixels = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
        Self { width, height, pixels }
    }

    /// The colour at `x`, `y`. All is hole beyond the edges.
    pub fn get(&self, x: i32, y: i32) -> Option<u8> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| self.pixels[(y * self.width + x) as usize])?
    }

    /// With `top` laid over it, the corner of `top` at `left`, `down`.
    pub fn under(&self, top: &Self, left: i32, down: i32) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            top.get(x - left, y - down).or(self.get(x, y))
        })
    }

    /// The lowest row that is not empty.
    pub fn lowest_row(&self) -> Option<i32> {
        self.pixels.iter().rposition(Option::is_some).map(|at| at as i32 / self.width)
    }

    /// The top left 64×64 pixels.
    pub fn to_sprite(&self) -> Sprite {
        Sprite::from_fn(|x, y| self.get(x as i32, y as i32))
    }

    /// An opaque picture with `background` in the holes.
    pub fn on(&self, background: u8) -> Picture {
        let pixel = |x, y| self.get(x as i32, y as i32).unwrap_or(background);
        Picture::from_fn(self.width as usize, self.height as usize, pixel)
    }
}
