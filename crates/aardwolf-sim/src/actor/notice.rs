//! How enemies come to know of the player.

use aardwolf_data::{Compass, SoundId};

use super::{Actor, Sequence, Slot, kind::Reaction};
use crate::{TILE, World};

/// An enemy senses a player who is nearer than this, even through a wall or behind its back.
const SENSING_RANGE: i32 = TILE * 3 / 2;

impl World {
    /// Looks and listens, or counts down to acting on it. Tells whether the actor is now alerted.
    pub(super) fn watch(&mut self, slot: Slot) -> bool {
        let actor = &self.actors[slot];
        if actor.reaction != 0 {
            let left = actor.reaction.saturating_sub(self.tics() as i16).max(0);
            self.actors[slot].reaction = left;
            if left == 0 {
                self.alert(slot);
            }
            return left == 0;
        }
        let hears = self.noise && !actor.ambusher;
        if self.areas.is_connected(actor.area) && (hears || self.sees_player(actor)) {
            let reaction = match actor.class.kind().reaction {
                Reaction::Fixed(tics) => tics,
                Reaction::RollOver(divisor) => 1 + (self.dice.roll() / divisor) as i16,
            };
            let actor = &mut self.actors[slot];
            (actor.ambusher, actor.reaction) = (false, reaction);
        }
        false
    }

    fn sees_player(&self, actor: &Actor) -> bool {
        let way = self.player.position - actor.position;
        let is_behind = match actor.direction {
            Some(Compass::East) => way.x < 0,
            Some(Compass::North) => way.y > 0,
            Some(Compass::West) => way.x > 0,
            Some(Compass::South) => way.y < 0,
            // Facing a diagonal, or nowhere, it sees all round.
            _ => false,
        };
        actor.position.reach(self.player.position) < SENSING_RANGE
            || !is_behind && self.has_line_to_player(actor.position)
    }

    pub(super) fn alert(&mut self, slot: Slot) {
        let Actor { class, speed, remaining, .. } = self.actors[slot];
        self.speak(slot, class.kind().alert_sound);
        self.enter(slot, Sequence::Chase);
        self.actors[slot] = Actor {
            speed: self.chase_speed_of(class, speed),
            // One that was waiting for a door thus jumps into it.
            remaining: remaining.max(0),
            alerted: true,
            may_reverse: true,
            ..self.actors[slot]
        };
    }

    pub(super) fn speak(&mut self, slot: Slot, sound: Option<SoundId>) {
        let Actor { class, position, .. } = self.actors[slot];
        if let Some(sound) = sound {
            self.play_from(sound, class.kind().is_troop.then_some(position));
        }
    }
}
