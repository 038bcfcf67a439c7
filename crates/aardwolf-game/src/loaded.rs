//! A game together with the files that it came from.

use std::sync::Arc;

use aardwolf_data::{Files, Game, LoadError};

/// A game and its files, which are kept so that a dropped mod can be laid over them.
#[derive(Clone, Debug)]
pub struct LoadedGame {
    pub(crate) game: Arc<Game>,
    pub(crate) base: Files,
    pub(crate) mods: Vec<Files>,
}

impl LoadedGame {
    /// Loads `base` with `mods` over it.
    pub fn load(base: Files, mods: Vec<Files>) -> Result<Self, LoadError> {
        Ok(Self { game: Arc::new(Game::load(&base, &mods)?), base, mods })
    }

    /// The game itself.
    pub fn game(&self) -> &Game {
        &self.game
    }
}
