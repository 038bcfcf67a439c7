//! Choosing the next tile to walk to.

use aardwolf_data::Compass::{self, *};

use super::{Actor, Slot};
use crate::{Mark, TILE, World, occupancy::Occupant};

/// A way of choosing a direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// Straight on, or as an arrow says.
    Route,
    /// Toward the player.
    Pursue,
    /// Toward the player, zigzagging.
    Dodge,
    /// Away from the player.
    Retreat,
}

fn reverse(direction: Compass) -> Compass {
    Compass::from_eighths(direction as usize + 4)
}

impl World {
    /// Sets the actor off for a neighbouring tile, or leaves it with no direction.
    pub(super) fn choose_direction(&mut self, slot: Slot, choice: Choice) -> bool {
        let found = match choice {
            Choice::Route => self.follow_route(slot),
            Choice::Pursue => self.pursue(slot),
            Choice::Dodge => self.dodge(slot),
            Choice::Retreat => self.retreat(slot),
        };
        if !found {
            self.actors[slot].direction = None;
        }
        found
    }

    fn follow_route(&mut self, slot: Slot) -> bool {
        let actor = &mut self.actors[slot];
        actor.remaining = TILE;
        let direction = match self.marks.get(actor.tile) {
            Mark::Arrow(direction) => Some(direction),
            _ => actor.direction,
        };
        self.try_any(slot, direction, None)
    }

    fn pursue(&mut self, slot: Slot) -> bool {
        let Actor { tile, direction: held, .. } = self.actors[slot];
        let back = held.map(reverse);
        let (east, south) = tile.way_to(self.player.tile);
        let across = (east != 0).then_some(if east > 0 { East } else { West });
        let along = (south != 0).then_some(if south > 0 { South } else { North });
        let best = if south.abs() > east.abs() { [along, across] } else { [across, along] };
        self.try_any(slot, best.into_iter().flatten().chain(held), back)
            || self.search(slot, back)
            || self.try_any(slot, back, None)
    }

    fn dodge(&mut self, slot: Slot) -> bool {
        let actor = &mut self.actors[slot];
        let may_reverse = std::mem::take(&mut actor.may_reverse);
        let back = actor.direction.filter(|_| !may_reverse).map(reverse);
        let (east, south) = actor.tile.way_to(self.player.tile);
        let (diagonal, across, along) = match (east > 0, south > 0) {
            (true, true) => (SouthEast, East, South),
            (true, false) => (NorthEast, East, North),
            (false, true) => (SouthWest, West, South),
            (false, false) => (NorthWest, West, North),
        };
        let swapped = (east.abs() > south.abs()) != (self.dice.roll() < 128);
        let (first, second) = if swapped { (along, across) } else { (across, along) };
        self.try_any(slot, [diagonal, first, second, reverse(first), reverse(second)], back)
            || self.try_any(slot, back, None)
    }

    fn retreat(&mut self, slot: Slot) -> bool {
        let (east, south) = self.actors[slot].tile.way_to(self.player.tile);
        let across = if east < 0 { East } else { West };
        let along = if south < 0 { South } else { North };
        let best = if south.abs() > east.abs() { [along, across] } else { [across, along] };
        self.try_any(slot, best, None) || self.search(slot, None)
    }

    /// The last resort. The original's search covers only these three of the eight directions.
    fn search(&mut self, slot: Slot, except: Option<Compass>) -> bool {
        let upward = self.dice.roll() > 128;
        let order = if upward { [North, NorthWest, West] } else { [West, NorthWest, North] };
        self.try_any(slot, order, except)
    }

    fn try_any(
        &mut self,
        slot: Slot,
        directions: impl IntoIterator<Item = Compass>,
        except: Option<Compass>,
    ) -> bool {
        directions.into_iter().any(|way| Some(way) != except && self.try_direction(slot, way))
    }

    fn try_direction(&mut self, slot: Slot, direction: Compass) -> bool {
        let Actor { tile: from, class, mut area, .. } = self.actors[slot];
        let (east, south) = direction.step();
        let tile = from.toward(direction);
        let is_blocked = |tile| self.is_in_the_way(self.occupants.get(tile));
        let is_diagonal = east != 0 && south != 0;
        if is_diagonal && (is_blocked(from.offset(east, 0)) || is_blocked(from.offset(0, south))) {
            return false;
        }
        let remaining = match self.occupants.get(tile) {
            // In a doorway the actor keeps the area that it came from.
            Occupant::Door(number) if !is_diagonal && class.kind().opens_doors => {
                self.open_door(number);
                !i32::from(number)
            }
            _ if is_blocked(tile) => return false,
            _ => {
                area = self.ground.get(tile).area();
                TILE
            }
        };
        let actor = &mut self.actors[slot];
        *actor = Actor { direction: Some(direction), tile, area, remaining, ..*actor };
        true
    }
}
