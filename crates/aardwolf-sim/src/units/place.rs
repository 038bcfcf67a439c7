//! Places on a map. `x` grows east and `y` south.

use std::ops::{Add, Sub};

use aardwolf_data::Compass;
use serde::{Deserialize, Serialize};

/// The side of a tile, in the units of a [`Point`].
pub const TILE: i32 = 1 << 16;

/// A place, or the way from one place to another, in 1/65536ths of a tile. Arithmetic wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// Eastward.
    pub x: i32,
    /// Southward.
    pub y: i32,
}

impl Point {
    /// The point with these coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Rounds down, so a point just off the map is not mistaken for tile 0.
    #[inline]
    pub const fn tile(self) -> TilePos {
        TilePos::new(self.x >> 16, self.y >> 16)
    }

    /// The larger of the distances to `other` along the two axes.
    #[inline]
    pub fn reach(self, other: Self) -> i32 {
        let way = other - self;
        way.x.saturating_abs().max(way.y.saturating_abs())
    }

    /// The tiles touched by the square that extends `half_width` to each side.
    #[inline]
    pub fn tiles_within(self, half_width: i32) -> impl Iterator<Item = TilePos> {
        let corner = Self::new(half_width, half_width);
        let (first, last) = ((self - corner).tile(), (self + corner).tile());
        (first.y..last.y + 1)
            .flat_map(move |y| (first.x..last.x + 1).map(move |x| TilePos { x, y }))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, way: Self) -> Self {
        Self::new(self.x.wrapping_add(way.x), self.y.wrapping_add(way.y))
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, way: Self) -> Self {
        Self::new(self.x.wrapping_sub(way.x), self.y.wrapping_sub(way.y))
    }
}

/// A tile's column and row. It may lie off the map.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct TilePos {
    /// The column, from the west.
    pub x: i16,
    /// The row, from the north.
    pub y: i16,
}

impl TilePos {
    /// The tile in this column and row, each cut to 16 bits.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x: x as i16, y: y as i16 }
    }

    /// The middle of the tile.
    #[inline]
    pub const fn centre(self) -> Point {
        Point::new(self.x as i32 * TILE + TILE / 2, self.y as i32 * TILE + TILE / 2)
    }

    /// The tile this many columns east and rows south.
    #[inline]
    pub const fn offset(self, east: i32, south: i32) -> Self {
        Self::new(self.x as i32 + east, self.y as i32 + south)
    }

    /// The neighbour in a direction.
    #[inline]
    pub const fn toward(self, direction: Compass) -> Self {
        let (east, south) = direction.step();
        self.offset(east, south)
    }

    /// How many columns east and rows south `other` lies.
    #[inline]
    pub const fn way_to(self, other: Self) -> (i32, i32) {
        (other.x as i32 - self.x as i32, other.y as i32 - self.y as i32)
    }

    /// The larger of the distances to `other` along the two axes, in tiles.
    #[inline]
    pub fn reach(self, other: Self) -> i32 {
        let (east, south) = self.way_to(other);
        east.abs().max(south.abs())
    }
}
