//! Wall and door textures.

use crate::Texture;

/// The two faces of a wall or door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    /// Shown to the north and south.
    pub light: Texture,
    /// Shown to the east and west.
    pub dark: Texture,
}

/// Which wall art is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WallId {
    /// The wall with this code in a map, from 1.
    Code(u8),
    /// A part of a door.
    Door(DoorFace),
}

impl WallId {
    /// The wall that ends a floor when used.
    pub const ELEVATOR_SWITCH: Self = Self::Code(21);
    /// What the elevator switch turns into.
    pub const THROWN_SWITCH: Self = Self::Code(22);
    /// The highest wall code that can have art.
    pub const LAST_CODE: u8 = 63;

    /// The art of a solid tile. The DOS games draw a code past 63 as the one that is 64 lower.
    pub const fn shown_for(code: u8) -> Self {
        Self::Code(code & Self::LAST_CODE)
    }
}

/// The art of doors, in the order of a DOS page file.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum DoorFace {
    /// An unlocked door.
    Door,
    /// The jamb on each side of a door.
    DoorFrame,
    /// The door of an elevator.
    ElevatorDoor,
    /// A door that needs a key.
    LockedDoor,
}
