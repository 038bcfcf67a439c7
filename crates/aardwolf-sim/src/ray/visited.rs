//! The tiles that rays passed through.

use std::ops::Range;

use crate::{Cell, Grid, Point, TilePos};

/// The tiles that the rays of one view passed through. Work on it is confined to their bounds.
#[derive(Clone, Debug)]
pub struct Visited {
    marks: Grid<bool>,
    north_west: TilePos,
    south_east: TilePos,
}

impl Default for Visited {
    fn default() -> Self {
        let origin = TilePos::default();
        Self { marks: Grid::new(0, 0, []), north_west: origin, south_east: origin }
    }
}

impl Visited {
    /// Empties the set, and fits it to a map and to rays that start at `eye`.
    pub fn clear(&mut self, walls: &Grid<Cell>, eye: Point) {
        if (self.marks.width(), self.marks.height()) != (walls.width(), walls.height()) {
            self.marks = Grid::new(walls.width(), walls.height(), []);
        }
        let rows = self.rows();
        self.marks.cells_mut()[rows].fill(false);
        (self.north_west, self.south_east) = (eye.tile(), eye.tile());
        if eye.x & 0xFFFF == 0 || eye.y & 0xFFFF == 0 {
            // From a grid line a ray may stray far from the way to its end.
            self.reach(TilePos::default());
            self.reach(TilePos::new(walls.width() as i32, walls.height() as i32));
        }
    }

    /// The cells of all the rows within the bounds.
    fn rows(&self) -> Range<usize> {
        let row = |y: i16| (i32::from(y) + 1).clamp(0, self.marks.height() as i32 + 1) as usize;
        row(self.north_west.y) * self.marks.stride()
            ..(row(self.south_east.y) + 1) * self.marks.stride()
    }

    /// The first `len` marks, laid out like the walls' cells.
    #[inline]
    pub(super) fn marks(&mut self, len: usize) -> &mut [bool] {
        &mut self.marks.cells_mut()[..len]
    }

    /// Widens the bounds to take in a ray that ended in `tile`. Near a corner a ray may have passed
    /// one tile further.
    #[inline]
    pub(super) fn reach(&mut self, tile: TilePos) {
        let (low, high) = (tile.offset(-1, -1), tile.offset(1, 1));
        self.north_west =
            TilePos { x: self.north_west.x.min(low.x), y: self.north_west.y.min(low.y) };
        self.south_east =
            TilePos { x: self.south_east.x.max(high.x), y: self.south_east.y.max(high.y) };
    }

    /// Sets these tiles in a grid of the same size.
    pub(crate) fn add_to(&self, grid: &mut Grid<bool>) {
        let marks = &self.marks.cells()[self.rows()];
        grid.cells_mut()[self.rows()].iter_mut().zip(marks).for_each(|(cell, &mark)| *cell |= mark);
    }

    /// Whether a ray passed through a tile.
    #[inline]
    pub fn contains(&self, tile: TilePos) -> bool {
        self.marks.get(tile)
    }

    /// A quick test: if it fails, neither the tile nor any of its neighbours is in the set.
    #[inline]
    pub(super) fn may_touch(&self, tile: TilePos) -> bool {
        let (low, high) = (self.north_west.offset(-1, -1), self.south_east.offset(1, 1));
        (low.x <= tile.x) & (tile.x <= high.x) & (low.y <= tile.y) & (tile.y <= high.y)
    }

    /// Whether something on a tile could show: a ray passed through it, or through an open
    /// neighbour.
    #[inline]
    pub fn touches(&self, tile: TilePos, walls: &Grid<Cell>) -> bool {
        if !self.may_touch(tile) {
            return false;
        }
        let (marks, stride) = (self.marks.cells(), self.marks.stride());
        if let Some(at) = self.marks.index(tile) {
            let any = |at: usize| marks[at - 1] | marks[at] | marks[at + 1];
            if marks[at] || !(any(at - stride) | any(at) | any(at + stride)) {
                return marks[at];
            }
        }
        let shows_from = |near| self.contains(near) && walls.get(near).is_open();
        (-1..2).any(|south| (-1..2).any(|east| shows_from(tile.offset(east, south))))
    }

    /// The tiles, row by row from the north.
    pub fn iter(&self) -> impl Iterator<Item = TilePos> {
        self.marks.tiles().filter(|&tile| self.contains(tile))
    }
}
