//! The rules: a [`Crawl`] and the step that moves it on.

mod doors;
mod event;
mod fight;
mod hands;
mod hunt;
mod input;
mod party;
mod sight;
mod touch;
mod travel;
mod wiring;

use std::{collections::BTreeMap, time::Duration};

use aardwolf_data::stored::at_most;
pub use event::{Event, Outcome};
pub use fight::Missile;
pub use input::{Input, Move, Reach};
pub use party::Party;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Dungeon, Level, Place};

/// A dungeon being explored. It holds the dungeon itself, so a stored crawl needs no other file.
/// Deserialising refuses one that does not hang together. That check is in the [`Deserialize`]
/// trait, not in the inherent function of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Crawl {
    dungeon: Dungeon,
    party: Party,
    ticks: u32,
    outcome: Option<Outcome>,
    missiles: Vec<Missile>,
    moving_doors: BTreeMap<Place, doors::Motion>,
    messages: Vec<wiring::Message>,
    /// For each level, for each cell, whether it is on the automap.
    #[serde(deserialize_with = "at_most::<{ Dungeon::MOST_LEVELS }, _, _>")]
    seen: Vec<Vec<bool>>,
    #[serde(skip)]
    events: Vec<Event>,
}

impl Crawl {
    /// How long a tick lasts when no command ends it early.
    pub const TICK: Duration = Duration::from_millis(200);

    /// Puts a party with a lit torch at the start of `dungeon`.
    pub fn new(dungeon: Dungeon) -> Self {
        let (place, facing) = dungeon.start;
        let unseen = |level: &Level| vec![false; level.area()];
        let mut crawl = Self {
            seen: dungeon.levels.iter().map(unseen).collect(),
            dungeon,
            party: Party::new(place, facing),
            ticks: 0,
            outcome: None,
            missiles: Vec::new(),
            moving_doors: BTreeMap::new(),
            messages: Vec::new(),
            events: Vec::new(),
        };
        crawl.level_mut().creatures.remove(&place.pos);
        crawl.prime_sensors();
        crawl.look_around();
        crawl.events.clear();
        crawl
    }

    /// Carries out one command and the tick that follows it, and tells what happened.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        if let Input::Choose(slot) = input {
            self.party.chosen = slot.min(Party::SLOTS - 1);
            return Vec::new();
        }
        self.level_mut().creatures.values_mut().for_each(|creature| creature.flinching = false);
        self.fly_missiles();
        match input {
            Input::Wait | Input::Choose(_) => {}
            Input::Move(arrow) => self.walk(arrow),
            Input::Use => self.touch_or(Self::take_nearest),
            Input::Touch => self.touch_or(|crawl| crawl.events.push(Event::NoEffect)),
            Input::Take(reach) => self.take_within(&[reach.spot(&self.party)]),
            Input::Drop => self.drop_held(),
            Input::DropAt(reach) => self.drop_at(reach),
            Input::Strike => self.strike(),
            Input::Throw => self.throw(),
            Input::Apply => self.apply(),
        }
        self.tick();
        std::mem::take(&mut self.events)
    }

    fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.move_creatures();
        self.test_sensors();
        self.deliver_messages();
        self.move_doors();
        self.party.arm_rest = self.party.arm_rest.saturating_sub(1);
        // A torch is spared where it adds nothing.
        if self.party.torch > 0 && self.level().light < Level::FULL_LIGHT {
            self.party.torch -= 1;
            self.events.extend((self.party.torch == 0).then_some(Event::TorchOut));
        }
        self.look_around();
    }

    /// The dungeon as it now stands.
    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    /// The level that the party is on.
    pub fn level(&self) -> &Level {
        self.dungeon.level(self.party.place.level)
    }

    /// The party.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// The items in flight.
    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    /// The ticks played so far.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The level's own light and the torch's together, up to [`Level::FULL_LIGHT`].
    pub fn light(&self) -> u8 {
        self.level().light.saturating_add(self.party.torch_light()).min(Level::FULL_LIGHT)
    }

    fn level_mut(&mut self) -> &mut Level {
        self.dungeon.level_mut(self.party.place.level)
    }

    fn hurt_party(&mut self, damage: u8) {
        self.party.health = self.party.health.saturating_sub(damage);
        self.events.push(Event::Hurt(damage));
        if self.party.health == 0 {
            self.end(Outcome::Died);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        if self.outcome.is_none() {
            self.outcome = Some(outcome);
            self.events.push(Event::Ended(outcome));
        }
    }

    fn hangs_together(&self) -> bool {
        let levels = &self.dungeon.levels;
        let missiles = self.missiles.iter().map(|missile| &missile.place);
        let mut places = missiles.chain(self.moving_doors.keys()).chain([&self.party.place]);
        places.all(|&place| self.dungeon.contains(place))
            && self.messages.iter().all(|message| usize::from(message.level) < levels.len())
            && self.seen.iter().map(Vec::len).eq(levels.iter().map(Level::area))
            && self.party.chosen < Party::SLOTS
            && self.party.health <= Party::FULL_HEALTH
            && self.party.torch <= Party::FULL_TORCH
    }
}

impl Serialize for Crawl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Crawl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Some(Self::deserialize(deserializer)?)
            .filter(Self::hangs_together)
            .ok_or_else(|| D::Error::custom("the crawl does not fit its dungeon"))
    }
}
