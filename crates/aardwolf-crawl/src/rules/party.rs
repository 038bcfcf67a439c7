//! The player's own state.

use serde::{Deserialize, Serialize};

use crate::{Facing, Item, Place};

/// The light of a torch by the charges that it has left.
const TORCH_LIGHT: [u8; 16] = [0, 5, 12, 24, 33, 40, 46, 51, 59, 68, 76, 82, 89, 94, 97, 100];
const TICKS_PER_CHARGE: u16 = 160;

/// Whoever explores the dungeon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    /// Where it stands.
    pub place: Place,
    /// Where it looks.
    pub facing: Facing,
    /// Up to [`Party::FULL_HEALTH`].
    pub health: u8,
    /// The inventory.
    pub slots: [Option<Item>; Self::SLOTS],
    /// The slot whose item is thrown, dropped and applied.
    pub chosen: usize,
    /// The ticks for which its torch will burn, up to [`Party::FULL_TORCH`].
    pub torch: u16,
    /// The ticks until it can strike again.
    pub arm_rest: u8,
    /// The heaps of coins that it has found.
    pub treasure: u32,
    /// The creatures that have been destroyed.
    pub kills: u32,
}

impl Party {
    /// How many items can be carried.
    pub const SLOTS: usize = 8;
    /// The health of an unhurt party.
    pub const FULL_HEALTH: u8 = 100;
    /// The ticks for which a new torch burns.
    pub const FULL_TORCH: u16 = TICKS_PER_CHARGE * (TORCH_LIGHT.len() as u16 - 1);

    pub(super) fn new(place: Place, facing: Facing) -> Self {
        Self {
            place,
            facing,
            health: Self::FULL_HEALTH,
            slots: [None; Self::SLOTS],
            chosen: 0,
            torch: Self::FULL_TORCH,
            arm_rest: 0,
            treasure: 0,
            kills: 0,
        }
    }

    /// The cell that it faces.
    pub fn ahead(&self) -> Place {
        self.place.step(self.facing)
    }

    /// The item in the chosen slot.
    pub fn held(&self) -> Option<Item> {
        *self.slots.get(self.chosen)?
    }

    /// The first slot that holds `item`.
    pub fn slot_of(&self, item: Item) -> Option<usize> {
        self.slots.iter().position(|&slot| slot == Some(item))
    }

    /// The best weapon that it carries.
    pub fn weapon(&self) -> Option<Item> {
        let weapons = self.slots.into_iter().flatten().filter(|item| item.blow().is_some());
        weapons.max_by_key(|item| item.blow())
    }

    pub(super) fn torch_light(&self) -> u8 {
        let charges = usize::from(self.torch.div_ceil(TICKS_PER_CHARGE));
        TORCH_LIGHT[charges.min(TORCH_LIGHT.len() - 1)]
    }

    /// Stows an item and chooses it, if there is room.
    pub(super) fn stow(&mut self, item: Item) -> bool {
        if item == Item::Coins {
            self.treasure = self.treasure.saturating_add(1);
            return true;
        }
        let Some(free) = self.slots.iter().position(Option::is_none) else { return false };
        (self.slots[free], self.chosen) = (Some(item), free);
        true
    }

    pub(super) fn take_held(&mut self) -> Option<Item> {
        self.slots.get_mut(self.chosen)?.take()
    }

    /// Gives up one `item`, if it has one.
    pub(super) fn give_up(&mut self, item: Item) -> bool {
        self.slot_of(item).map(|slot| self.slots[slot] = None).is_some()
    }
}
