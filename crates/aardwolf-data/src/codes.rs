//! What the codes in a map's two planes mean.

use serde::{Deserialize, Serialize};

use crate::{DoorFace, Enemy, Family};

/// How hard a game is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::FromRepr,
)]
#[repr(u8)]
pub enum Difficulty {
    /// Few enemies, and a quarter of the damage.
    Easiest,
    /// Few enemies.
    Easy,
    /// More enemies.
    #[default]
    Normal,
    /// Every enemy.
    Hard,
}

/// One of eight directions, counter-clockwise from east.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Compass {
    East,
    NorthEast,
    North,
    NorthWest,
    West,
    SouthWest,
    South,
    SouthEast,
}

impl Compass {
    /// The four directions along the grid.
    pub const CARDINAL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    /// The direction that many eighths of a turn from east.
    pub fn from_eighths(eighths: usize) -> Self {
        <Self as strum::VariantArray>::VARIANTS[eighths % 8]
    }

    /// One tile in this direction. `y` grows south.
    pub const fn step(self) -> (i32, i32) {
        [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)][self as usize]
    }
}

/// What a door asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lock {
    /// Nothing.
    Plain,
    /// A key: 0 gold, 1 silver. No item gives keys 2 and 3.
    Key(u8),
    /// Nothing, but it looks like an elevator.
    Elevator,
}

impl Lock {
    /// The art of such a door.
    pub const fn face(self) -> DoorFace {
        match self {
            Self::Plain => DoorFace::Door,
            Self::Key(_) => DoorFace::LockedDoor,
            Self::Elevator => DoorFace::ElevatorDoor,
        }
    }
}

/// A code in the plane of walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A solid wall. Codes past 63 are solid too, and borrow the art of lower ones.
    Wall(u8),
    /// A sliding door.
    Door {
        /// Whether it is passed going east or west.
        east_west: bool,
        /// What it asks of the player.
        lock: Lock,
    },
    /// Floor on which a standing enemy ignores noise.
    Ambush,
    /// Floor of an area, within which sound carries. An elevator on area 0 is the secret exit.
    Floor(u8),
    /// Floor that belongs to no area.
    Unzoned,
}

impl Tile {
    /// The code of area 0.
    pub const FIRST_AREA: u16 = 107;
    /// How many areas there are.
    pub const AREAS: u16 = 37;

    /// The meaning of `code`.
    pub const fn from_code(code: u16) -> Self {
        match code {
            1..=89 | 102..=105 => Self::Wall(code as u8),
            90..=101 => Self::Door {
                east_west: code.is_multiple_of(2),
                lock: match (code - 90) / 2 {
                    0 => Lock::Plain,
                    5 => Lock::Elevator,
                    key => Lock::Key(key as u8 - 1),
                },
            },
            106 => Self::Ambush,
            107..=143 => Self::Floor((code - Self::FIRST_AREA) as u8),
            _ => Self::Unzoned,
        }
    }

    /// The lowest code with this meaning.
    pub const fn code(self) -> u16 {
        match self {
            Self::Wall(code) => code as u16,
            Self::Door { east_west, lock } => {
                let pair = match lock {
                    Lock::Plain => 0,
                    Lock::Key(key) => key as u16 + 1,
                    Lock::Elevator => 5,
                };
                90 + 2 * pair + !east_west as u16
            }
            Self::Ambush => 106,
            Self::Floor(area) => Self::FIRST_AREA + area as u16,
            Self::Unzoned => 0,
        }
    }

    /// Whether it is neither a wall nor a door.
    pub const fn is_floor(self) -> bool {
        !matches!(self, Self::Wall(_) | Self::Door { .. })
    }
}

/// A code in the plane of things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// Where the player starts.
    Start(Compass),
    /// Scenery or a pickup, by its code, 23 to 74.
    Object(u8),
    /// Turns a patrol.
    Arrow(Compass),
    /// Makes the wall on this tile a secret that can be pushed.
    Pushwall,
    /// Stepping here wins the episode.
    Exit,
    /// A dead guard.
    Corpse,
    /// One of the five ordinary enemies.
    Troop {
        /// Its kind.
        enemy: Enemy,
        /// Where it looks at first.
        facing: Compass,
        /// Whether it walks before it is alerted.
        patrols: bool,
        /// The easiest difficulty that has it.
        from: Difficulty,
    },
    /// A boss or spectre, which is there at every difficulty.
    Boss(Enemy),
    /// A ghost in one of four looks, 0 to 3.
    Ghost(u8),
}

/// Each troop's first code, and how far the codes of the next difficulty lie beyond it.
const TROOPS: [(Enemy, u16, u16); 5] = [
    (Enemy::Guard, 108, 36),
    (Enemy::Officer, 116, 36),
    (Enemy::Trooper, 126, 36),
    (Enemy::Dog, 134, 36),
    (Enemy::Mutant, 216, 18),
];

impl Thing {
    /// The code of a [`Pushwall`](Self::Pushwall), in every family.
    pub(crate) const PUSHWALL_CODE: u16 = 98;
    /// No code above this means anything.
    pub const LAST_CODE: u16 = 259;

    /// The meaning of `code`, if it has one in this family of games.
    pub fn from_code(code: u16, family: Family) -> Option<Self> {
        Some(match (code, family) {
            (0, _) => return None,
            (19..=22, _) => Self::Start(Compass::from_eighths(usize::from(24 - code) * 2)),
            (23..=74, _) => Self::Object(code as u8),
            (90..=97, _) => Self::Arrow(Compass::from_eighths(usize::from(code - 90))),
            (Self::PUSHWALL_CODE, _) => Self::Pushwall,
            (99, _) => Self::Exit,
            (124, _) => Self::Corpse,
            (160, Family::Wolfenstein) => Self::Boss(Enemy::Decoy),
            (178, Family::Wolfenstein) => Self::Boss(Enemy::ArmouredTyrant),
            (179, Family::Wolfenstein) => Self::Boss(Enemy::General),
            (196, Family::Wolfenstein) => Self::Boss(Enemy::Doctor),
            (197, Family::Wolfenstein) => Self::Boss(Enemy::Warden),
            (214, Family::Wolfenstein) => Self::Boss(Enemy::Gatekeeper),
            (215, Family::Wolfenstein) => Self::Boss(Enemy::Rocketeer),
            (224..=227, Family::Wolfenstein) => Self::Ghost((code - 224) as u8),
            (106, Family::Spear) => Self::Boss(Enemy::Spectre),
            (107, Family::Spear) => Self::Boss(Enemy::Angel),
            (125, Family::Spear) => Self::Boss(Enemy::Trans),
            (142, Family::Spear) => Self::Boss(Enemy::Ubermutant),
            (143, Family::Spear) => Self::Boss(Enemy::Wilhelm),
            (161, Family::Spear) => Self::Boss(Enemy::DeathKnight),
            _ => return Self::troop(code),
        })
    }

    /// The enemy that it places. The DOS games place none for a standing dog.
    pub const fn enemy(self) -> Option<Enemy> {
        match self {
            Self::Troop { enemy: Enemy::Dog, patrols: false, .. } => None,
            Self::Troop { enemy, .. } | Self::Boss(enemy) => Some(enemy),
            Self::Ghost(_) => Some(Enemy::Ghost),
            _ => None,
        }
    }

    /// The code with this meaning, if this family of games has one.
    pub fn code(self, family: Family) -> Option<u16> {
        (1..=Self::LAST_CODE).find(|&code| Self::from_code(code, family) == Some(self))
    }

    fn troop(code: u16) -> Option<Self> {
        let tiers = [Difficulty::Easiest, Difficulty::Normal, Difficulty::Hard];
        TROOPS.iter().find_map(|&(enemy, first, stride)| {
            let past = code.checked_sub(first)?;
            let (from, place) = (*tiers.get(usize::from(past / stride))?, past % stride);
            let facing = Compass::from_eighths(usize::from(place) * 2);
            (place < 8).then_some(Self::Troop { enemy, facing, patrols: place >= 4, from })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_mean_what_they_do_in_the_dos_game() {
        let thing = |code| Thing::from_code(code, Family::Wolfenstein);
        assert_eq!(thing(19), Some(Thing::Start(Compass::North)));
        assert_eq!(thing(22), Some(Thing::Start(Compass::West)));
        let last = Thing::Troop {
            enemy: Enemy::Mutant,
            facing: Compass::South,
            patrols: true,
            from: Difficulty::Hard,
        };
        assert_eq!(thing(Thing::LAST_CODE), Some(last));
        assert_eq!(thing(Thing::LAST_CODE + 1), None);
        assert_eq!(thing(125), None);
        assert_eq!(Thing::from_code(125, Family::Spear), Some(Thing::Boss(Enemy::Trans)));
        assert_eq!(Tile::from_code(95), Tile::Door { east_west: false, lock: Lock::Key(1) });
    }
}
