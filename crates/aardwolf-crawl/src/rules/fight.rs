//! Blows and thrown items.

use serde::{Deserialize, Serialize};

use super::{Crawl, Event};
use crate::{Cell, Door, DoorStyle, Facing, Item, Lying, Place, Quarter, model::Traveller};

/// Ticks from one blow to the next.
const BLOW_TICKS: u8 = 3;
/// Half cells that a thrown item flies: to the far side of the third cell ahead.
const RANGE: u8 = 6;

/// An item in flight. It crosses half a cell each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missile {
    /// What was thrown.
    pub item: Item,
    /// The cell that it is in.
    pub place: Place,
    /// The quarter that it is over.
    pub quarter: Quarter,
    heading: Facing,
    range: u8,
}

impl Crawl {
    pub(super) fn strike(&mut self) {
        if self.party.arm_rest > 0 {
            return;
        }
        self.party.arm_rest = BLOW_TICKS;
        self.events.push(Event::Struck);
        let (ahead, weapon) = (self.party.ahead(), self.party.weapon());
        let cell = self.dungeon.cell(ahead);
        match cell {
            Cell::Door(door) if door.flimsy && cell.blocks() && !self.is_occupied(ahead) => {
                if weapon == Some(Item::Hammer) {
                    let smashed = Door { smashed: true, shut: Door::SHUT, ..door };
                    self.level_mut().set_cell(ahead.pos, Cell::Door(smashed));
                    self.moving_doors.remove(&ahead);
                    self.events.push(Event::DoorSmashed(ahead));
                } else {
                    self.events.push(Event::DoorShook);
                }
            }
            _ => self.wound(ahead, weapon.and_then(Item::blow).unwrap_or(Item::BARE_BLOW)),
        }
    }

    /// Damages the creature at `place`, if there is one.
    pub(super) fn wound(&mut self, place: Place, damage: u8) {
        let creatures = &mut self.dungeon.level_mut(place.level).creatures;
        let Some(creature) = creatures.get_mut(&place.pos) else { return };
        creature.health = creature.health.saturating_sub(damage);
        (creature.flinching, creature.hunting) = (true, true);
        if creature.health > 0 {
            return self.events.push(Event::Wounded(creature.kind, place));
        }
        self.events.push(Event::Destroyed(creature.kind, place));
        let carried = std::mem::take(&mut creature.carries);
        creatures.remove(&place.pos);
        self.party.kills = self.party.kills.saturating_add(1);
        for (item, right) in carried.into_iter().zip([true, false].into_iter().cycle()) {
            let quarter = Quarter::new(self.party.facing, false, right);
            self.settle_item(place, Lying { item, quarter });
        }
    }

    pub(super) fn throw(&mut self) {
        if let Some(item) = self.release(Event::Threw) {
            let (place, heading) = (self.party.place, self.party.facing);
            let quarter = Quarter::new(heading, true, true);
            self.missiles.push(Missile { item, place, quarter, heading, range: RANGE });
        }
    }

    pub(super) fn fly_missiles(&mut self) {
        for mut missile in std::mem::take(&mut self.missiles) {
            if self.fly(&mut missile) {
                self.missiles.push(missile);
            } else {
                let Missile { item, place, quarter, .. } = missile;
                self.events.push(Event::Landed(place));
                self.settle_item(place, Lying { item, quarter });
            }
        }
    }

    /// Moves a missile on, and tells whether it still flies.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let Missile { item, place, quarter, heading, .. } = *missile;
        let (leaves, right) = (quarter.is_far(heading), quarter.is_right(heading));
        let next = if leaves { place.step(heading) } else { place };
        let between_bars = item.passes_bars()
            && matches!(self.dungeon.cell(next), Cell::Door(door) if door.style == DoorStyle::Portcullis);
        // Stairs stop it too, since nobody can stand on them to pick it up.
        let stopped = (self.dungeon.level(next.level).blocks(next.pos) && !between_bars)
            || matches!(self.dungeon.cell(next), Cell::Stairs(_));
        if missile.range == 0 || stopped {
            return false;
        }
        if leaves {
            let journey = self.journey(next, heading, Traveller::Item { flying: true });
            (missile.place, missile.heading) = (journey.place.unwrap_or(next), journey.facing);
        }
        missile.quarter = Quarter::new(missile.heading, !leaves, right);
        missile.range -= 1;
        let hits = self.dungeon.level(missile.place.level).creature(missile.place.pos).is_some();
        self.wound(missile.place, item.impact());
        !hits
    }
}
