//! Wounding and killing enemies, and what comes of it.

use aardwolf_data::{Edition, Enemy, Family, LevelId, SoundId};

use super::{Actor, Class, Marking, Pose, Sequence, Slot};
use crate::{Event, Player, TILE, World, occupancy::Occupant};

impl World {
    pub(crate) fn wound(&mut self, slot: Slot, damage: i32) {
        self.noise = true;
        let actor = &mut self.actors[slot];
        let damage = if actor.alerted { damage } else { 2 * damage };
        actor.hit_points = actor.hit_points.saturating_sub(damage as i16);
        let Actor { hit_points, alerted, .. } = *actor;
        if hit_points <= 0 {
            return self.kill(slot);
        }
        if !alerted {
            self.alert(slot);
        }
        // Dogs and bosses have neither sequence, and so feel no pain.
        self.enter(slot, if hit_points % 2 == 1 { Sequence::PainOdd } else { Sequence::PainEven });
    }

    fn kill(&mut self, slot: Slot) {
        let actor = &mut self.actors[slot];
        // The claim on the tile that it was heading to is left behind, and can hold a door open.
        let (class, tile) = (actor.class, actor.position.tile());
        *actor = Actor { tile, shootable: false, marking: Marking::Weak, ..*actor };
        self.occupants.set(tile, Occupant::Nothing);
        self.award(self.points_of(class));
        self.enter(slot, Sequence::Die);
        if let Some(loot) = self.loot_of(class) {
            match self.items.iter_mut().find(|entry| entry.is_none()) {
                Some(entry) => *entry = Some(loot.at(tile)),
                None => self.items.push(Some(loot.at(tile))),
            }
        }
        if Pose::first(class, Sequence::Replay).exists() {
            self.kill_spot = Some(self.player.position);
        }
        if class.kind().cries_at_once {
            self.cry(slot);
        }
        self.counts.kills.add_one();
        self.report(Event::Killed(class));
    }

    pub(super) fn cry(&mut self, slot: Slot) {
        let class = self.actors[slot].class;
        let (rare_scream, guard_cries): (_, &[u8]) = match (self.family, self.edition) {
            (Family::Wolfenstein, Edition::Sampler) => (75, &[29, 22]),
            (Family::Wolfenstein, _) => (75, &[29, 22, 25, 73, 74, 76, 77, 78]),
            (Family::Spear, _) => (57, &[29, 22, 25, 50, 53, 54, 55, 63]),
        };
        let sound = if self.roll_for_rare_scream() == Some(0) && class.kind().is_troop {
            Some(SoundId(rare_scream))
        } else if class == Class::Enemy(Enemy::Guard) {
            Some(SoundId(guard_cries[self.roll_for_show() as usize % guard_cries.len()]))
        } else {
            class.kind().death_sound
        };
        self.speak(slot, sound);
    }

    /// Only secret floors roll.
    fn roll_for_rare_scream(&mut self) -> Option<i32> {
        match (self.family, self.level.0) {
            (Family::Wolfenstein, 9) | (Family::Spear, 18 | 19) => Some(self.roll_for_show()),
            // The original rolls on these floors too, but not while playing a demo back, and so
            // loses its own recordings. Keeping the roll out of play gives both the same result.
            (Family::Wolfenstein, level) if level % LevelId::PER_EPISODE == 9 => {
                Some(self.cosmetic_dice.roll())
            }
            _ => None,
        }
    }

    pub(super) fn unsuit(&mut self, wreck: Slot) {
        let wreck = self.actors[wreck];
        let class = Class::Enemy(Enemy::Tyrant);
        let Some(slot) = self.place_actor(wreck.tile, Pose::first(class, Sequence::Chase)) else {
            return;
        };
        self.actors[slot] = Actor {
            position: wreck.position,
            direction: wreck.direction,
            remaining: wreck.remaining,
            speed: self.chase_speed_of(class, 0),
            shootable: true,
            // With the wreck's weak marking he never clears a tile, so his own trail blocks him.
            marking: wreck.marking,
            alerted: wreck.alerted,
            ambusher: wreck.ambusher,
            may_reverse: wreck.may_reverse,
            visible: wreck.visible,
            ..self.actors[slot]
        };
    }

    pub(super) fn revive(&mut self, slot: Slot) {
        let actor = self.actors[slot];
        let mut under = actor.position.tiles_within(Player::HALF_WIDTH);
        if actor.position.reach(self.player.position) <= TILE
            || under.any(|tile| self.is_in_the_way(self.occupants.get(tile)))
        {
            return;
        }
        // Its hit points stay spent, so any hit kills it again, and counts again.
        self.actors[slot] =
            Actor { shootable: true, ambusher: true, alerted: false, direction: None, ..actor };
        self.enter(slot, Sequence::Stand);
    }
}
