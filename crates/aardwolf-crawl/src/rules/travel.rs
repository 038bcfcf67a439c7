//! Walking, stairs, pits and teleporters.

use super::{Crawl, Event, Move, Outcome, Party};
use crate::{
    Cell, Creature, Facing, Fixture, Lying, Pit, Place, Stairs,
    model::{Traveller, Turn},
};

/// Ends a ring of teleporters.
const MOST_HOPS: usize = 1000;
const FALL_DAMAGE: u8 = 20;

/// Where pits and teleporters take something.
pub(super) struct Journey {
    /// `None` after a bottomless pit.
    pub place: Option<Place>,
    pub facing: Facing,
    falls: u8,
    shimmered: bool,
}

impl Crawl {
    pub(super) fn walk(&mut self, arrow: Move) {
        let Party { place, facing, .. } = self.party;
        if let (Cell::Stairs(stairs), Move::TurnLeft | Move::TurnRight | Move::Back) =
            (self.dungeon.cell(place), arrow)
            && stairs.to.is_some()
        {
            return self.climb(stairs);
        }
        let toward = match arrow {
            Move::TurnLeft => return self.party.facing = facing.turned(3),
            Move::TurnRight => return self.party.facing = facing.turned(1),
            Move::Forward => facing,
            Move::StepRight => facing.turned(1),
            Move::Back => facing.reversed(),
            Move::StepLeft => facing.turned(3),
        };
        let next = place.step(toward);
        if self.level().blocks(next.pos) || self.level().creature(next.pos).is_some() {
            return self.events.push(Event::Bumped);
        }
        self.events.push(Event::Stepped);
        self.party.place = next;
        match self.dungeon.cell(next) {
            Cell::Stairs(stairs) => self.climb(stairs),
            _ => self.settle_party(),
        }
    }

    fn climb(&mut self, stairs: Stairs) {
        let Some(to) = stairs.to else { return };
        self.party.place = to;
        if let Cell::Stairs(other_end) = self.dungeon.cell(to) {
            self.party.facing = other_end.exit;
        }
        self.events.push(Event::Climbed);
        self.settle_party();
    }

    /// Follows open pits and teleporters from `place` to their end.
    pub(super) fn journey(&self, place: Place, facing: Facing, traveller: Traveller) -> Journey {
        let flying = matches!(
            traveller,
            Traveller::Item { flying: true } | Traveller::Creature { flying: true }
        );
        let mut journey = Journey { place: Some(place), facing, falls: 0, shimmered: false };
        for _ in 0..MOST_HOPS {
            let Some(place) = journey.place else { break };
            match self.dungeon.cell(place) {
                Cell::Pit(Pit { open: true, imaginary: false, to, .. }) if !flying => {
                    journey.place = to;
                    journey.falls = journey.falls.saturating_add(1);
                }
                Cell::Teleporter(field) if field.open && field.scope.covers(traveller) => {
                    journey.place = Some(field.to);
                    journey.shimmered |= field.visible;
                    journey.facing = match field.turn {
                        Turn::By(quarters) => journey.facing.turned(quarters),
                        Turn::To(facing) => facing,
                    };
                    if field.to == place {
                        break;
                    }
                }
                _ => break,
            }
        }
        journey
    }

    fn settle_party(&mut self) {
        let journey = self.journey(self.party.place, self.party.facing, Traveller::Party);
        self.party.facing = journey.facing;
        self.events.extend(journey.shimmered.then_some(Event::Teleported));
        self.events.extend((journey.falls > 0).then_some(Event::Fell));
        let Some(place) = journey.place else { return self.hurt_party(Party::FULL_HEALTH) };
        self.party.place = place;
        if journey.falls > 0 {
            self.hurt_party(FALL_DAMAGE.saturating_mul(journey.falls));
        }
        // Whatever the party lands on is crushed, so that no cell is ever shared.
        self.wound(place, u8::MAX);
        let text = self.level().on_floor(place.pos).and_then(Fixture::text);
        self.events.extend(text.map(|text| Event::Read(text.to_owned())));
        if self.dungeon.cell(place) == Cell::Exit {
            self.end(Outcome::Escaped);
        }
    }

    /// Puts an item down, to lie wherever pits and teleporters take it.
    pub(super) fn settle_item(&mut self, place: Place, lying: Lying) {
        let journey = self.journey(place, Facing::North, Traveller::Item { flying: false });
        if let Some(Place { level, pos }) = journey.place {
            self.dungeon.level_mut(level).fixture_mut((pos, None)).items.push(lying);
        }
    }

    /// Puts a creature in a free cell. It stays there if its journey would end on someone else.
    pub(super) fn settle_creature(&mut self, place: Place, mut creature: Creature) {
        let traveller = Traveller::Creature { flying: creature.kind.nature().flies };
        let journey = self.journey(place, creature.facing, traveller);
        let end = journey.place.filter(|&end| !self.is_occupied(end)).unwrap_or(place);
        creature.facing = journey.facing;
        self.dungeon.level_mut(end.level).creatures.insert(end.pos, creature);
        if journey.place.is_none() {
            self.wound(end, u8::MAX);
        } else if journey.falls > 0 {
            self.wound(end, FALL_DAMAGE.saturating_mul(journey.falls));
        }
    }

    /// Lets a pit or teleporter that has just opened act on what is already there.
    pub(super) fn settle_all(&mut self, place: Place) {
        let level = self.dungeon.level_mut(place.level);
        let creature = level.creatures.remove(&place.pos);
        let floor = level.fixtures.get_mut(&(place.pos, None));
        for lying in floor.map_or_default(|floor| std::mem::take(&mut floor.items)) {
            self.settle_item(place, lying);
        }
        if let Some(creature) = creature {
            self.settle_creature(place, creature);
        }
        if self.party.place == place {
            self.settle_party();
        }
    }

    pub(super) fn is_occupied(&self, place: Place) -> bool {
        self.party.place == place || self.dungeon.level(place.level).creature(place.pos).is_some()
    }
}
