//! Taking items, and scoring.

use aardwolf_data::SoundId;

use super::face::Look;
use crate::{Event, Outcome, Pickup, Player, Status, Weapon, World, sound};

/// Under the modern rules an item is as wide as the player.
const TOUCH: i32 = 2 * Player::HALF_WIDTH;

impl Pickup {
    /// Whether a player with this status would take it.
    pub const fn is_wanted(self, status: &Status) -> bool {
        match self {
            Self::Gore => status.health <= 10,
            Self::DogFood | Self::Meal | Self::FirstAid => status.health < Status::MOST_HEALTH,
            Self::Clip | Self::DroppedClip | Self::AmmoBox => status.ammo < Status::MOST_AMMO,
            _ => true,
        }
    }

    const fn sound(self) -> Option<SoundId> {
        Some(match self {
            Self::Gore => sound::SLURP,
            Self::DogFood | Self::Meal => SoundId(33),
            Self::FirstAid => SoundId(34),
            Self::Key(_) => SoundId(12),
            Self::Cross => SoundId(35),
            Self::Chalice => SoundId(36),
            Self::Chest => SoundId(37),
            Self::Crown => SoundId(45),
            Self::Clip | Self::DroppedClip => SoundId(31),
            Self::AmmoBox => SoundId(64),
            Self::MachineGun => SoundId(30),
            Self::ChainGun => sound::CHAIN_GUN_TAKEN,
            // The life that it gives has its own sound, and the Spear's comes as the floor ends.
            Self::ExtraLife | Self::Spear => return None,
        })
    }
}

impl World {
    pub(crate) fn take_touched_items(&mut self) {
        for index in 0..self.items.len() {
            let player = self.player.position;
            if self.items[index].is_some_and(|item| item.tile.centre().reach(player) < TOUCH) {
                self.offer_item(index);
            }
        }
    }

    pub(crate) fn offer_item(&mut self, index: usize) {
        let pickup = self.items[index].and_then(|item| item.pickup);
        let Some(pickup) = pickup.filter(|pickup| pickup.is_wanted(&self.status)) else { return };
        self.items[index] = None;
        self.flashes.reward();
        self.report(Event::Took(pickup));
        if let Some(sound) = pickup.sound() {
            self.play(sound);
        }
        if pickup.is_treasure() {
            self.counts.treasure.add_one();
        }
        match pickup {
            Pickup::Gore => self.heal_player(1),
            Pickup::DogFood => self.heal_player(4),
            Pickup::Meal => self.heal_player(10),
            Pickup::FirstAid => self.heal_player(25),
            Pickup::Key(key) => self.status.gain_key(key),
            Pickup::Cross => self.award(100),
            Pickup::Chalice => self.award(500),
            Pickup::Chest => self.award(1000),
            Pickup::Crown => self.award(5000),
            Pickup::Clip => self.status.gain_ammo(8),
            Pickup::DroppedClip => self.status.gain_ammo(4),
            Pickup::AmmoBox => self.status.gain_ammo(25),
            Pickup::MachineGun => self.status.gain_weapon(Weapon::MachineGun),
            Pickup::ChainGun => {
                self.status.gain_weapon(Weapon::ChainGun);
                self.face.show(Look::Grin);
            }
            Pickup::ExtraLife => {
                self.heal_player(99);
                self.status.gain_ammo(25);
                self.give_life();
            }
            Pickup::Spear => self.outcome = Some(Outcome::SpearTaken),
        }
    }

    pub(crate) fn award(&mut self, points: u32) {
        for _ in 0..self.status.gain_points(points) {
            self.give_life();
        }
    }

    fn give_life(&mut self) {
        self.status.gain_life();
        self.play(sound::EXTRA_LIFE);
    }
}
