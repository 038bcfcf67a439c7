//! Makes icons smaller by averaging, so that textures keep their colour.

use aardwolf_data::{Palette, Picture, PngReader};

use super::HOLE;
use crate::mean_colour;

pub(super) struct Shrinker {
    palette: Palette,
    matcher: PngReader,
}

impl Shrinker {
    pub fn new(palette: Palette) -> Self {
        Self { matcher: PngReader::new(palette.clone()), palette }
    }

    /// A square `icon` at `side` pixels, which is no more than it has.
    pub fn shrink(&mut self, icon: &Picture, side: usize) -> Picture {
        let span = |at: usize| at * icon.width() / side..(at + 1) * icon.width() / side;
        Picture::from_fn(side, side, |x, y| {
            let block = span(y).flat_map(|row| &icon.row(row)[span(x)]);
            let shown = block.filter(|&&index| index != HOLE).map(|&index| self.palette.rgb(index));
            // Thin things would vanish if half of a block had to be covered.
            if 3 * shown.clone().count() < span(x).len() * span(y).len() {
                return HOLE;
            }
            self.matcher.index_of(mean_colour(shown)).min(HOLE - 1)
        })
    }
}
