//! Enemies' bullets and blows.

use super::{Actor, Sequence, Slot};
use crate::{TILE, World, sound};

/// A player whose pushes in one step add up to this is harder to hit, however long the step.
const RUNNING_THRUST: i32 = 6000;
const BITE_REACH: i32 = 2 * TILE;
const BITE_CHANCE: i32 = 180;
const MAUL_DAMAGE: i32 = 10;
const LONGEST_VOLLEY: u8 = 3;

impl World {
    pub(super) fn shoot_at_player(&mut self, slot: Slot) {
        let Actor { class, position, area, visible, .. } = self.actors[slot];
        if !self.areas.is_connected(area) || !self.has_line_to_player(position) {
            return;
        }
        let kind = class.kind();
        let tiles = self.tiles_from_player(slot);
        let tiles = if kind.marksman { 2 * tiles / 3 } else { tiles };
        let base = if self.player.thrust >= RUNNING_THRUST { 160 } else { 256 };
        // A player who can see the shooter is taken to be dodging.
        let loss_per_tile = if visible { 16 } else { 8 };
        if self.dice.roll() < base - loss_per_tile * tiles {
            let weakening = match tiles {
                0 | 1 => 2,
                2 | 3 => 3,
                _ => 4,
            };
            let damage = self.dice.roll() >> weakening;
            self.hurt_player(damage, Some(slot));
        }
        if let Some(sound) = kind.firing_sound {
            self.play_at(sound, position);
        }
    }

    pub(super) fn bite(&mut self, slot: Slot) {
        let position = self.actors[slot].position;
        self.play_at(sound::BITE, position);
        if position.reach(self.player.position) <= BITE_REACH && self.dice.roll() < BITE_CHANCE {
            let damage = self.dice.roll() >> 4;
            self.hurt_player(damage, Some(slot));
        }
    }

    pub(super) fn maul(&mut self, slot: Slot) {
        self.shoot_at_player(slot);
        if self.tiles_from_player(slot) <= 1 {
            self.hurt_player(MAUL_DAMAGE, Some(slot));
        }
    }

    pub(super) fn continue_volley(&mut self, slot: Slot) {
        let shots = self.actors[slot].counter.saturating_add(1);
        self.actors[slot].counter = shots;
        if shots >= LONGEST_VOLLEY {
            self.enter(slot, Sequence::Tired);
        } else if self.dice.roll() & 1 == 1 {
            self.enter(slot, Sequence::Chase);
        }
    }
}
