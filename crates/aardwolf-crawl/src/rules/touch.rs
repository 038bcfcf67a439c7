//! Working the door or wall ahead.

use super::{Crawl, Event, Party};
use crate::{
    Cell, Door, DoorStyle, Ornament, Place, TrickWall,
    model::{Signal, Site, Trigger},
};

impl Crawl {
    /// Works what is ahead, or does `otherwise` if there is nothing to work.
    pub(super) fn touch_or(&mut self, otherwise: fn(&mut Self)) {
        let ahead = self.party.ahead();
        let events_before = self.events.len();
        match self.dungeon.cell(ahead) {
            Cell::Door(door) if door.button && !door.smashed => self.press_door(ahead, door),
            Cell::TrickWall(TrickWall { yields: true, open: false, .. }) => {
                self.signal_cell(ahead, Signal::Set);
            }
            _ => self.touch_wall(),
        }
        if self.events.len() == events_before {
            otherwise(self);
        }
    }

    fn press_door(&mut self, place: Place, mut door: Door) {
        if let Some(key) = door.lock.take() {
            if self.party.slot_of(key).is_none() {
                return self.events.push(Event::Locked(key));
            }
            // A Wolfenstein key opens every door of its kind, so the party keeps it.
            if !matches!(door.style, DoorStyle::Wolfenstein(_)) {
                self.party.give_up(key);
            }
            self.level_mut().set_cell(place.pos, Cell::Door(door));
            self.events.push(Event::Unlocked(key));
        }
        self.events.push(Event::Clicked(place));
        self.signal_door(place, door, Signal::Toggle);
    }

    /// The face of the wall ahead, if there is one with a fixture.
    pub(super) fn site_ahead(&self) -> Option<Site> {
        let (pos, face) = (self.party.ahead().pos, self.party.facing.reversed());
        self.level().cell(pos).wall()?;
        self.level().on_wall(pos, face).map(|_| (pos, Some(face)))
    }

    fn touch_wall(&mut self) {
        let Some(site) = self.site_ahead() else { return };
        let place = self.party.ahead();
        let fixture = self.dungeon.level_mut(place.level).fixture_mut(site);
        self.events.extend(fixture.text().map(|text| Event::Read(text.to_owned())));
        match fixture.ornament {
            Some(Ornament::Lever | Ornament::Button | Ornament::LooseBrick) => {
                fixture.thrown.toggle();
                self.events.push(Event::Clicked(place));
            }
            Some(Ornament::Fountain) => {
                self.party.health = Party::FULL_HEALTH;
                self.events.push(Event::Drank);
            }
            Some(Ornament::Alcove | Ornament::Sconce)
                if let Some(top) = fixture.items.len().checked_sub(1) =>
            {
                self.take(place.level, site, top);
            }
            _ => {}
        }
        self.touch_sensors(place, site);
    }

    fn touch_sensors(&mut self, place: Place, site: Site) {
        // One item serves all of a lock's sensors.
        let (mut given, mut lacked) = (None, None);
        let mut fired = false;
        self.run_sensors(place.level, site, |Self { party, .. }, sensor| {
            let holds = match sensor.trigger {
                Trigger::Touch => true,
                Trigger::TouchCarrying(None) => party.held().is_some(),
                Trigger::TouchCarrying(Some(item)) => party.slot_of(item).is_some(),
                Trigger::Lock(item) => {
                    if given.is_none() && party.give_up(item) {
                        given = Some(item);
                    }
                    lacked = Some(item);
                    given == Some(item)
                }
                _ => return false,
            };
            sensor.met = holds != sensor.invert;
            fired |= sensor.met;
            sensor.met
        });
        match (given, lacked) {
            (Some(item), _) => {
                self.level_mut().fixture_mut(site).thrown = true;
                self.events.push(Event::Unlocked(item));
            }
            (None, Some(item)) => self.events.push(Event::Locked(item)),
            _ if fired && !self.events.contains(&Event::Clicked(place)) => {
                self.events.push(Event::Clicked(place));
            }
            _ => {}
        }
    }
}
