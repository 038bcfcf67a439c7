//! How much of a floor has been found.

use serde::{Deserialize, Serialize};

/// How many of something the player has found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// So far. Enemies that come back to life can take it past `total`.
    pub found: u32,
    /// At the start of the floor.
    pub total: u32,
}

impl Count {
    /// Rounded down, and 0 on a floor that has none.
    pub fn percent(self) -> u32 {
        self.found.saturating_mul(100).checked_div(self.total).unwrap_or(0)
    }

    pub(crate) fn add_one(&mut self) {
        self.found = self.found.saturating_add(1);
    }
}

/// The three things that a floor's tally counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Enemies. Ghosts are in the total, though they cannot be killed.
    pub kills: Count,
    /// Pushwalls.
    pub secrets: Count,
    /// Treasure and extra lives.
    pub treasure: Count,
}

impl Counts {
    /// The percentages of kills, secrets and treasure.
    pub fn percents(&self) -> [u32; 3] {
        [self.kills, self.secrets, self.treasure].map(Count::percent)
    }
}
