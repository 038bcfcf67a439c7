//! Doors in motion: a quarter each tick.

use serde::{Deserialize, Serialize};

use super::{Crawl, Event};
use crate::{Cell, Door, Place, model::Signal};

const CRUSH_DAMAGE: u8 = 5;
/// Ticks for which a door waits after shutting on someone.
const RETRY: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Motion {
    opening: bool,
    wait: u8,
}

impl Crawl {
    /// Starts a door moving, or turns it round.
    pub(super) fn signal_door(&mut self, place: Place, door: Door, signal: Signal) {
        let moving = self.moving_doors.get(&place).map(|motion| motion.opening);
        let opening = signal.applied_to(moving.unwrap_or(door.shut == 0));
        let is_there = door.shut == if opening { 0 } else { Door::SHUT };
        if door.smashed || is_there {
            self.moving_doors.remove(&place);
        } else if moving != Some(opening) {
            self.moving_doors.insert(place, Motion { opening, wait: 0 });
            let event = if opening { Event::DoorOpening } else { Event::DoorShutting };
            self.events.push(event(place));
        }
    }

    pub(super) fn move_doors(&mut self) {
        for (place, mut motion) in std::mem::take(&mut self.moving_doors) {
            let Cell::Door(mut door) = self.dungeon.cell(place) else { continue };
            if motion.wait > 0 {
                motion.wait -= 1;
            } else if motion.opening {
                door.shut = door.shut.saturating_sub(1);
            } else if self.party.place == place && door.shut > 0 {
                (door.shut, motion.wait) = (0, RETRY);
                self.hurt_party(CRUSH_DAMAGE);
            } else if self.is_occupied(place) && door.shut > 1 {
                (door.shut, motion.wait) = (door.shut - 1, RETRY);
                self.wound(place, CRUSH_DAMAGE);
            } else {
                door.shut = (door.shut + 1).min(Door::SHUT);
            }
            self.dungeon.level_mut(place.level).set_cell(place.pos, Cell::Door(door));
            if !door.smashed && door.shut != if motion.opening { 0 } else { Door::SHUT } {
                self.moving_doors.insert(place, motion);
            }
        }
    }
}
