//! Deciding each step's input.

use std::collections::{HashMap, HashSet};

use aardwolf_sim::{Event, Input, Tics, TilePos, World};

use super::{
    fight::{self, Manoeuvre},
    goal::{self, Briefing},
    route::{Route, Survey},
    steer::Hands,
};
use crate::dice::Dice;

const REPLAN_EVERY: Tics = Tics(35);
/// How long a manoeuvre is kept up before the next is chosen.
const COMMITMENT: Tics = Tics(16);
/// Coming back to a tile after this long counts as getting somewhere.
const FRESH_AFTER: Tics = Tics(40 * Tics::PER_SECOND);
/// How long it tries to take an item or push a wall that it has reached.
const PERSISTENCE: Tics = Tics(50);

/// The state of mind of a player.
#[derive(Clone)]
pub struct Pilot {
    hands: Hands,
    route: Route,
    planned_at: Option<(Tics, TilePos)>,
    manoeuvre: Option<(Manoeuvre, Tics)>,
    /// Items that it could not take and walls that would not move.
    given_up: HashSet<TilePos>,
    trying: Option<(TilePos, Tics)>,
    last_visits: HashMap<TilePos, Tics>,
    progressed_at: Tics,
    /// How far it goes out of its way for supplies, in percent of the usual.
    greed: u32,
    whim: Dice,
}

impl Default for Pilot {
    fn default() -> Self {
        Self {
            hands: Hands::default(),
            route: Route::default(),
            planned_at: None,
            manoeuvre: None,
            given_up: HashSet::new(),
            trying: None,
            last_visits: HashMap::new(),
            progressed_at: Tics(0),
            greed: 100,
            whim: Dice::default(),
        }
    }
}

impl Pilot {
    /// Makes it play differently from here on.
    pub fn change_mood(&mut self, seed: u32) {
        self.whim = Dice(seed);
        self.greed = 60 + self.whim.below(300);
        self.manoeuvre = None;
    }

    /// For how long it has achieved nothing.
    pub fn stalled_for(&self, world: &World) -> Tics {
        let stalled = Tics(world.time().0 - self.progressed_at.0);
        if world.victory_time().is_some() { Tics(0) } else { stalled }
    }

    /// What it is after, for a message.
    pub fn describe_goal(&self) -> String {
        match self.route.tiles.last() {
            Some(tile) => format!("heading for {},{}", tile.x, tile.y),
            None => "with no way to an exit, key or boss".to_owned(),
        }
    }

    pub fn decide(&mut self, world: &World, briefing: &Briefing) -> Input {
        self.note_progress(world);
        self.plan(world, briefing);
        let manoeuvre = self.choose_manoeuvre(world);
        if manoeuvre == Manoeuvre::PressOn {
            self.give_up_on_futile_errand(world);
        }
        manoeuvre.input(world, &self.route, &mut self.hands)
    }

    fn note_progress(&mut self, world: &World) {
        let now = world.time();
        let last_visit = self.last_visits.insert(world.player().tile, now);
        let is_feat = |event: &Event| match event {
            Event::Took(_) | Event::Killed(_) | Event::SecretFound => true,
            // A long fight is progress as long as the shots cost something.
            Event::Attacked(_) => world.status().ammo > 0,
            _ => false,
        };
        if last_visit.is_none_or(|then| then + FRESH_AFTER < now)
            || world.events().iter().any(is_feat)
        {
            self.progressed_at = now;
        }
    }

    fn plan(&mut self, world: &World, briefing: &Briefing) {
        let (now, here) = (world.time(), world.player().tile);
        let took = world.events().iter().any(|event| matches!(event, Event::Took(_)));
        let is_current = |(then, there)| there == here && now < then + REPLAN_EVERY;
        if took || !self.planned_at.is_some_and(is_current) {
            let survey = Survey::new(world, &self.given_up);
            self.route = goal::choose(world, briefing, &survey, &self.given_up, self.greed);
            self.planned_at = Some((now, here));
        }
    }

    fn choose_manoeuvre(&mut self, world: &World) -> Manoeuvre {
        let now = world.time();
        if let Some((manoeuvre, until)) = self.manoeuvre
            && now < until
        {
            return manoeuvre;
        }
        if !fight::is_on(world) {
            return Manoeuvre::PressOn;
        }
        let impatience = self.stalled_for(world).seconds();
        let scores = Manoeuvre::ALL.map(|manoeuvre| {
            let score = manoeuvre.try_out(world, &self.route, self.hands, impatience);
            (score + self.whim.below(4) as i32, manoeuvre)
        });
        let best = scores.into_iter().max_by_key(|&(score, _)| score).map(|(_, best)| best);
        let best = best.unwrap_or(Manoeuvre::PressOn);
        self.manoeuvre = Some((best, now + COMMITMENT));
        best
    }

    fn give_up_on_futile_errand(&mut self, world: &World) {
        let now = world.time();
        match (self.route.errand_at_hand(world), self.trying) {
            (Some(tile), Some((tried, since))) if tile == tried => {
                if now > since + PERSISTENCE {
                    self.given_up.insert(tile);
                    self.planned_at = None;
                }
            }
            (errand, _) => self.trying = errand.map(|tile| (tile, now)),
        }
    }
}
