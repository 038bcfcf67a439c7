//! The tiles that rays passed through.

use crate::{Cell, Grid, TilePos};

/// The tiles that the rays of one step passed through. Emptying it costs no more than filling it.
#[derive(Clone, Debug)]
pub struct Visited {
    marks: Grid<bool>,
    tiles: Vec<TilePos>,
    north_west: TilePos,
    south_east: TilePos,
}

impl Default for Visited {
    fn default() -> Self {
        let origin = TilePos::default();
        Self { marks: Grid::new(0, 0, []), tiles: vec![], north_west: origin, south_east: origin }
    }
}

impl Visited {
    /// Empties the set, and fits it to a map.
    pub(super) fn clear(&mut self, walls: &Grid<Cell>, around: TilePos) {
        if (self.marks.width(), self.marks.height()) != (walls.width(), walls.height()) {
            self.marks = Grid::new(walls.width(), walls.height(), []);
        }
        for tile in self.tiles.drain(..) {
            self.marks.set(tile, false);
        }
        (self.north_west, self.south_east) = (around, around);
    }

    #[inline]
    pub(super) fn insert(&mut self, tile: TilePos) {
        if !self.marks.get(tile) {
            self.marks.set(tile, true);
            self.tiles.push(tile);
            let (low, high) = (self.north_west, self.south_east);
            self.north_west = TilePos { x: low.x.min(tile.x), y: low.y.min(tile.y) };
            self.south_east = TilePos { x: high.x.max(tile.x), y: high.y.max(tile.y) };
        }
    }

    /// Whether a ray passed through a tile.
    #[inline]
    pub fn contains(&self, tile: TilePos) -> bool {
        self.marks.get(tile)
    }

    /// A quick test: if it fails, neither the tile nor any of its neighbours is in the set.
    #[inline]
    pub fn may_touch(&self, tile: TilePos) -> bool {
        let (low, high) = (self.north_west.offset(-1, -1), self.south_east.offset(1, 1));
        (low.x <= tile.x) & (tile.x <= high.x) & (low.y <= tile.y) & (tile.y <= high.y)
    }

    /// The tiles, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = TilePos> {
        self.tiles.iter().copied()
    }
}
