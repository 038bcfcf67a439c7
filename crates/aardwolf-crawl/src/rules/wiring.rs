//! Sensors noticing things, and their signals arriving.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Crawl, Event, Outcome};
use crate::{
    Cell, Facing, Fixture, Ornament, Place, Pos,
    model::{Effect, Sensor, Signal, Site, Target, Trigger},
};

/// A signal on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Message {
    pub level: u8,
    target: Target,
    signal: Signal,
    /// Ticks yet to wait.
    delay: u8,
}

impl Crawl {
    /// Takes note of how things stand at the start, which is no change. Only a sensor that holds
    /// something open acts on it.
    pub(super) fn prime_sensors(&mut self) {
        self.poll(|sensor| {
            let holds = sensor.effect == Effect::Hold;
            // A gate has yet to hear its inputs, so it is left for the first tick to judge.
            sensor.met &= !(holds && matches!(sensor.trigger, Trigger::Gate { .. }));
            holds && sensor.met
        });
        for message in std::mem::take(&mut self.messages) {
            match message {
                Message { level, target: Target::Face(pos, face), signal, delay: 0 } => {
                    self.signal_face(level, pos, face, signal);
                }
                _ => self.messages.push(message),
            }
        }
    }

    pub(super) fn test_sensors(&mut self) {
        self.poll(|sensor| sensor.effect == Effect::Hold || sensor.met);
    }

    /// Fires each sensor whose condition has changed, if `fires` agrees.
    fn poll(&mut self, fires: fn(&mut Sensor) -> bool) {
        for level in 0..self.dungeon.levels.len() as u8 {
            let fixtures = self.dungeon.level(level).fixtures.iter();
            let wired = fixtures.filter(|(_, fixture)| {
                !fixture.sensors.is_empty() || fixture.ornament == Some(Ornament::Plate)
            });
            for site in wired.map(|(&site, _)| site).collect::<Vec<_>>() {
                let place = Place { level, pos: site.0 };
                self.press_plate(place, site);
                self.run_sensors(level, site, |crawl, sensor| {
                    let holds = crawl.condition(place, site, sensor.trigger);
                    let met = holds.is_some_and(|holds| holds != sensor.invert);
                    std::mem::replace(&mut sensor.met, met) != met && fires(sensor)
                });
            }
        }
    }

    fn press_plate(&mut self, place: Place, site: Site) {
        let pressed = self.condition(place, site, Trigger::Weight) == Some(true);
        let fixture = self.dungeon.level_mut(place.level).fixture_mut(site);
        if fixture.ornament == Some(Ornament::Plate) && fixture.thrown != pressed {
            fixture.thrown = pressed;
            self.events.push(Event::Clicked(place));
        }
    }

    /// Sends the signal of each sensor at `site` for which `fires` says so, in order.
    pub(super) fn run_sensors(
        &mut self,
        level: u8,
        site: Site,
        mut fires: impl FnMut(&mut Self, &mut Sensor) -> bool,
    ) {
        let mut sensors =
            std::mem::take(&mut self.dungeon.level_mut(level).fixture_mut(site).sensors);
        sensors.retain_mut(|sensor| {
            if !fires(self, sensor) {
                return true;
            }
            let signal = match sensor.effect {
                Effect::Send(signal) => signal,
                Effect::Hold if sensor.met => Signal::Set,
                Effect::Hold => Signal::Clear,
            };
            let Sensor { target, delay, .. } = *sensor;
            self.messages.push(Message { level, target, signal, delay });
            !sensor.once
        });
        self.dungeon.level_mut(level).fixture_mut(site).sensors = sensors;
    }

    /// Whether a trigger's condition holds. `None` for those that wait for a touch.
    fn condition(&self, place: Place, site: Site, trigger: Trigger) -> Option<bool> {
        let level = self.dungeon.level(place.level);
        let Fixture { thrown, items, .. } = level.fixtures.get(&site)?;
        let party = self.party.place == place;
        let creature = level.creature(place.pos).is_some_and(|c| !c.kind.nature().flies);
        Some(match trigger {
            Trigger::Touch | Trigger::TouchCarrying(_) | Trigger::Lock(_) => return None,
            Trigger::Thrown => *thrown,
            Trigger::Weight => party || creature || !items.is_empty(),
            Trigger::Walker => party || creature,
            Trigger::Party(facing) => party && facing.is_none_or(|way| way == self.party.facing),
            Trigger::PartyCarrying(item) => party && self.party.slot_of(item).is_some(),
            Trigger::Creature => creature,
            Trigger::Item(wanted) => items.iter().any(|l| wanted.is_none_or(|item| item == l.item)),
            Trigger::Gate { inputs, wanted } => inputs == wanted,
            Trigger::Counter(count) => count == 0,
        })
    }

    pub(super) fn deliver_messages(&mut self) {
        // Of two messages for one cell and tick, the later wins. Counters hear every one.
        let mut for_cells = BTreeMap::new();
        for mut message in std::mem::take(&mut self.messages) {
            let Message { level, signal, .. } = message;
            match message.target {
                _ if message.delay > 0 => {
                    message.delay -= 1;
                    self.messages.push(message);
                }
                Target::Cell(pos) => drop(for_cells.insert(Place { level, pos }, signal)),
                Target::Face(pos, face) => self.signal_face(level, pos, face, signal),
                Target::Ending => self.end(Outcome::Escaped),
            }
        }
        for (place, signal) in for_cells {
            self.signal_cell(place, signal);
        }
    }

    fn signal_face(&mut self, level: u8, pos: Pos, face: Facing, signal: Signal) {
        self.signal_text(level, (pos, Some(face)), signal);
        let sites = (pos, None)..=(pos, Some(Facing::West));
        let fixtures = self.dungeon.level_mut(level).fixtures.range_mut(sites);
        for sensor in fixtures.flat_map(|(_, fixture)| &mut fixture.sensors) {
            match &mut sensor.trigger {
                Trigger::Gate { inputs, .. } => {
                    let on = signal.applied_to(*inputs >> face as u8 & 1 == 1);
                    *inputs = *inputs & !(1 << face as u8) | u8::from(on) << face as u8;
                }
                Trigger::Counter(0) => {}
                Trigger::Counter(count) if signal == Signal::Set => {
                    *count = count.saturating_add(1)
                }
                Trigger::Counter(count) => *count -= 1,
                _ => {}
            }
        }
    }

    fn signal_text(&mut self, level: u8, site: Site, signal: Signal) {
        if let Some(fixture) = self.dungeon.level_mut(level).fixtures.get_mut(&site) {
            fixture.text_hidden = !signal.applied_to(!fixture.text_hidden);
        }
    }

    pub(super) fn signal_cell(&mut self, place: Place, signal: Signal) {
        let mut cell = self.dungeon.cell(place);
        let is_trick_wall = matches!(cell, Cell::TrickWall(_));
        let open = match &mut cell {
            Cell::Door(door) => return self.signal_door(place, *door, signal),
            Cell::Pit(pit) => &mut pit.open,
            Cell::Teleporter(teleporter) => &mut teleporter.open,
            Cell::TrickWall(wall) => &mut wall.open,
            _ => return self.signal_text(place.level, (place.pos, None), signal),
        };
        let opens = signal.applied_to(*open);
        if std::mem::replace(open, opens) == opens {
            return;
        }
        if is_trick_wall && !opens && self.is_occupied(place) {
            let (level, target) = (place.level, Target::Cell(place.pos));
            return self.messages.push(Message { level, target, signal: Signal::Clear, delay: 0 });
        }
        self.dungeon.level_mut(place.level).set_cell(place.pos, cell);
        self.events.push(Event::Shifted(place));
        if opens && !is_trick_wall {
            self.settle_all(place);
        }
    }
}
