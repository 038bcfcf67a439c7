//! Walking from the middle of one tile to the middle of the next.

use aardwolf_data::Enemy;

use super::{Actor, Class, Sequence, Slot, direction::Choice};
use crate::{Point, Rules, TILE, World};

/// More tiles than any speed covers in a step. A ghost gains a little at each door that it
/// jumps, and could otherwise go back and forth between two for ever.
const MOST_TILES: usize = 64;
/// The damage of a ghost's touch, for each tic.
const CHILL: i32 = 2;

/// What, besides distance, ends a walk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gait {
    /// Waiting for a door to open.
    Patient,
    /// Attacking a player who is in reach.
    Pouncing,
    /// Nothing.
    Heedless,
}

impl World {
    /// Walks for one step, choosing by `opening` if it has no direction, and by `arrival` on
    /// reaching each tile.
    pub(super) fn walk(&mut self, slot: Slot, gait: Gait, opening: Choice, arrival: Choice) {
        if self.actors[slot].direction.is_none() && !self.choose_direction(slot, opening) {
            return;
        }
        let mut budget = self.actors[slot].speed * self.tics();
        for _ in 0..MOST_TILES {
            if budget == 0 || self.is_held_up(slot, gait, budget) {
                return;
            }
            let Some(left) = self.spend(slot, budget) else { return };
            budget = left;
            if !self.choose_direction(slot, arrival) {
                return;
            }
        }
    }

    fn is_held_up(&mut self, slot: Slot, gait: Gait, budget: i32) -> bool {
        let Actor { remaining, position, .. } = self.actors[slot];
        match gait {
            Gait::Patient if remaining < 0 => {
                let is_open = self.open_door(!remaining as u16);
                if is_open {
                    self.actors[slot].remaining = TILE;
                }
                !is_open
            }
            Gait::Pouncing if position.reach(self.player.position) - budget <= TILE => {
                self.enter(slot, Sequence::Attack);
                true
            }
            _ => false,
        }
    }

    /// Moves toward the actor's tile. If it arrives, gives what is left of the budget.
    pub(super) fn spend(&mut self, slot: Slot, budget: i32) -> Option<i32> {
        let actor = &mut self.actors[slot];
        if budget < actor.remaining {
            self.advance(slot, budget);
            return None;
        }
        actor.position = actor.tile.centre();
        Some(budget.saturating_sub(actor.remaining))
    }

    /// Moves along each axis of the actor's direction, unless that would crowd the player.
    pub(super) fn advance(&mut self, slot: Slot, distance: i32) {
        let actor = &mut self.actors[slot];
        let Some((east, south)) = actor.direction.map(|direction| direction.step()) else { return };
        let to = actor.position + Point::new(east * distance, south * distance);
        if !self.areas.is_connected(actor.area) || to.reach(self.player.position) > TILE {
            actor.position = to;
            actor.remaining = actor.remaining.saturating_sub(distance);
        } else if matches!(actor.class, Class::Enemy(Enemy::Ghost | Enemy::Spectre)) {
            self.chill_player(slot);
        }
    }

    fn chill_player(&mut self, ghost: Slot) {
        let keeps_pace = self.rules.flames_and_ghosts_keep_demo_pace();
        let pace = if keeps_pace { Rules::DOS_DEMO } else { self.rules }.tics().0;
        if !keeps_pace || self.time.0.is_multiple_of(pace) {
            self.hurt_player(CHILL * pace as i32, Some(ghost));
        }
    }
}
