//! The tints that damage and pickups give the screen.

use serde::{Deserialize, Serialize};

const BONUS_TICS: u16 = 18;

/// A tint of the whole screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Flash {
    /// No tint.
    #[default]
    None,
    /// Toward red by this many eighths, 1 to 6.
    Damage(u8),
    /// Toward yellow by this many twentieths, 1 to 3.
    Bonus(u8),
}

/// How long each tint has left, in tics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flashes {
    damage: u16,
    bonus: u16,
    pub shown: Flash,
}

impl Flashes {
    pub fn hurt(&mut self, amount: u8) {
        self.damage = self.damage.saturating_add(amount.into());
    }

    pub fn reward(&mut self) {
        self.bonus = BONUS_TICS;
    }

    pub fn run_down(&mut self, tics: i32) {
        self.shown = match (self.damage, self.bonus) {
            (0, 0) => Flash::None,
            (0, bonus) => Flash::Bonus((bonus / 6 + 1).min(3) as u8),
            (damage, _) => Flash::Damage((damage / 10 + 1).min(6) as u8),
        };
        self.damage = self.damage.saturating_sub(tics as u16);
        self.bonus = self.bonus.saturating_sub(tics as u16);
    }

    pub fn is_sound(&self) -> bool {
        matches!(self.shown, Flash::None | Flash::Damage(1..=6) | Flash::Bonus(1..=3))
    }
}
