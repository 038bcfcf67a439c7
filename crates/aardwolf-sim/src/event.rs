//! What the simulation tells its listeners.

use aardwolf_data::SoundId;

use crate::{Class, Pickup, Point, Weapon};

/// Something that happened during a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A sound is asked for.
    Sound {
        /// Its number in the game's family.
        id: SoundId,
        /// Where it comes from, unless it is centred.
        at: Option<Point>,
    },
    /// The player stabbed or shot.
    Attacked(Weapon),
    /// The player was hit.
    Hurt {
        /// Health lost, or that would have been but for invulnerability.
        amount: u16,
        /// Where the attacker is.
        from: Point,
    },
    /// The player took an item.
    Took(Pickup),
    /// The player killed an enemy.
    Killed(Class),
    /// The player set a pushwall moving.
    SecretFound,
    /// The player tried a door without its key.
    DoorLocked {
        /// 0 gold, 1 silver.
        key: u8,
    },
    /// The view cut to the replay of a boss's death.
    ReplayBegan,
    /// A [`Run`](crate::Run) set up a floor, which has not been stepped yet.
    FloorBegan {
        /// Whether it is the same floor again, after a death.
        retry: bool,
    },
}
