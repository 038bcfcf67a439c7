//! A game together with the files that it came from.

use std::sync::Arc;

use aardwolf_data::{Files, Game, LoadError};

/// A game and its files, which are kept so that a dropped mod can be laid over them.
#[derive(Clone, Debug)]
pub struct LoadedGame {
    game: Arc<Game>,
    /// The free game has none of its own.
    base: Option<Arc<Files>>,
    mods: Vec<Arc<Files>>,
}

impl LoadedGame {
    /// Loads `base`, or else the free game, with `mods` over it. The free game stands in for art
    /// that they leave out.
    pub fn load(base: impl Into<Option<Files>>, mods: Vec<Files>) -> Result<Self, LoadError> {
        Self::stack(base.into().map(Arc::new), mods)
    }

    /// Loads the free game.
    pub fn free() -> Result<Self, LoadError> {
        Self::stack(None, Vec::new())
    }

    fn stack(base: Option<Arc<Files>>, mods: Vec<Files>) -> Result<Self, LoadError> {
        let game = Arc::new(aardwolf_content::load(base.as_deref(), &mods)?);
        Ok(Self { game, base, mods: mods.into_iter().map(Arc::new).collect() })
    }

    /// The game itself.
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// Whether this is the free game, with no mods.
    pub fn is_free(&self) -> bool {
        self.base.is_none() && self.mods.is_empty()
    }

    /// The same game with one more mod, in place of any from the same folder, zip or file.
    pub(crate) fn with_mod(&self, files: Files) -> Result<Self, LoadError> {
        let others = self.mods.iter().filter(|old| path_of(old) != path_of(&files));
        let mut mods: Vec<_> = others.map(|old| Files::clone(old)).collect();
        mods.push(files);
        Self::stack(self.base.clone(), mods)
    }

    /// The files of the game's own folder.
    pub(crate) fn base(&self) -> Option<&Files> {
        self.base.as_deref()
    }
}

/// The name and contents of a file that was given alone.
pub(crate) fn only_file(files: &Files) -> Option<(&str, &[u8])> {
    files.iter().next().filter(|_| files.iter().nth(1).is_none())
}

/// What the player knows some files as: their folder or zip, or the file if there is only one.
pub(crate) fn path_of(files: &Files) -> String {
    match only_file(files) {
        Some((name, _)) if !files.origin().ends_with(name) => files.path_of(name),
        _ => files.origin().to_owned(),
    }
}
