//! Creatures hunting the party. Those on other levels wait.

use std::collections::{BTreeMap, VecDeque};

use super::{Crawl, Event};
use crate::{Cell, Creature, Facing, Level, Pit, Place, Pos};

/// A creature notices a party this many steps away.
const NOTICE: u8 = 4;
/// A hunter gives up past this many steps.
const PURSUIT: u8 = 12;
/// Ticks that a turn on the spot takes.
const TURN_TICKS: u8 = 2;

/// The steps from the party to each cell near it, for walkers or for flyers.
type Trail = BTreeMap<Pos, u8>;

fn can_enter(level: &Level, pos: Pos, flies: bool) -> bool {
    match level.cell(pos) {
        Cell::Pit(Pit { open: true, .. }) => flies,
        Cell::Teleporter(teleporter) => !(teleporter.open && teleporter.visible),
        Cell::Stairs(_) | Cell::Exit => false,
        cell => cell.wall().is_none() && !level.blocks(pos),
    }
}

fn trail(level: &Level, party: Pos, flies: bool) -> Trail {
    let mut trail = Trail::from([(party, 0)]);
    let mut queue = VecDeque::from([(party, 0)]);
    while let Some((pos, steps)) = queue.pop_front() {
        for next in Facing::ALL.map(|side| pos.step(side)) {
            if steps < PURSUIT && !trail.contains_key(&next) && can_enter(level, next, flies) {
                trail.insert(next, steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    trail
}

impl Crawl {
    pub(super) fn move_creatures(&mut self) {
        let Place { level, pos: party } = self.party.place;
        let positions = self.level().creatures.keys().copied();
        let near: Vec<_> = positions.filter(|pos| pos.distance(party) <= PURSUIT.into()).collect();
        let mut trails = [None, None];
        for pos in near {
            let Some(mut creature) = self.level_mut().creatures.remove(&pos) else { continue };
            let place = Place { level, pos };
            creature.rest = creature.rest.saturating_sub(1);
            let mut next = None;
            if creature.rest == 0 {
                let flies = creature.kind.nature().flies;
                let trail = trails[usize::from(flies)]
                    .get_or_insert_with(|| trail(self.level(), party, flies));
                next = self.act(place, &mut creature, trail);
            }
            match next {
                Some(next) => self.settle_creature(next, creature),
                None => drop(self.level_mut().creatures.insert(pos, creature)),
            }
        }
    }

    /// Lets a rested creature notice, turn, strike or step. Gives the cell that it steps to.
    fn act(&mut self, place: Place, creature: &mut Creature, trail: &Trail) -> Option<Place> {
        let nature = creature.kind.nature();
        creature.rest = nature.pace;
        if std::mem::take(&mut creature.striking) {
            self.events.push(Event::Lunged(creature.kind, place));
            if place.step(creature.facing) == self.party.place {
                self.hurt_party(nature.damage);
            }
            return None;
        }
        // Its own cell may be off the trail, as in a doorway that is shutting.
        let ways = [0, 1, 3, 2].map(|quarters| creature.facing.turned(quarters));
        let leads =
            ways.into_iter().filter_map(|way| Some((*trail.get(&place.pos.step(way))?, way)));
        let is_free = |way| !self.is_occupied(place.step(way));
        let best = leads.min_by_key(|&(steps, way)| (steps, !is_free(way)));
        let Some((steps, way)) = best.filter(|&(steps, _)| creature.hunting || steps < NOTICE)
        else {
            creature.hunting = false;
            return None;
        };
        let is_free = is_free(way);
        if !std::mem::replace(&mut creature.hunting, true) {
            self.events.push(Event::Noticed(creature.kind, place));
        } else if std::mem::replace(&mut creature.facing, way) != way {
            creature.rest = TURN_TICKS;
        } else if steps == 0 {
            (creature.striking, creature.rest) = (true, nature.wind_up);
        } else if is_free {
            return Some(place.step(way));
        }
        None
    }
}
