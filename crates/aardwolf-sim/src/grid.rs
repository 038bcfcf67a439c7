//! One value for each tile of a map.

use aardwolf_data::Map;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::TilePos;

/// A value that a [`Grid`] can hold.
pub trait Bordered: Copy {
    /// What lies off the map.
    const OUTSIDE: Self;
}

impl Bordered for bool {
    const OUTSIDE: Self = false;
}

/// A value for each tile, stored row by row inside a border of one tile that never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: u16,
    height: u16,
    cells: Vec<T>,
}

impl<T: Bordered> Grid<T> {
    /// Takes the values row by row. Each side is at most the limit for maps.
    pub(crate) fn new(width: usize, height: usize, values: impl IntoIterator<Item = T>) -> Self {
        let mut cells = vec![T::OUTSIDE; (width + 2) * (height + 2)];
        let rows = cells.chunks_exact_mut(width + 2).skip(1).take(height);
        rows.flat_map(|row| &mut row[1..=width]).zip(values).for_each(|(to, value)| *to = value);
        Self { width: width as u16, height: height as u16, cells }
    }

    /// Tiles from west to east.
    #[inline]
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// Tiles from north to south.
    #[inline]
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// How far apart two rows are in [`cells`](Self::cells).
    #[inline]
    pub fn stride(&self) -> usize {
        self.width() + 2
    }

    /// Every value, the border included.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    #[inline]
    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Where a tile is in [`cells`](Self::cells), if it is on the map.
    #[inline]
    pub fn index(&self, tile: TilePos) -> Option<usize> {
        let (x, y) = (tile.x.cast_unsigned(), tile.y.cast_unsigned());
        (x < self.width && y < self.height)
            .then(|| (usize::from(y) + 1) * self.stride() + usize::from(x) + 1)
    }

    /// Whether a tile is on the map.
    #[inline]
    pub fn contains(&self, tile: TilePos) -> bool {
        self.index(tile).is_some()
    }

    /// The value of any tile, on the map or off it.
    #[inline]
    pub fn get(&self, tile: TilePos) -> T {
        self.index(tile).map_or(T::OUTSIDE, |index| self.cells[index])
    }

    /// Does nothing off the map.
    #[inline]
    pub(crate) fn set(&mut self, tile: TilePos, value: T) {
        if let Some(index) = self.index(tile) {
            self.cells[index] = value;
        }
    }

    /// Every tile of the map, row by row from the north.
    pub fn tiles(&self) -> impl Iterator<Item = TilePos> + use<T> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        (0..height).flat_map(move |y| (0..width).map(move |x| TilePos::new(x, y)))
    }
}

impl<T: Bordered + Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let values: Vec<_> = self.tiles().map(|tile| self.get(tile)).collect();
        (self.width, self.height, values).serialize(out)
    }
}

impl<'de, T: Bordered + Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (width, height, values) = <(u16, u16, Vec<T>)>::deserialize(input)?;
        let (width, height) = (width.into(), height.into());
        Map::check_size(width, height).map_err(D::Error::custom)?;
        if values.len() != width * height {
            return Err(D::Error::custom("a grid does not fill its map"));
        }
        Ok(Self::new(width, height, values))
    }
}
