//! Taking, dropping and using items.

use super::{Crawl, Event, Party, Reach};
use crate::{Item, Lying, Ornament, Place, Quarter, model::Site};

impl Crawl {
    /// Takes what is in sight and in reach, or else what lies behind in the party's own cell.
    pub(super) fn take_nearest(&mut self) {
        let Party { place, facing, .. } = self.party;
        let in_sight = Reach::ALL.map(|reach| reach.spot(&self.party));
        let behind = [true, false].map(|right| (place, Quarter::new(facing, false, right)));
        self.take_within(&[&in_sight[..], &behind].concat());
    }

    /// Takes the top item of the first of `spots` that has one.
    pub(super) fn take_within(&mut self, spots: &[(Place, Quarter)]) {
        let found =
            spots.iter().filter(|spot| self.can_reach(spot.0)).find_map(|&(place, quarter)| {
                let items = &self.level().on_floor(place.pos)?.items;
                Some((place, items.iter().rposition(|lying| lying.quarter == quarter)?))
            });
        match found {
            Some((place, index)) => self.take(place.level, (place.pos, None), index),
            None => self.events.push(Event::NoEffect),
        }
    }

    pub(super) fn take(&mut self, level: u8, site: Site, index: usize) {
        let items = &mut self.dungeon.level_mut(level).fixture_mut(site).items;
        let has_room = self.party.stow(items[index].item);
        self.events.push(if has_room {
            Event::Took(items.remove(index).item)
        } else {
            Event::NoRoom
        });
    }

    pub(super) fn drop_held(&mut self) {
        let holder = self.site_ahead().filter(|site| {
            let fixture = &self.level().fixtures[site];
            match fixture.ornament {
                Some(Ornament::Alcove) => true,
                Some(Ornament::Sconce) => {
                    fixture.items.is_empty() && self.party.held() == Some(Item::Torch)
                }
                _ => false,
            }
        });
        let Some(site) = holder else { return self.drop_at(Reach::ALL[0]) };
        if let Some(item) = self.release(Event::Dropped) {
            self.level_mut().fixture_mut(site).scatter(item);
        }
    }

    pub(super) fn drop_at(&mut self, reach: Reach) {
        let (place, quarter) = reach.spot(&self.party);
        if !self.can_reach(place) {
            self.events.push(Event::NoEffect);
        } else if let Some(item) = self.release(Event::Dropped) {
            self.settle_item(place, Lying { item, quarter });
        }
    }

    /// Lets go of the chosen item, and reports it as `event`.
    pub(super) fn release(&mut self, event: fn(Item) -> Event) -> Option<Item> {
        let item = self.party.take_held();
        self.events.push(item.map_or(Event::NoEffect, event));
        item
    }

    pub(super) fn apply(&mut self) {
        let party = &mut self.party;
        match party.held().map(|item| (item, item.healing())) {
            Some((Item::Torch, _)) if party.torch < Party::FULL_TORCH => {
                party.torch = Party::FULL_TORCH;
            }
            Some((_, Some(healing))) if party.health < Party::FULL_HEALTH => {
                party.health = (party.health + healing).min(Party::FULL_HEALTH);
            }
            _ => return self.events.push(Event::NoEffect),
        }
        self.release(Event::Applied);
    }

    fn can_reach(&self, place: Place) -> bool {
        place == self.party.place || self.dungeon.cell(place).wall().is_none()
    }
}
