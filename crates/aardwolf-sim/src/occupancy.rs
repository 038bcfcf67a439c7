//! What movement finds in a tile.

use serde::{Deserialize, Serialize};

use crate::{Cell, CellKind, Point, World, actor::Slot, grid::Bordered};

/// The one thing that a tile holds as far as movement knows. The player is never recorded.
///
/// Every write replaces what was there and many go stale. Play depends on both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Occupant {
    Nothing,
    /// A wall or a blocking object.
    Solid,
    /// Ambush floor, which is solid until set-up resolves it.
    Ambush,
    /// A door that is not fully open.
    Door(u16),
    /// Whichever actor now has this slot, wherever it has gone since.
    Actor(Slot),
}

impl Occupant {
    /// Whether it is part of the building, as opposed to nothing or an actor.
    #[inline]
    pub fn is_fixed(self) -> bool {
        !matches!(self, Self::Nothing | Self::Actor(_))
    }
}

impl From<Cell> for Occupant {
    fn from(cell: Cell) -> Self {
        match cell.kind() {
            CellKind::Open => Self::Nothing,
            CellKind::Wall => Self::Solid,
            CellKind::Door(_) | CellKind::Pushwall => Self::Door(cell.door_number()),
        }
    }
}

impl Bordered for Occupant {
    const OUTSIDE: Self = Self::Solid;
}

impl World {
    /// Whether a square touches no wall, door or blocking object.
    #[inline]
    pub(crate) fn has_room(&self, centre: Point, half_width: i32) -> bool {
        centre.tiles_within(half_width).all(|tile| !self.occupants.get(tile).is_fixed())
    }

    /// Whether an actor may not walk past this occupant.
    #[inline]
    pub(crate) fn is_in_the_way(&self, occupant: Occupant) -> bool {
        match occupant {
            Occupant::Actor(slot) => self.actors[slot].shootable,
            other => other.is_fixed(),
        }
    }
}
