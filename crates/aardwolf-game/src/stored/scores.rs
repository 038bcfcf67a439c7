//! A game's table of high scores.

use aardwolf_data::{LevelId, LoadError, stored::at_most};
use serde::{Deserialize, Serialize};

use super::{Stamp, blame, envelope::Envelope};
use crate::{Area, Storage, wording};

const ENVELOPE: Envelope =
    Envelope { magic: b"AARDBEST", version: 1, holds: "a table of high scores" };

/// How far one game got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub name: String,
    pub points: u32,
    pub level: LevelId,
}

/// The best games, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scores(
    #[serde(deserialize_with = "at_most::<{ Scores::PLACES }, _, _>")] pub Vec<Score>,
);

impl Scores {
    pub const PLACES: usize = 7;

    fn file(stamp: &Stamp) -> String {
        format!("{}.scores", stamp.file_stem())
    }

    pub fn load(storage: &dyn Storage, stamp: &Stamp) -> Result<Self, LoadError> {
        let file = Self::file(stamp);
        let bytes = storage.read(Area::Scores, &file);
        let bytes = bytes.map_err(|error| blame(storage, Area::Scores, &file, error))?;
        let scores = bytes.map_or(Ok(Self::default()), |bytes| ENVELOPE.open(&bytes));
        let mut scores = scores.map_err(|cause| blame(storage, Area::Scores, &file, cause))?;
        scores.0.iter_mut().for_each(|score| score.name = wording::brief(&score.name));
        Ok(scores)
    }

    /// Writes the table. One that cannot be read is first copied aside, in case it can be mended.
    pub fn save(&self, storage: &mut dyn Storage, stamp: &Stamp) -> Result<(), LoadError> {
        let file = Self::file(stamp);
        let mut write = || {
            let old = storage.read(Area::Scores, &file)?;
            if let Some(old) = old.filter(|old| ENVELOPE.open::<Self>(old).is_err()) {
                storage.write(Area::Scores, &format!("{file}.unreadable"), &old)?;
            }
            storage.write(Area::Scores, &file, &ENVELOPE.seal(self))
        };
        write().map_err(|error| blame(storage, Area::Scores, &file, error))
    }

    /// Enters `score` above the first that it beats, and gives its place if it has one.
    pub fn enter(&mut self, score: Score) -> Option<usize> {
        let beaten = |old: &Score| (score.points, score.level) > (old.points, old.level);
        let place = self.0.iter().position(beaten).unwrap_or(self.0.len());
        if place >= Self::PLACES || score.points == 0 {
            return None;
        }
        self.0.insert(place, score);
        self.0.truncate(Self::PLACES);
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_goes_to_the_higher_floor_and_then_to_the_earlier_game() {
        let score = |points, level| Score { name: String::new(), points, level: LevelId(level) };
        let mut scores = Scores(vec![score(500, 2); Scores::PLACES]);
        assert_eq!(scores.enter(score(500, 2)), None);
        assert_eq!(scores.enter(score(500, 3)), Some(0));
        assert_eq!(scores.enter(score(500, 3)), Some(1));
        assert_eq!(scores.0.len(), Scores::PLACES);
    }
}
