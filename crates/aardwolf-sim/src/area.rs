//! Areas of floor, and which of them sound reaches through open doors.

use aardwolf_data::Tile;
use serde::{Deserialize, Serialize};

use crate::grid::Bordered;

const AREAS: usize = Tile::AREAS as usize;

/// A tile's code in the plane of walls, which play reads for its area and sometimes changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ground(pub u16);

impl Ground {
    pub const AMBUSH: Self = Self(Tile::FIRST_AREA - 1);
    /// An elevator whose switch is thrown from this floor is the secret exit.
    pub const SECRET_ELEVATOR: Self = Self(Tile::FIRST_AREA);

    pub fn of(area: Area) -> Self {
        Self(Tile::FIRST_AREA + u16::from(area.0))
    }

    pub fn area(self) -> Area {
        Area(self.0.wrapping_sub(Tile::FIRST_AREA) as u8)
    }

    pub fn is_floor(self) -> bool {
        self.0 >= Tile::FIRST_AREA
    }
}

impl Bordered for Ground {
    const OUTSIDE: Self = Self(1);
}

/// An area's number. One past 36 is no true area: it always counts as connected, and has no links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Area(pub u8);

impl Area {
    fn index(self) -> Option<usize> {
        Some(usize::from(self.0)).filter(|&index| index < AREAS)
    }
}

/// The doors that stand open between areas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Areas {
    /// For each pair of areas, both ways round, a count that wraps.
    links: Vec<u8>,
    /// A bit for each area that could be reached from the player's when a link last changed.
    connected: u64,
}

impl Areas {
    pub fn new() -> Self {
        Self { links: vec![0; AREAS * AREAS], connected: 0 }
    }

    pub fn is_sound(&self) -> bool {
        self.links.len() == AREAS * AREAS
    }

    #[inline]
    pub fn is_connected(&self, area: Area) -> bool {
        area.index().is_none_or(|index| self.connected >> index & 1 != 0)
    }

    pub fn change_links(&mut self, [one, other]: [Area; 2], by: i8) {
        if let (Some(one), Some(other)) = (one.index(), other.index()) {
            for index in [one * AREAS + other, other * AREAS + one] {
                self.links[index] = self.links[index].wrapping_add_signed(by);
            }
        }
    }

    /// Works out afresh which areas can be reached from `start`.
    pub fn connect_from(&mut self, start: Area) {
        self.connected = 0;
        let mut waiting: u64 = start.index().map_or(0, |index| 1 << index);
        while let Some(area) = waiting.lowest_one() {
            let area = area as usize;
            self.connected |= 1 << area;
            for (next, &count) in self.links[area * AREAS..][..AREAS].iter().enumerate() {
                waiting |= u64::from(count != 0) << next;
            }
            waiting &= !self.connected;
        }
    }
}
