//! The tables of every kind of actor.

pub mod others;
pub mod spear;
pub mod troops;
pub mod wolfenstein;

/// The words in which the tables are written.
mod words {
    pub use aardwolf_data::{Compass, SoundId};

    pub(crate) use crate::actor::{
        Class,
        Sequence::*,
        Views::{Eight, One, Two},
        kind::{Haste, Kind, Loot, Reaction, script},
        step::{Action::*, Behaviour, Step, series, show, stand, stride},
    };

    /// The usual tics of a [`stride`] while chasing.
    pub const CHASING: [i16; 3] = [10, 3, 8];

    /// What bosses have in common.
    pub(crate) const BOSS: Kind = Kind {
        hit_points: [850, 950, 1050, 1200],
        haste: Haste::To(1536),
        points: 5000,
        ..Kind::PLAIN
    };

    /// Raises two guns, fires six bursts and lowers them.
    pub(crate) const fn barrage(raised: u16) -> [Step; 8] {
        let (left, right) = (show(raised + 1, 10).then(Shoot), show(raised + 2, 10).then(Shoot));
        [show(raised, 30), left, right, left, right, left, right, show(raised, 10)]
    }

    /// Launches a rocket, then fires four bursts.
    pub(crate) const fn rocket_and_gun(raised: u16) -> [Step; 6] {
        let (left, right) = (show(raised + 2, 10).then(Shoot), show(raised + 3, 10).then(Shoot));
        [show(raised, 30), show(raised + 1, 10).then(Launch), left, right, left, right]
    }
}
