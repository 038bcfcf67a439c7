//! The player's attacks.

use aardwolf_data::{Family, SoundId};
use serde::{Deserialize, Serialize};

use crate::{Event, TILE, World, actor::Slot};

const STAGE_TICS: i16 = 6;
const KNIFE_REACH: i32 = TILE * 3 / 2;
const POSES: u16 = 5;

/// One of the player's weapons, least first.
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
    strum::FromRepr,
    strum::VariantArray,
)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Weapon {
    Knife,
    Pistol,
    MachineGun,
    ChainGun,
}

impl Weapon {
    const fn sound(self) -> SoundId {
        SoundId([23, 24, 26, 11][self as usize])
    }
}

/// Progress through the four stages of an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub stage: u8,
    pub tics_left: i16,
    /// The weapon's picture: 0 at rest, otherwise one more than the stage.
    pub pose: u8,
}

impl Attack {
    pub fn is_sound(self) -> bool {
        self.stage < 4 && u16::from(self.pose) < POSES && self.tics_left.unsigned_abs() < 100
    }
}

impl World {
    /// The sprite of the weapon in hand, unless a victory or death has put it away.
    pub fn weapon_sprite(&self) -> Option<u16> {
        let first = match self.family {
            Family::Wolfenstein => 416,
            Family::Spear => 401,
        };
        let pose = POSES * self.status.weapon as u16 + u16::from(self.status.attack.pose);
        (self.shows_overlays() && !self.dying).then_some(first + pose)
    }

    /// Whether an attack is under way.
    pub fn is_attacking(&self) -> bool {
        self.player.attacking
    }

    pub(super) fn begin_attack(&mut self) {
        self.player.attacking = true;
        self.status.attack = Attack { stage: 0, tics_left: STAGE_TICS, pose: 1 };
    }

    pub(super) fn continue_attack(&mut self, trigger_held: bool) {
        self.status.attack.tics_left -= self.tics() as i16;
        while self.status.attack.tics_left <= 0 {
            let next = self.finish_stage(trigger_held);
            let status = &mut self.status;
            let Some(stage) = next else {
                self.player.attacking = false;
                (status.attack.stage, status.attack.pose) = (0, 0);
                status.weapon = if status.ammo == 0 { Weapon::Knife } else { status.chosen_weapon };
                return;
            };
            status.attack =
                Attack { stage, tics_left: status.attack.tics_left + STAGE_TICS, pose: stage + 1 };
        }
    }

    /// Does what the weapon now in hand does as this stage ends, and gives the next stage.
    fn finish_stage(&mut self, trigger_held: bool) -> Option<u8> {
        let again = if trigger_held { 1 } else { 3 };
        Some(match (self.status.attack.stage, self.status.weapon) {
            (0, _) => 1,
            (1, Weapon::Knife) => {
                self.stab();
                2
            }
            (1 | 2, _) if self.status.ammo == 0 => 3,
            (1, _) => {
                self.shoot();
                2
            }
            (2, Weapon::Knife | Weapon::Pistol) => 3,
            (2, Weapon::MachineGun) => again,
            (2, Weapon::ChainGun) => {
                self.shoot();
                again
            }
            _ => return None,
        })
    }

    /// Makes the attack's sound, and picks the nearest enemy that the last view had near its middle.
    fn take_aim(&mut self) -> Option<Slot> {
        self.play(self.status.weapon.sound());
        self.report(Event::Attacked(self.status.weapon));
        let view = self.rules.view();
        let is_in_sights = |&slot: &Slot| {
            let actor = &self.actors[slot];
            let off_centre = (i32::from(actor.column) - view.centre()).abs();
            actor.shootable && actor.visible && off_centre < view.aim_window()
        };
        let in_sights = self.actors.order().iter().copied().filter(is_in_sights);
        in_sights.min_by_key(|&slot| self.actors[slot].depth)
    }

    fn stab(&mut self) {
        if let Some(target) = self.take_aim().filter(|&slot| self.actors[slot].depth <= KNIFE_REACH)
        {
            let damage = self.dice.roll() >> 4;
            self.wound(target, damage);
        }
    }

    fn shoot(&mut self) {
        self.noise = true;
        self.status.ammo -= 1;
        // No second target is tried, so an enemy behind a corner shields those beyond it.
        let target = self.take_aim();
        let Some(target) =
            target.filter(|&slot| self.has_line_to_player(self.actors[slot].position))
        else {
            return;
        };
        let damage = match self.tiles_from_player(target) {
            0 | 1 => self.dice.roll() / 4,
            tiles @ 4.. if self.dice.roll() / 12 < tiles => return,
            _ => self.dice.roll() / 6,
        };
        self.wound(target, damage);
    }
}
