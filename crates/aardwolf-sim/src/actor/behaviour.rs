//! What actors do on every update.

use super::{Sequence, Slot, direction::Choice, step::Behaviour, update::Fate, walk::Gait};
use crate::{TILE, World};

/// A skirmisher backs away from a player who is nearer than this many tiles.
const SKIRMISH_RANGE: i32 = 4;
const HERO_RUN_SPEED: i32 = 2048;
const HERO_LEAP_SPEED: i32 = 680;

impl World {
    pub(super) fn behave(&mut self, slot: Slot, behaviour: Behaviour) -> Fate {
        match behaviour {
            Behaviour::Watch => {
                self.watch(slot);
            }
            Behaviour::Patrol if self.watch(slot) => {}
            Behaviour::Patrol => self.walk(slot, Gait::Patient, Choice::Route, Choice::Route),
            Behaviour::Gunner => self.hunt(slot),
            Behaviour::Skirmisher => self.skirmish(slot),
            Behaviour::Drifter => {
                if self.attack_or_approach(slot, 2 * self.tics()).is_some() {
                    self.walk(slot, Gait::Heedless, Choice::Dodge, Choice::Dodge);
                }
            }
            Behaviour::Hound => self.walk(slot, Gait::Pouncing, Choice::Dodge, Choice::Dodge),
            Behaviour::Haunt => self.walk(slot, Gait::Heedless, Choice::Pursue, Choice::Pursue),
            Behaviour::HeroRun => self.run_as_hero(slot),
            Behaviour::HeroLeap => self.advance(slot, HERO_LEAP_SPEED * self.tics()),
            Behaviour::Fly => return self.fly(slot, self.actors[slot].speed * self.tics()),
            Behaviour::Waft => return self.waft(slot),
        }
        Fate::Stays
    }

    fn hunt(&mut self, slot: Slot) {
        if self.victory.is_some() {
            return;
        }
        let chance = match self.tiles_from_player(slot) {
            0 => 256,
            1 if self.actors[slot].remaining < TILE / 4 => 256,
            tiles => 16 * self.tics() / tiles,
        };
        if let Some(choice) = self.attack_or_approach(slot, chance) {
            self.walk(slot, Gait::Patient, choice, choice);
        }
    }

    fn skirmish(&mut self, slot: Slot) {
        let is_near = self.tiles_from_player(slot) < SKIRMISH_RANGE;
        if let Some(choice) = self.attack_or_approach(slot, 8 * self.tics()) {
            self.walk(slot, Gait::Patient, choice, if is_near { Choice::Retreat } else { choice });
        }
    }

    /// With a clear line, attacks `chance` times in 256. Failing that, says how to come nearer.
    fn attack_or_approach(&mut self, slot: Slot, chance: i32) -> Option<Choice> {
        if !self.has_line_to_player(self.actors[slot].position) {
            Some(Choice::Pursue)
        } else if self.dice.roll() < chance {
            self.enter(slot, Sequence::Attack);
            None
        } else {
            Some(Choice::Dodge)
        }
    }

    fn run_as_hero(&mut self, slot: Slot) {
        let mut budget = HERO_RUN_SPEED * self.tics();
        while budget != 0 {
            let Some(left) = self.spend(slot, budget) else { return };
            budget = left;
            self.choose_direction(slot, Choice::Route);
            let runner = &mut self.actors[slot];
            runner.counter = runner.counter.saturating_sub(1);
            if runner.counter == 0 {
                self.enter(slot, Sequence::Leap);
                return;
            }
        }
    }
}
