//! The figures shown after a floor, and after the last.

use std::{array, collections::BTreeMap};

use aardwolf_data::{Game, LevelId};
use serde::{Deserialize, Serialize};

use super::order;
use crate::{Outcome, World};

/// The clock stops at 99 minutes.
const MOST_SECONDS: u32 = 99 * 60;

/// How a floor went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Whether the figures are shown and paid for. A boss's floor or a secret one pays a flat sum.
    pub is_rated: bool,
    /// The time taken, at most 99 minutes.
    pub seconds: u16,
    /// The par time in seconds.
    pub par: Option<u16>,
    /// Kills, secrets and treasure.
    pub percents: [u16; 3],
    /// Whether the floor was left by its secret elevator.
    pub by_secret_exit: bool,
}

impl Tally {
    /// The bonus for each second under par.
    pub const PER_SECOND: u32 = 500;
    /// The bonus for each percentage of exactly 100.
    pub const PER_FULL_MARKS: u32 = 10_000;
    /// The whole bonus of a floor that is not rated.
    pub const FLAT: u32 = 15_000;

    pub(super) fn of(game: &Game, world: &World) -> Self {
        Self {
            is_rated: order::is_rated(world.family, world.level),
            seconds: world.time.seconds().min(MOST_SECONDS) as u16,
            par: game.levels.get(&world.level).and_then(|level| level.par),
            percents: world.counts.percents().map(|percent| percent.try_into().unwrap_or(u16::MAX)),
            by_secret_exit: world.outcome == Some(Outcome::SecretExit),
        }
    }

    /// What beating the par time pays on a rated floor.
    pub fn time_bonus(&self) -> u32 {
        Self::PER_SECOND * u32::from(self.par.unwrap_or(0).saturating_sub(self.seconds))
    }

    /// All that the floor pays.
    pub fn bonus(&self) -> u32 {
        if !self.is_rated {
            return Self::FLAT;
        }
        let full_marks = self.percents.iter().filter(|&&percent| percent == 100).count() as u32;
        self.time_bonus() + Self::PER_FULL_MARKS * full_marks
    }

    pub(super) fn rating(&self) -> Option<Rating> {
        self.is_rated.then_some(Rating { seconds: self.seconds, percents: self.percents })
    }
}

/// What the ending needs of a tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub seconds: u16,
    pub percents: [u16; 3],
}

/// How a game that is won went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// The time taken on rated floors.
    pub seconds: u32,
    /// Kills, secrets and treasure, averaged over the episode's rated floors, played or not.
    pub percents: [u16; 3],
}

impl Ending {
    pub(super) fn of(game: &Game, last: LevelId, ratings: &BTreeMap<LevelId, Rating>) -> Self {
        let counts = |&&level: &&LevelId| {
            order::share_episode(game.family, level, last) && order::is_rated(game.family, level)
        };
        let floors: Vec<_> = game.levels.keys().filter(counts).collect();
        let sum = |figure: &dyn Fn(&Rating) -> u16| -> u32 {
            floors.iter().filter_map(|level| ratings.get(level)).map(figure).map(u32::from).sum()
        };
        let mean =
            |which: usize| sum(&|rating| rating.percents[which]) / floors.len().max(1) as u32;
        Self {
            seconds: sum(&|rating| rating.seconds),
            percents: array::from_fn(|which| mean(which) as u16),
        }
    }

    /// The minutes and seconds shown: 99:99 from 100 minutes on.
    pub fn clock(&self) -> (u8, u8) {
        match self.seconds / 60 {
            100.. => (99, 99),
            minutes => (minutes as u8, (self.seconds % 60) as u8),
        }
    }

    /// The three character codes by which the registered game's contest checked a time.
    pub fn time_code(&self) -> [u8; 3] {
        let letter = |number: u8| ((number / 10) ^ (number % 10) ^ 10) + b'A';
        let (minutes, seconds) = self.clock();
        let (first, second) = (letter(minutes), letter(seconds));
        [first, second, (first ^ second) + b'A']
    }
}
