//! The kinds of enemy that a map can hold, and a pack's changes to them.

use serde::{Deserialize, Serialize};

/// A kind of enemy. Packs use these names in kebab case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Enemy {
    /// The common pistol carrier.
    Guard,
    /// Fast, with a pistol.
    Officer,
    /// Tough, with a machine gun: the SS of the DOS games.
    Trooper,
    /// Fast and frail; it bites.
    Dog,
    /// Silent, and quick on the trigger.
    Mutant,
    /// Drifts after the player and cannot be hurt.
    Ghost,
    /// The first episode's boss, Hans.
    Gatekeeper,
    /// The second episode's boss, Schabbs.
    Doctor,
    /// The flame thrower of the third episode's last floor.
    Decoy,
    /// The third episode's boss in his armour.
    ArmouredTyrant,
    /// The third episode's boss out of it. No map code places him.
    Tyrant,
    /// The fourth episode's boss, Giftmacher.
    Rocketeer,
    /// The fifth episode's boss, Gretel.
    Warden,
    /// The sixth episode's boss, Fettgesicht.
    General,
    /// Spear of Destiny's first boss.
    Trans,
    /// Spear of Destiny's second boss.
    Wilhelm,
    /// Spear of Destiny's third boss.
    Ubermutant,
    /// Spear of Destiny's fourth boss.
    DeathKnight,
    /// Spear of Destiny's last boss.
    Angel,
    /// Spear of Destiny's ghost, which can be dispelled for a while.
    Spectre,
}

/// Figures that a pack sets in place of an enemy's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnemyChanges {
    /// For each difficulty, easiest first.
    pub hit_points: Option<[i16; 4]>,
    /// Before it is alerted, in 1/65536 tile a tic.
    pub speed: Option<i32>,
    /// Once it is alerted, in 1/65536 tile a tic.
    pub chase_speed: Option<i32>,
    /// What killing it scores.
    pub points: Option<i32>,
    /// The object code of what it leaves behind, or 0 for nothing.
    pub drop: Option<u16>,
}
