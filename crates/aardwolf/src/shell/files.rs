//! Reads what the game is to play or open.

use std::{fs, path::Path};

use aardwolf_data::{Cause, Files, LoadError, gather};
use aardwolf_game::LoadedGame;
use anyhow::{Context, Result};

use crate::source::{self, Source};

/// Reads a game and its mods, for playing.
pub fn load(source: &Source) -> Result<LoadedGame> {
    let (base, mods) = source.files()?;
    Ok(LoadedGame::load(base.unwrap_or_else(aardwolf_content::game_files), mods)?)
}

/// What a path that the player dropped or typed leads to.
pub enum Opened {
    /// A game or a mod.
    Content(Files),
    /// One file of another kind, which may be a demo, a save or a dungeon.
    Document(Files),
}

impl Opened {
    pub fn read(path: &Path) -> Result<Self> {
        let is_foreign = |error: &anyhow::Error| {
            error.downcast_ref().is_some_and(|fault: &LoadError| fault.cause == Cause::NoGame)
        };
        // A pack may hold a demo, but one that is opened by itself is meant to be watched.
        let is_demo = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("dem"));
        match source::read(path) {
            Ok(files) if !is_demo || path.is_dir() => Ok(Self::Content(files)),
            Err(error) if !is_foreign(&error) || path.is_dir() => Err(error),
            _ => document(path).map(Self::Document),
        }
    }
}

fn document(path: &Path) -> Result<Files> {
    let shown = path.display().to_string();
    gather::check_sizes("", [(&*shown, fs::metadata(path).context(shown.clone())?.len())])?;
    let mut files = Files::new(path.parent().unwrap_or(path).display().to_string());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    files.insert(name, fs::read(path).context(shown)?);
    Ok(files)
}
