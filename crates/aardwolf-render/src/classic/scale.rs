//! The heights that the original's scalers can draw.

use aardwolf_sim::{Eye, ViewSize};

use crate::painter::SUBPIXELS;

/// A height in quarter pixels. What hides what is decided before it is rounded to a scaler.
pub type Height = i32;

#[derive(Clone, Copy)]
pub struct Scale {
    pub view: ViewSize,
}

impl Scale {
    pub fn new(view: ViewSize) -> Self {
        Self { view }
    }

    pub fn height(self, depth: i32) -> Height {
        1024 * self.view.focal_length() / (depth.max(Eye::NEAR) >> 8)
    }

    /// The greatest half-height that has a scaler.
    pub fn largest(self) -> i32 {
        3 * self.view.height() / 2 - 1
    }

    /// The half-height in pixels that is drawn for `height`. Past the height of the view there is a
    /// scaler only for every third.
    pub fn half_height(self, height: Height) -> i32 {
        let (wanted, fine) = ((height >> 3).clamp(1, self.largest()), self.view.height() / 2);
        wanted - (wanted - fine).max(0) % 3
    }
}

/// A half-height as the painter takes it.
pub fn painted(half_height: i32) -> i32 {
    2 * half_height * SUBPIXELS
}
