//! Stacks a game and its mods into one [`Game`].

use crate::{Files, Game, LoadError, dos};

impl Game {
    /// Loads `base` and lays each of `mods` over it, in order.
    pub fn load(base: &Files, mods: &[Files]) -> Result<Self, LoadError> {
        let mut game = Self::default();
        let mut dos_files = dos::Stack::default();
        dos_files.lay_base(base, &mut game)?;
        for files in mods {
            dos_files.lay_mod(files, &mut game)?;
        }
        Ok(game)
    }
}
