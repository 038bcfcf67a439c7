//! What the player carries from floor to floor.

use serde::{Deserialize, Serialize};

use super::weapon::Attack;
use crate::Weapon;

const POINTS_PER_LIFE: u32 = 40_000;

/// The figures of the status bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// 0 to 100.
    pub health: u8,
    /// 0 to 99.
    pub ammo: u8,
    /// Lives in reserve, 0 to 9.
    pub lives: u8,
    /// Points.
    pub score: u32,
    /// A bit for each key held: 1 gold, 2 silver.
    pub keys: u8,
    /// The weapon in hand.
    pub weapon: Weapon,
    /// The weapon that comes back to hand when there is ammunition for it.
    pub chosen_weapon: Weapon,
    /// The player has this weapon and all lesser ones.
    pub best_weapon: Weapon,
    /// The score that earns the next life.
    pub(crate) next_life: u32,
    pub(crate) attack: Attack,
    /// Which of its three ways the face looks.
    pub(crate) glance: u8,
}

impl Default for Status {
    /// The status at the start of a game.
    fn default() -> Self {
        Self {
            health: Self::MOST_HEALTH,
            ammo: 8,
            lives: 3,
            score: 0,
            keys: 0,
            weapon: Weapon::Pistol,
            chosen_weapon: Weapon::Pistol,
            best_weapon: Weapon::Pistol,
            next_life: POINTS_PER_LIFE,
            attack: Attack::default(),
            glance: 0,
        }
    }
}

impl Status {
    /// Full health.
    pub const MOST_HEALTH: u8 = 100;
    /// All the ammunition that can be carried.
    pub const MOST_AMMO: u8 = 99;
    /// All the lives that can be kept in reserve.
    pub const MOST_LIVES: u8 = 9;

    /// Whether the player has a key: 0 gold, 1 silver.
    pub fn has_key(&self, key: u8) -> bool {
        self.keys & key_bit(key) != 0
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.health <= Self::MOST_HEALTH
            && self.ammo <= Self::MOST_AMMO
            && self.lives <= Self::MOST_LIVES
            && self.glance < 3
            && self.attack.is_sound()
    }

    pub(crate) fn choose(&mut self, weapon: Weapon) {
        if self.ammo > 0 && weapon <= self.best_weapon {
            (self.weapon, self.chosen_weapon) = (weapon, weapon);
        }
    }

    pub(crate) fn gain_key(&mut self, key: u8) {
        self.keys |= key_bit(key);
    }

    pub(crate) fn gain_ammo(&mut self, bullets: u8) {
        // A stab that has only just begun thus turns into a shot.
        if self.ammo == 0 && self.attack.stage == 0 {
            self.weapon = self.chosen_weapon;
        }
        self.ammo = (self.ammo + bullets).min(Self::MOST_AMMO);
    }

    pub(crate) fn gain_weapon(&mut self, weapon: Weapon) {
        self.gain_ammo(6);
        if weapon > self.best_weapon {
            (self.best_weapon, self.weapon, self.chosen_weapon) = (weapon, weapon, weapon);
        }
    }

    pub(crate) fn gain_life(&mut self) {
        self.lives = (self.lives + 1).min(Self::MOST_LIVES);
    }

    /// Adds to the score, and gives the number of lives that this earns.
    pub(crate) fn gain_points(&mut self, points: u32) -> u32 {
        self.score = self.score.saturating_add(points);
        let earned =
            self.score.checked_sub(self.next_life).map_or(0, |over| over / POINTS_PER_LIFE + 1);
        self.next_life = self.next_life.saturating_add(earned.saturating_mul(POINTS_PER_LIFE));
        earned.min(Self::MOST_LIVES.into())
    }
}

fn key_bit(key: u8) -> u8 {
    1u8.unbounded_shl(key.into())
}
