//! Positions and directions. `x` grows east and `y` south, both from 0.

use serde::{Deserialize, Serialize};

/// One of the four directions, clockwise.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Facing {
    #[strum(to_string = "north", serialize = "n")]
    North,
    #[strum(to_string = "east", serialize = "e")]
    East,
    #[strum(to_string = "south", serialize = "s")]
    South,
    #[strum(to_string = "west", serialize = "w")]
    West,
}

impl Facing {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction that many quarter turns to the right.
    pub const fn turned(self, quarters: u8) -> Self {
        Self::ALL[(self as usize + quarters as usize) % 4]
    }

    /// The opposite direction.
    pub const fn reversed(self) -> Self {
        self.turned(2)
    }

    /// How many quarter turns to the right of `other` this lies, 0 to 3.
    pub const fn turns_from(self, other: Self) -> u8 {
        (self as u8 + 4 - other as u8) % 4
    }

    /// Whether this is north or south.
    pub const fn is_north_south(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    const fn vector(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// A cell of a level, or a spot outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pos {
    /// Cells from the west edge.
    pub x: i16,
    /// Cells from the north edge.
    pub y: i16,
}

impl Pos {
    /// The neighbour in that direction.
    pub const fn step(self, facing: Facing) -> Self {
        self.offset(facing, 1, 0)
    }

    /// The cell `ahead` cells forward and `right` cells to the right of someone here.
    pub const fn offset(self, facing: Facing, ahead: i16, right: i16) -> Self {
        let (x, y) = facing.vector();
        Self {
            x: self.x.saturating_add(ahead * x - right * y),
            y: self.y.saturating_add(ahead * y + right * x),
        }
    }

    /// Where `other` lies for someone here: cells to the right, and cells ahead.
    pub fn bearing(self, facing: Facing, other: Self) -> [i32; 2] {
        let (east, south) =
            (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y));
        let (x, y) = facing.vector();
        let (x, y) = (i32::from(x), i32::from(y));
        [south * x - east * y, east * x + south * y]
    }

    /// The steps to `other`, walls aside.
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }
}

/// A cell of a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    /// The level, from 0.
    pub level: u8,
    /// The cell within it.
    pub pos: Pos,
}

impl Place {
    /// The neighbour in that direction.
    pub const fn step(self, facing: Facing) -> Self {
        Self { pos: self.pos.step(facing), ..self }
    }
}

/// A quarter of a cell's floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quarter(
    /// The direction for which it is the far left one.
    Facing,
);

impl Quarter {
    /// The quarter that is `far` or near, and `right` or left, for someone who looks this way.
    pub const fn new(facing: Facing, far: bool, right: bool) -> Self {
        Self(facing.turned(if far { right as u8 } else { 3 - right as u8 }))
    }

    /// Whether it is in the far half for someone who looks this way.
    pub const fn is_far(self, facing: Facing) -> bool {
        self.0.turns_from(facing) < 2
    }

    /// Whether it is in the right half for someone who looks this way.
    pub const fn is_right(self, facing: Facing) -> bool {
        matches!(self.0.turns_from(facing), 1 | 2)
    }

    /// The quarter that many places clockwise from the north-west one.
    pub(crate) const fn clockwise(places: u8) -> Self {
        Self(Facing::North.turned(places))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bearing_undoes_offset() {
        let here = Pos { x: 5, y: 7 };
        assert_eq!(here.offset(Facing::East, 3, 1), Pos { x: 8, y: 8 });
        for facing in Facing::ALL {
            assert_eq!(here.bearing(facing, here.offset(facing, 3, -2)), [-2, 3]);
        }
    }

    #[test]
    fn the_north_west_quarter_is_near_left_when_facing_east() {
        let quarter = Quarter::new(Facing::East, false, false);
        assert_eq!(quarter, Quarter::clockwise(0));
        assert!(quarter.is_far(Facing::West) && quarter.is_right(Facing::West));
    }
}
