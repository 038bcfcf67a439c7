//! What lives in a dungeon.

use aardwolf_data::Enemy;
use serde::{Deserialize, Serialize};

use super::{Facing, Item};

/// A kind of creature. Typed dungeons and art files use these names in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum CreatureKind {
    /// A wind-up beetle: weak, and quick.
    Mite,
    /// A flying lamp, which crosses pits.
    Moth,
    /// A walking furnace: slow, and strong.
    Stoker,
    /// The master of the works.
    Governor,
}

/// The figures of one kind. Times are in ticks.
pub(crate) struct Nature {
    pub health: u8,
    pub damage: u8,
    /// Between steps.
    pub pace: u8,
    /// From raising a blow to landing it: the time in which to step aside.
    pub wind_up: u8,
    pub flies: bool,
}

impl CreatureKind {
    pub(crate) const fn nature(self) -> Nature {
        match self {
            Self::Mite => Nature { health: 12, damage: 5, pace: 4, wind_up: 3, flies: false },
            Self::Moth => Nature { health: 16, damage: 7, pace: 3, wind_up: 3, flies: true },
            Self::Stoker => Nature { health: 45, damage: 14, pace: 7, wind_up: 4, flies: false },
            Self::Governor => Nature { health: 130, damage: 22, pace: 5, wind_up: 4, flies: false },
        }
    }

    /// Its name in files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One creature. It has a cell to itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creature {
    /// How it fights.
    pub kind: CreatureKind,
    /// The enemy of a Wolfenstein level whose art it wears.
    pub guise: Option<Enemy>,
    /// Where it looks.
    pub facing: Facing,
    /// Whether it has a blow raised.
    pub striking: bool,
    /// Whether it was hit in the last tick.
    pub flinching: bool,
    pub(crate) health: u8,
    pub(crate) hunting: bool,
    /// Ticks until it next acts.
    pub(crate) rest: u8,
    pub(crate) carries: Vec<Item>,
}

impl Creature {
    pub(crate) fn new(kind: CreatureKind, facing: Facing) -> Self {
        Self {
            kind,
            guise: None,
            facing,
            striking: false,
            flinching: false,
            health: kind.nature().health,
            hunting: false,
            rest: 0,
            carries: Vec::new(),
        }
    }
}
