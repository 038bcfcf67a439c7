//! Damage to the player, and dying.

use aardwolf_data::{Difficulty, Family};

use super::face::Look;
use crate::{Angle, Class, Event, Outcome, Status, World, actor::Slot, sound, view::Pass};

/// In Spear of Destiny, the face winces at a blow greater than this.
const WINCE_ABOVE: u8 = 30;
const DYING_DEGREES_PER_TIC: i32 = 2;

impl World {
    pub(crate) fn hurt_player(&mut self, amount: i32, attacker: Option<Slot>) {
        if self.victory.is_some() {
            return;
        }
        let amount =
            (if self.difficulty == Difficulty::Easiest { amount >> 2 } else { amount }) as u8;
        let is_mortal = !self.cheats.invulnerable;
        if is_mortal {
            self.status.health = self.status.health.saturating_sub(amount);
        }
        self.flashes.hurt(amount);
        let from = attacker.map_or(self.player.position, |slot| self.actors[slot].position);
        self.report(Event::Hurt { amount: amount.into(), from });

        self.face.look = Look::Plain;
        if self.status.health == 0 {
            self.outcome = Some(Outcome::Died);
            self.killer = attacker;
            if attacker.is_some_and(|slot| self.actors[slot].class == Class::Syringe) {
                self.face.look = Look::Mutated;
            }
        } else if self.family == Family::Spear && amount > WINCE_ABOVE && is_mortal {
            self.face.show(Look::Wince);
        }
    }

    pub(crate) fn heal_player(&mut self, amount: u8) {
        self.status.health = (self.status.health + amount).min(Status::MOST_HEALTH);
        self.face.look = Look::Plain;
    }

    /// One step of dying. Tells whether the player now faces the killer.
    pub(crate) fn turn_to_killer(&mut self) -> bool {
        if !self.dying {
            self.dying = true;
            self.play(sound::PLAYER_DIES);
        }
        let Self { player, actors, .. } = self;
        let bearing = |slot| Angle::bearing(player.position, actors[slot].position);
        let goal = self.killer.map_or(player.angle, bearing);
        let most = DYING_DEGREES_PER_TIC * self.tics();
        let angle = self.player.angle;
        self.face_toward(angle.turned(angle.turn_to(goal).clamp(-most, most)));
        self.view_pass(Pass::Play);
        self.player.angle == goal
    }

    /// Turns the player to an exact angle.
    pub(crate) fn face_toward(&mut self, angle: Angle) {
        (self.player.angle, self.player.turn_remainder) = (angle, 0);
    }
}
