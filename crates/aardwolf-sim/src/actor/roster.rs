//! Where actors are kept, and the order in which they act.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Actor, ActorId};

/// A place for an actor. It keeps what its last holder left until it is given out again, because
/// the occupancy grid may still refer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot(u16);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roster {
    slots: Vec<Actor>,
    /// The slots in use, oldest actor first.
    order: Vec<Slot>,
    /// The last to be freed is the first to be used again.
    free: Vec<Slot>,
    created: u32,
}

/// A walk through the order that takes in the actors added on the way, and closes the gaps left
/// by those removed.
#[derive(Default)]
pub(crate) struct Round {
    visited: usize,
    kept: usize,
}

impl Roster {
    /// Puts an actor at the end of the order, unless there are more than a map has tiles.
    pub fn add(&mut self, actor: Actor) -> Option<Slot> {
        let slot = self.free.pop().or_else(|| {
            let slot = Slot(self.slots.len().try_into().ok()?);
            self.slots.push(actor);
            Some(slot)
        })?;
        self[slot] = Actor { id: ActorId(self.created), ..actor };
        self.created = self.created.wrapping_add(1);
        self.order.push(slot);
        Some(slot)
    }

    #[inline]
    pub fn order(&self) -> &[Slot] {
        &self.order
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Actor> {
        self.order.iter().map(|&slot| &self[slot])
    }

    /// The next actor of a round.
    #[inline]
    pub fn next(&mut self, round: &mut Round) -> Option<Slot> {
        let Some(&slot) = self.order.get(round.visited) else {
            self.order.truncate(round.kept);
            return None;
        };
        self.order[round.kept] = slot;
        round.visited += 1;
        round.kept += 1;
        Some(slot)
    }

    /// Removes the actor that the round is at.
    pub fn remove(&mut self, round: &mut Round) {
        round.kept -= 1;
        self.free.push(self.order[round.kept]);
    }

    pub fn has(&self, slot: Slot) -> bool {
        usize::from(slot.0) < self.slots.len()
    }

    /// Whether each slot is either in use or free, and holds a possible actor.
    pub fn is_sound(&self, is_possible: impl Fn(&Actor) -> bool) -> bool {
        let mut listed: Vec<_> = self.order.iter().chain(&self.free).map(|slot| slot.0).collect();
        listed.sort_unstable();
        listed.into_iter().map(usize::from).eq(0..self.slots.len())
            && self.slots.iter().all(is_possible)
    }
}

impl Index<Slot> for Roster {
    type Output = Actor;

    #[inline]
    fn index(&self, slot: Slot) -> &Actor {
        &self.slots[usize::from(slot.0)]
    }
}

impl IndexMut<Slot> for Roster {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Actor {
        &mut self.slots[usize::from(slot.0)]
    }
}
