//! Levels and the episodes that they form.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Map, SongId};

/// A level's number within its game, from 0: ten times the episode, plus the floor.
///
/// Spear of Destiny has no episodes, and its floors simply count up.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct LevelId(pub u16);

impl LevelId {
    /// Each episode has this many places; the last is its secret floor.
    pub const PER_EPISODE: u16 = 10;
}

/// Reads what a player types: `3` or `E1M3`, both counted from 1.
impl FromStr for LevelId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let from_one = |digits: &str| digits.parse::<u16>().ok()?.checked_sub(1);
        let lower = text.trim().to_ascii_lowercase();
        let number = || match lower.strip_prefix('e') {
            Some(rest) => {
                let (episode, floor) = rest.split_once(['m', 'l'])?;
                let floor = from_one(floor).filter(|&floor| floor < Self::PER_EPISODE)?;
                from_one(episode)?.checked_mul(Self::PER_EPISODE)?.checked_add(floor)
            }
            None => from_one(&lower),
        };
        number().map(Self).ok_or_else(|| "write a level as 3 or E1M3, counting from 1".to_owned())
    }
}

/// The number that a player would type.
impl fmt::Display for LevelId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (u32::from(self.0) + 1).fmt(out)
    }
}

/// A map and how it is presented.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What the level is called.
    pub name: String,
    /// The file that holds the map, for messages about it.
    pub file: String,
    /// Its tiles and things.
    pub map: Map,
    /// What plays during it.
    pub song: Option<SongId>,
    /// The par time in seconds.
    pub par: Option<u16>,
    /// The palette index of the ceiling.
    pub ceiling: u8,
    /// The palette index of the floor.
    pub floor: u8,
    /// The ceiling of the rich look: a name in [`Game::flats`](crate::Game::flats).
    pub ceiling_texture: Option<String>,
    /// The floor of the rich look: a name in [`Game::flats`](crate::Game::flats).
    pub floor_texture: Option<String>,
}

impl Level {
    /// A level with no music and no par time, in the usual greys.
    pub fn new(name: impl Into<String>, map: Map) -> Self {
        let name = name.into();
        Self {
            file: name.clone(),
            name,
            map,
            song: None,
            par: None,
            ceiling: 29,
            floor: 25,
            ceiling_texture: None,
            floor_texture: None,
        }
    }
}

/// Up to ten levels that are played in one go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Episode {
    /// What the menu calls it.
    pub name: String,
    /// The floor, from 0, that follows the secret floor.
    pub after_secret: u8,
    /// The article shown on winning it.
    pub ending: Option<String>,
}

impl Episode {
    /// The episode at this place, from 0, when nothing more is known of it.
    pub fn numbered(place: usize) -> Self {
        // The DOS game's, for which maps in those places were made.
        const AFTER_SECRET: [u8; 6] = [1, 1, 7, 3, 5, 3];
        let after_secret = AFTER_SECRET.get(place).copied().unwrap_or(1);
        Self { name: format!("Episode {}", place + 1), after_secret, ending: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_are_typed_from_one() {
        assert_eq!("1".parse(), Ok(LevelId(0)));
        assert_eq!("e2M10".parse(), Ok(LevelId(19)));
        for wrong in ["0", "E0M1", "E1M11", "E1", "first", "E9999M1"] {
            assert!(wrong.parse::<LevelId>().is_err(), "{wrong}");
        }
    }
}
