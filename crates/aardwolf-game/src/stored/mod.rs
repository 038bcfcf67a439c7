//! The binary files that the game keeps: saves and high scores.

mod envelope;
mod save;
mod scores;
mod shelf;

use aardwolf_data::{Cause, Game, LoadError, limits, names, stored::at_most};
use serde::{Deserialize, Serialize};

pub(crate) use save::{Contents, Label, Save, Thumbnail};
pub(crate) use scores::{Score, Scores};
pub(crate) use shelf::{Listed, Opened, SaveFile, Slot, list_saves};

use crate::{Area, Storage, wording};

/// Which game, with which mods, a file belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub game: String,
    #[serde(deserialize_with = "at_most::<{ limits::STORED_NAMES }, _, _>")]
    pub mods: Vec<String>,
    /// Of all that decides how play goes. The names are only for messages.
    pub checksum: u32,
}

impl Stamp {
    pub fn of(game: &Game) -> Self {
        Self { game: game.name.clone(), mods: game.mods.clone(), checksum: game.checksum() }
    }

    pub fn name(&self) -> String {
        wording::brief(&names::game_with_mods(&self.game, &self.mods))
    }

    /// Refuses a file with this stamp, by name, unless it suits the game with the stamp `running`.
    pub fn check(&self, running: &Self) -> Result<(), Cause> {
        let (own, running_name) = (self.name(), running.name());
        if self.checksum == running.checksum {
            Ok(())
        } else if own == running_name {
            Err(Cause::invalid(format!("this is from a copy of {own} whose levels differ")))
        } else {
            Err(Cause::invalid(format!("this is from {own}, but you are playing {running_name}")))
        }
    }

    /// How the names of this game's files begin.
    fn file_stem(&self) -> String {
        const LONGEST: usize = 32;
        let words = self.game.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut slug: String =
            words.filter(|word| !word.is_empty()).flat_map(|w| [w, "-"]).collect();
        slug.truncate(LONGEST);
        format!("{}{:08x}", slug.to_ascii_lowercase(), self.checksum)
    }
}

/// Names the stored file that a failure is about.
fn blame(storage: &dyn Storage, area: Area, name: &str, failure: impl ToString) -> LoadError {
    Cause::invalid(failure).in_file(storage.path_of(area, name))
}
