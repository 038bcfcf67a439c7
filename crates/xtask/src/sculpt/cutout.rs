//! Pictures with holes.

use aardwolf_data::{Picture, Sprite};

/// Palette indices with holes, of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cutout {
    width: i32,
    height: i32,
    pixels: Vec<Option<u8>>,
}

impl Cutout {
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

    /// Lays it over `picture`, with its corner at `left`, `down`.
    pub fn paste(&self, picture: &mut Picture, left: i32, down: i32) {
        *picture = Picture::from_fn(picture.width(), picture.height(), |x, y| {
            self.get(x as i32 - left, y as i32 - down).unwrap_or(picture.row(y)[x])
        });
    }

    /// The lowest row that is not empty.
    pub fn lowest_row(&self) -> Option<i32> {
        self.pixels.iter().rposition(Option::is_some).map(|at| at as i32 / self.width)
    }

    /// Without the empty rows above and below.
    pub fn trimmed(&self) -> Self {
        let top = self.pixels.iter().position(Option::is_some).unwrap_or(0) as i32 / self.width;
        let bottom = self.lowest_row().unwrap_or(0);
        Self::from_fn(self.width, bottom + 1 - top, |x, y| self.get(x, top + y))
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
