//! Tells what a path that the player dropped or typed leads to.

use std::{fs, path::Path};

use aardwolf_data::{Cause, Files, LoadError, dos::Part, gather};
use anyhow::{Context, Result};
use strum::VariantArray;

use crate::source;

pub enum Opened {
    Game(Files),
    Mod(Files),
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
            Ok(files) if !is_demo || path.is_dir() => Ok(Self::content(files)),
            Err(error) if !is_foreign(&error) || path.is_dir() => Err(error),
            _ => document(path).map(Self::Document),
        }
    }

    /// A release that has lost a file or two is a game with a fault to report, and not a mod.
    fn content(files: Files) -> Self {
        let parts = files.iter().filter(|(name, _)| Part::of(name).is_some()).count();
        let is_game = files.is_whole_game() || parts >= Part::VARIANTS.len() - 2;
        if is_game { Self::Game(files) } else { Self::Mod(files) }
    }

    pub fn into_files(self) -> Files {
        let (Self::Game(files) | Self::Mod(files) | Self::Document(files)) = self;
        files
    }
}

/// Reads one file, whatever it is.
pub fn document(path: &Path) -> Result<Files> {
    let shown = path.display().to_string();
    gather::check_sizes("", [(&*shown, fs::metadata(path).context(shown.clone())?.len())])?;
    let mut files = Files::new(path.parent().unwrap_or(path).display().to_string());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    files.insert(name, fs::read(path).context(shown)?);
    Ok(files)
}
