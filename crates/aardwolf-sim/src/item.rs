//! Scenery and pickups, and what their codes mean.

use aardwolf_data::Family;
use serde::{Deserialize, Serialize};

use crate::TilePos;

/// Something that the player can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pickup {
    /// One point of health, for a player who has ten or fewer.
    Gore,
    /// 4 health.
    DogFood,
    /// 10 health.
    Meal,
    /// 25 health.
    FirstAid,
    /// 0 gold, 1 silver.
    Key(u8),
    /// Treasure worth 100.
    Cross,
    /// Treasure worth 500.
    Chalice,
    /// Treasure worth 1000.
    Chest,
    /// Treasure worth 5000.
    Crown,
    /// 8 bullets.
    Clip,
    /// 4 bullets.
    DroppedClip,
    /// 25 bullets.
    AmmoBox,
    /// The weapon and 6 bullets.
    MachineGun,
    /// The weapon and 6 bullets.
    ChainGun,
    /// A life, full health and 25 bullets. It counts as treasure.
    ExtraLife,
    /// The Spear of Destiny, which leads to the last floor.
    Spear,
}

impl Pickup {
    /// Whether it counts toward a floor's treasure.
    pub const fn is_treasure(self) -> bool {
        matches!(self, Self::Cross | Self::Chalice | Self::Chest | Self::Crown | Self::ExtraLife)
    }
}

/// What an object code stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object {
    /// How it looks.
    pub sprite: u16,
    /// Whether it stops movement and projectiles. Nothing stops sight or bullets.
    pub blocks: bool,
    /// What taking it gives.
    pub pickup: Option<Pickup>,
}

impl Object {
    pub(crate) const GOLD_KEY: Self = Self::of(43, Pickup::Key(0));
    pub(crate) const DROPPED_CLIP: Self = Self::of(49, Pickup::DroppedClip);
    pub(crate) const MACHINE_GUN: Self = Self::of(50, Pickup::MachineGun);

    const fn of(code: u16, pickup: Pickup) -> Self {
        Self { pickup: Some(pickup), ..Self::scenery(code) }
    }

    const fn scenery(code: u16) -> Self {
        Self { sprite: code - 21, blocks: false, pickup: None }
    }

    /// The object with this code in the plane of things, if the family has one.
    pub const fn from_code(code: u16, family: Family) -> Option<Self> {
        let pickup = match (code, family) {
            (29, _) => Pickup::DogFood,
            (43, _) => Pickup::Key(0),
            (44, _) => Pickup::Key(1),
            (47, _) => Pickup::Meal,
            (48, _) => Pickup::FirstAid,
            (49, _) => Pickup::Clip,
            (50, _) => Pickup::MachineGun,
            (51, _) => Pickup::ChainGun,
            (52, _) => Pickup::Cross,
            (53, _) => Pickup::Chalice,
            (54, _) => Pickup::Chest,
            (55, _) => Pickup::Crown,
            (56, _) => Pickup::ExtraLife,
            (57 | 61, _) => Pickup::Gore,
            (72, Family::Spear) => Pickup::AmmoBox,
            (74, Family::Spear) => Pickup::Spear,
            (24..=26 | 28 | 30 | 31 | 33..=36 | 39..=41 | 45 | 58..=60 | 62 | 68 | 69, _)
            | (63, Family::Wolfenstein)
            | (38 | 67 | 71 | 73, Family::Spear) => {
                return Some(Self { blocks: true, ..Self::scenery(code) });
            }
            (23..=70, _) => return Some(Self::scenery(code)),
            // One past its table, the original finds the picture of a clip.
            (71, Family::Wolfenstein) => return Some(Self::scenery(49)),
            _ => return None,
        };
        Some(Self::of(code, pickup))
    }

    pub(crate) const fn at(self, tile: TilePos) -> Item {
        Item { tile, sprite: self.sprite, pickup: self.pickup }
    }
}

/// An object that lies in the world, in the middle of its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// Where it is.
    pub tile: TilePos,
    /// How it looks.
    pub sprite: u16,
    /// What taking it gives.
    pub pickup: Option<Pickup>,
}
