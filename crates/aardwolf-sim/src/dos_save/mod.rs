//! The saved games of the DOS programs, version 1.4.

mod layout;
mod restore;
mod steps;

use std::{ffi::CStr, io::Cursor};

use aardwolf_data::{Cause, Family, Game};
use binrw::BinRead;
use layout::{Dump, NAME_BYTES};

use crate::{Rules, Run, Status};

/// A `SAVEGAM` file, ready to be played on.
#[derive(Clone, Debug)]
pub struct DosSave {
    /// What the player called it.
    pub name: String,
    /// The game as it was saved. The file lacks what has been explored and the state of the dice.
    pub run: Run,
    /// If not, the file was tampered with, and as in the original the player goes on with no
    /// score, one life, the pistol and 8 bullets.
    pub checksum_matches: bool,
}

impl DosSave {
    /// Reads a save that was made with the maps of `game`, to go on under `rules`.
    ///
    /// # Errors
    /// If the file is cut short or damaged, or does not fit the game's maps.
    pub fn parse(game: &Game, bytes: &[u8], rules: Rules) -> Result<Self, Cause> {
        // One release of Spear of Destiny keeps the results of 20 floors where the others keep 8.
        Self::parse_keeping(8, game, bytes, rules).or_else(|fault| match game.family {
            Family::Spear => Self::parse_keeping(20, game, bytes, rules).or(Err(fault)),
            Family::Wolfenstein => Err(fault),
        })
    }

    fn parse_keeping(
        floors: usize,
        game: &Game,
        bytes: &[u8],
        rules: Rules,
    ) -> Result<Self, Cause> {
        let dump = Dump::read_args(&mut Cursor::new(bytes), (floors,))
            .map_err(|_| Cause::invalid("the save is cut short, or is not from version 1.4"))?;
        let mut run = restore::run(&dump, game, rules)?;
        let checksum_matches = dump.checksum == dump.expected_checksum(bytes);
        if !checksum_matches {
            let Status { health, keys, next_life, attack, glance, .. } = run.world.status;
            run.world.status =
                Status { health, keys, next_life, attack, glance, lives: 1, ..Status::default() };
        }
        let name = &bytes[..NAME_BYTES];
        let name = CStr::from_bytes_until_nul(name).map_or(name, CStr::to_bytes);
        Ok(Self { name: String::from_utf8_lossy(name).into_owned(), run, checksum_matches })
    }
}
