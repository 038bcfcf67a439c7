//! The classes of actor, the figures that each has, and a pack's changes to those.

use aardwolf_data::{Enemy, EnemyChanges, SoundId};
use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::{
    Sequence,
    kinds::{others, spear, troops, wolfenstein},
    step::Step,
};
use crate::{Object, TILE, Weapon, World};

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
    pub faces: Option<aardwolf_data::Compass>,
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

/// The greatest speed that a pack can give.
pub(crate) const FASTEST: i32 = TILE;

impl World {
    fn changed<T>(&self, class: Class, figure: impl Fn(&EnemyChanges) -> Option<T>) -> Option<T> {
        let Class::Enemy(enemy) = class else { return None };
        figure(self.changes.get(&enemy)?)
    }

    pub(crate) fn hit_points_of(&self, class: Class) -> i16 {
        let by_difficulty = self.changed(class, |changes| changes.hit_points);
        by_difficulty.unwrap_or(class.kind().hit_points)[self.difficulty as usize]
    }

    pub(crate) fn speed_of(&self, class: Class) -> i32 {
        self.changed(class, |changes| changes.speed).unwrap_or(class.kind().speed).clamp(0, FASTEST)
    }

    /// The speed on being alerted of an actor that has had `speed`.
    pub(crate) fn chase_speed_of(&self, class: Class, speed: i32) -> i32 {
        let kind = class.kind();
        // A pack that changes only the patrolling speed leaves the chase as it was.
        let speed = self.changed(class, |changes| changes.speed).map_or(speed, |_| kind.speed);
        let own = match kind.haste {
            Haste::Times(factor) => speed * factor,
            Haste::To(speed) => speed,
        };
        self.changed(class, |changes| changes.chase_speed).unwrap_or(own).clamp(0, FASTEST)
    }

    pub(crate) fn points_of(&self, class: Class) -> u32 {
        let changed = self.changed(class, |changes| changes.points);
        changed.map_or(class.kind().points, |points| points.try_into().unwrap_or(0))
    }

    pub(crate) fn loot_of(&self, class: Class) -> Option<Object> {
        if let Some(code) = self.changed(class, |changes| changes.drop) {
            return Object::from_code(code, self.family);
        }
        match class.kind().loot {
            Loot::Nothing => None,
            Loot::Gun if self.status.best_weapon < Weapon::MachineGun => Some(Object::MACHINE_GUN),
            Loot::Gun | Loot::Clip => Some(Object::DROPPED_CLIP),
            Loot::GoldKey => Some(Object::GOLD_KEY),
        }
    }
}
