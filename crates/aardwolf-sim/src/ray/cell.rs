//! What rays, lines of sight and the player's hand find in a tile.

use serde::{Deserialize, Serialize};

use crate::grid::Bordered;

const WALL_BITS: u32 = 63;
const FLANK: u32 = 64;
const DOOR: u32 = 128;
const DOOR_NUMBER_SHIFT: u32 = 8;

/// One tile of the wall grid.
///
/// The low byte is the original's, whose overlapping bits cause several quirks: a wall's code,
/// plus 64 beside a door; 128 and up for a door; 192 and up for a moving pushwall. A door's whole
/// number lies above that byte, so a map may have any number of doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Cell(u32);

/// What a [`Cell`] amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    /// Nothing that stops a ray.
    Open,
    /// A wall that stands still.
    Wall,
    /// The door with this place in [`World::doors`](crate::World::doors).
    Door(u16),
    /// The tile that a pushwall is leaving, or a door that flanks another.
    Pushwall,
}

impl Cell {
    /// An empty tile.
    pub const OPEN: Self = Self(0);

    /// The cell for which the original has this byte.
    pub(crate) const fn from_byte(byte: u8) -> Self {
        let byte = byte as u32;
        let number = if byte & DOOR == 0 { 0 } else { byte & WALL_BITS };
        Self(byte | number << DOOR_NUMBER_SHIFT)
    }

    pub(crate) const fn door(number: u16) -> Self {
        let number = number as u32;
        Self(DOOR | number & WALL_BITS | number << DOOR_NUMBER_SHIFT)
    }

    /// This cell once a door has been put beside it, whatever it held.
    pub(crate) const fn flanking(self) -> Self {
        Self(self.0 | FLANK)
    }

    /// This cell while it is being pushed.
    pub(crate) const fn moving(self) -> Self {
        Self(self.0 | FLANK | DOOR)
    }

    /// The original's byte.
    #[inline]
    pub const fn byte(self) -> u8 {
        self.0 as u8
    }

    /// What the cell amounts to.
    #[inline]
    pub const fn kind(self) -> CellKind {
        match self.byte() {
            0 => CellKind::Open,
            1..=127 => CellKind::Wall,
            128..=191 => CellKind::Door(self.door_number()),
            192.. => CellKind::Pushwall,
        }
    }

    /// Whether the tile is empty.
    #[inline]
    pub const fn is_open(self) -> bool {
        self.byte() == 0
    }

    /// The code of a wall's or pushwall's art, 0 to 63.
    #[inline]
    pub const fn wall(self) -> u8 {
        (self.0 & WALL_BITS) as u8
    }

    /// Whether a wall shows a jamb to a door beside it.
    #[inline]
    pub const fn flanks_door(self) -> bool {
        self.0 & FLANK != 0
    }

    #[inline]
    pub(crate) const fn door_number(self) -> u16 {
        (self.0 >> DOOR_NUMBER_SHIFT) as u16
    }
}

impl Bordered for Cell {
    const OUTSIDE: Self = Self(1);
}
