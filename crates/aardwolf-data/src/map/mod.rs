//! A level's two planes of codes.

mod format;
pub(crate) mod text;
pub(crate) mod tiled;
pub(crate) mod wad;

pub use format::MapFormat;
pub use tiled::TileSet;

use crate::{Cause, Compass, Tile, limits};

/// A grid of tiles, each with a code in two planes. `x` grows east and `y` south.
///
/// [`Tile`](crate::Tile) and [`Thing`](crate::Thing) tell what the codes mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    width: usize,
    height: usize,
    tiles: Vec<u16>,
    things: Vec<u16>,
}

impl Map {
    /// Refuses a size that no map may have. Call it before making room for planes of that size.
    pub fn check_size(width: usize, height: usize) -> Result<(), Cause> {
        let most = limits::MAP_SIDE;
        if width > most || height > most {
            Err(Cause::TooLarge(format!("the map is {width}×{height}; the limit is {most}×{most}")))
        } else if width == 0 || height == 0 {
            Err(Cause::invalid(format!("the map is {width}×{height}, which holds no tile")))
        } else {
            Ok(())
        }
    }

    /// Takes both planes row by row, north row first.
    pub fn new(
        width: usize,
        height: usize,
        tiles: Vec<u16>,
        things: Vec<u16>,
    ) -> Result<Self, Cause> {
        Self::check_size(width, height)?;
        match [tiles.len(), things.len()].into_iter().find(|&len| len != width * height) {
            Some(len) => {
                Err(Cause::invalid(format!("a plane of a {width}×{height} map has {len} cells")))
            }
            None => Ok(Self { width, height, tiles, things }),
        }
    }

    /// Tiles from west to east.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Tiles from north to south.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The plane of walls, doors and floor areas, row by row.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The plane of objects and actors, row by row.
    pub fn things(&self) -> &[u16] {
        &self.things
    }

    /// The meaning of a cell of [`tiles`](Self::tiles).
    ///
    /// # Panics
    /// If the map has no such cell.
    pub fn tile(&self, cell: usize) -> Tile {
        Tile::from_code(self.tiles[cell])
    }

    /// The `x` and `y` of a cell of either plane.
    pub fn position(&self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// The cell one step from `cell`, unless that is off the map.
    pub fn beside(&self, cell: usize, way: Compass) -> Option<usize> {
        let ((x, y), (dx, dy)) = (self.position(cell), way.step());
        let (x, y) = (x.checked_add_signed(dx as isize)?, y.checked_add_signed(dy as isize)?);
        (x < self.width && y < self.height).then_some(y * self.width + x)
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        Compass::CARDINAL.into_iter().filter_map(move |way| self.beside(cell, way))
    }
}
