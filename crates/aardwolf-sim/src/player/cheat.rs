//! The original's cheats and debug keys.

use aardwolf_data::LevelId;
use serde::{Deserialize, Serialize};

use crate::{Outcome, Status, Tics, Weapon, World};

const TEN_MINUTES: Tics = Tics(600 * Tics::PER_SECOND);

/// A cheat. It is given as [`Input`](crate::Input), so that recordings stay in sync.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cheat {
    /// M + L + I: full health and ammunition, both keys and the chain gun, for the score and ten
    /// minutes.
    Arsenal,
    /// Switches invulnerability on or off.
    Invulnerability,
    /// Switches walking through walls on or off.
    PassWalls,
    /// Ends the floor as the elevator would.
    FinishFloor,
    /// Deals 16 damage to the player.
    HurtSelf,
    /// 100,000 points, 99 health, the next better weapon and 50 bullets.
    FreeItems,
    /// Leaves for another level, with no tally.
    Warp(LevelId),
}

/// The cheats that last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cheats {
    pub invulnerable: bool,
    pub passes_walls: bool,
    pub any_used: bool,
}

impl World {
    /// Whether a cheat keeps the player from harm.
    pub fn is_invulnerable(&self) -> bool {
        self.cheats.invulnerable
    }

    /// Whether a cheat lets the player walk through walls.
    pub fn passes_walls(&self) -> bool {
        self.cheats.passes_walls
    }

    /// Whether any cheat has been used, on this floor or an earlier one of the same game.
    pub fn has_cheated(&self) -> bool {
        self.cheats.any_used
    }

    pub(crate) fn cheat(&mut self, cheat: Cheat) {
        self.cheats.any_used = true;
        match cheat {
            Cheat::Arsenal => {
                self.heal_player(Status::MOST_HEALTH);
                self.status.gain_weapon(Weapon::ChainGun);
                self.status = Status { ammo: Status::MOST_AMMO, keys: 3, score: 0, ..self.status };
                self.time += TEN_MINUTES;
            }
            Cheat::Invulnerability => self.cheats.invulnerable.toggle(),
            Cheat::PassWalls => self.cheats.passes_walls.toggle(),
            Cheat::FinishFloor => self.outcome = Some(Outcome::Exit),
            Cheat::HurtSelf => self.hurt_player(16, None),
            Cheat::FreeItems => {
                self.award(100_000);
                self.heal_player(99);
                if let Some(better) = Weapon::from_repr(self.status.best_weapon as u8 + 1) {
                    self.status.gain_weapon(better);
                }
                self.status.gain_ammo(50);
            }
            Cheat::Warp(level) => self.outcome = Some(Outcome::Warp(level)),
        }
    }
}
