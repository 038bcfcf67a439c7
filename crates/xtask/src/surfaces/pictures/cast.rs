//! Figures in pictures.

use aardwolf_data::Picture;
use aardwolf_render::Draw;

use crate::figures::sculpt::{Camera, Model};

/// A picture that figures can be put in.
pub trait Stage {
    /// Draws `figure` with its feet at `feet`, and `zoom` pixels to one of its units.
    fn stand(&mut self, figure: &Model, feet: (i32, i32), zoom: f32);
}

impl Stage for Picture {
    fn stand(&mut self, figure: &Model, feet: (i32, i32), zoom: f32) {
        // Room for the tallest figure, above and below the middle of the view.
        let reach = (80.0 * zoom) as i32;
        let view = Camera::new(2 * reach, 2 * reach).zoomed(zoom).render(figure);
        for (x, y) in (0..2 * reach).flat_map(|y| (0..2 * reach).map(move |x| (x, y))) {
            if let Some(colour) = view.get(x, y) {
                self.fill(feet.0 + x - reach, feet.1 + y - reach, 1, 1, colour);
            }
        }
    }
}
