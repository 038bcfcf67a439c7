//! The classes of actor, and the figures that each has.

use aardwolf_data::{Compass, Enemy, SoundId};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use super::{
    Sequence,
    kinds::{others, spear, troops, wolfenstein},
    step::Step,
};

/// What an actor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Class {
    /// An enemy, alive or dead.
    Enemy(Enemy),
    /// A puff of smoke, or a corpse that came with the map.
    Inert,
    /// The hero, seen running from the last floor.
    Runner,
    /// The doctor's projectile.
    Syringe,
    /// The decoy's projectile.
    Flame,
    /// The projectile of three bosses.
    Rocket,
    /// The Death Knight's projectile.
    KnightRocket,
    /// The Angel's projectile.
    Spark,
}

impl Class {
    /// The class for which the original has this number.
    pub(crate) fn from_number(number: u16) -> Option<Self> {
        use Class::*;
        let enemies = aardwolf_data::Enemy::VARIANTS.iter().copied().map(Enemy);
        let mut all = enemies.chain([Inert, Runner, Syringe, Flame, Rocket, KnightRocket, Spark]);
        all.find(|class| u16::from(class.kind().number) == number)
    }

    /// Whether it flies at the player.
    pub const fn is_projectile(self) -> bool {
        !matches!(self, Self::Enemy(_) | Self::Inert | Self::Runner)
    }

    #[inline]
    pub(crate) const fn kind(self) -> &'static Kind {
        match self {
            Self::Enemy(Enemy::Guard) => &troops::GUARD,
            Self::Enemy(Enemy::Officer) => &troops::OFFICER,
            Self::Enemy(Enemy::Trooper) => &troops::TROOPER,
            Self::Enemy(Enemy::Dog) => &troops::DOG,
            Self::Enemy(Enemy::Mutant) => &troops::MUTANT,
            Self::Enemy(Enemy::Ghost) => &wolfenstein::GHOST,
            Self::Enemy(Enemy::Gatekeeper) => &wolfenstein::GATEKEEPER,
            Self::Enemy(Enemy::Doctor) => &wolfenstein::DOCTOR,
            Self::Enemy(Enemy::Decoy) => &wolfenstein::DECOY,
            Self::Enemy(Enemy::ArmouredTyrant) => &wolfenstein::ARMOURED_TYRANT,
            Self::Enemy(Enemy::Tyrant) => &wolfenstein::TYRANT,
            Self::Enemy(Enemy::Rocketeer) => &wolfenstein::ROCKETEER,
            Self::Enemy(Enemy::Warden) => &wolfenstein::WARDEN,
            Self::Enemy(Enemy::General) => &wolfenstein::GENERAL,
            Self::Enemy(Enemy::Trans) => &spear::TRANS,
            Self::Enemy(Enemy::Wilhelm) => &spear::WILHELM,
            Self::Enemy(Enemy::Ubermutant) => &spear::UBERMUTANT,
            Self::Enemy(Enemy::DeathKnight) => &spear::DEATH_KNIGHT,
            Self::Enemy(Enemy::Angel) => &spear::ANGEL,
            Self::Enemy(Enemy::Spectre) => &spear::SPECTRE,
            Self::Inert => &others::INERT,
            Self::Runner => &others::RUNNER,
            Self::Syringe => &others::SYRINGE,
            Self::Flame => &others::FLAME,
            Self::Rocket => &others::ROCKET,
            Self::KnightRocket => &others::KNIGHT_ROCKET,
            Self::Spark => &others::SPARK,
        }
    }
}

/// The steps of each [`Sequence`]. Those that a kind lacks are empty.
pub(crate) type Script = [&'static [Step]; Sequence::COUNT];

pub(crate) const fn script(sequences: &[(Sequence, &'static [Step])]) -> Script {
    let mut script: Script = [&[]; _];
    let mut index = 0;
    while index < sequences.len() {
        script[sequences[index].0 as usize] = sequences[index].1;
        index += 1;
    }
    script
}

/// An enemy's speed once it is alerted.
#[derive(Clone, Copy)]
pub(crate) enum Haste {
    Times(i32),
    To(i32),
}

/// How many tics an enemy takes to act on noticing the player.
#[derive(Clone, Copy)]
pub(crate) enum Reaction {
    Fixed(i16),
    /// One more than a roll divided by this.
    RollOver(i32),
}

/// What an enemy leaves when it dies.
#[derive(Clone, Copy)]
pub(crate) enum Loot {
    Nothing,
    Clip,
    /// A machine gun if the player has none, else a clip.
    Gun,
    GoldKey,
}

/// The figures and animation of one class.
pub(crate) struct Kind {
    /// The original's number for the class.
    pub number: u8,
    /// For each difficulty.
    pub hit_points: [i16; 4],
    pub speed: i32,
    pub haste: Haste,
    pub reaction: Reaction,
    pub points: u32,
    pub loot: Loot,
    /// Where a boss faces at first. With no direction it sees all round.
    pub faces: Option<Compass>,
    pub opens_doors: bool,
    /// Its shots count two thirds of the distance.
    pub marksman: bool,
    /// Its voice comes from where it is, and it can give the rare scream. A boss's is centred.
    pub is_troop: bool,
    /// It cries out as it is killed, as well as when its animation says.
    pub cries_at_once: bool,
    pub alert_sound: Option<SoundId>,
    pub firing_sound: Option<SoundId>,
    pub death_sound: Option<SoundId>,
    /// What it launches, and with what sound.
    pub projectile: Option<(Class, SoundId)>,
    /// A projectile's least damage.
    pub damage: i32,
    /// What Spear of Destiny adds to the sprite numbers of a class that both families have.
    pub spear_sprite_shift: i16,
    pub script: Script,
}

impl Kind {
    /// What a table need not say.
    pub const PLAIN: Self = Self {
        number: 0,
        hit_points: [0; 4],
        speed: 0,
        haste: Haste::Times(1),
        reaction: Reaction::Fixed(1),
        points: 0,
        loot: Loot::Nothing,
        faces: None,
        opens_doors: true,
        marksman: false,
        is_troop: false,
        cries_at_once: false,
        alert_sound: None,
        firing_sound: None,
        death_sound: None,
        projectile: None,
        damage: 0,
        spear_sprite_shift: 0,
        script: script(&[]),
    };
}
