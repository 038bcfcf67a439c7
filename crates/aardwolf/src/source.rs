//! The options that choose a game, and reading it from disk.

use std::{
    fs,
    path::{Path, PathBuf},
};

use aardwolf_data::{Files, Game};
use anyhow::{Context, Result};

/// Which game to use.
#[derive(clap::Args, Clone, Default)]
pub struct Source {
    /// The game: a folder or zip [default: the free game]
    #[arg(long, value_name = "DIR|ZIP")]
    pub data: Option<PathBuf>,
    /// A folder, zip or file to lay over the game; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    pub mods: Vec<PathBuf>,
}

impl Source {
    /// Reads the game and its mods.
    pub fn load(&self) -> Result<Game> {
        let base = read(self.data.as_deref().context("name a game with --data")?)?;
        let mods = self.mods.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
        Ok(Game::load(&base, &mods)?)
    }
}

/// Reads the files of one game or mod.
pub fn read(path: &Path) -> Result<Files> {
    let mut files = Files::new(path.display().to_string());
    for entry in fs::read_dir(path).with_context(|| path.display().to_string())? {
        let entry = entry?;
        if entry.path().is_file() {
            files.insert(entry.file_name().to_string_lossy(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}
