//! Game time.

use std::{
    fmt,
    ops::{Add, AddAssign},
};

use serde::{Deserialize, Serialize};

/// A span of game time. There are 70 tics in a second. Sums stop at the greatest value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tics(pub u32);

impl Tics {
    /// How many tics make a second.
    pub const PER_SECOND: u32 = 70;

    /// Whole seconds, rounded down.
    pub const fn seconds(self) -> u32 {
        self.0 / Self::PER_SECOND
    }
}

impl Add for Tics {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self(self.0.saturating_add(more.0))
    }
}

impl AddAssign for Tics {
    fn add_assign(&mut self, more: Self) {
        *self = *self + more;
    }
}

/// Minutes, seconds and hundredths: `1:05.50`.
impl fmt::Display for Tics {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, hundredths) =
            (self.seconds(), self.0 % Self::PER_SECOND * 100 / Self::PER_SECOND);
        out.pad(&format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60))
    }
}
