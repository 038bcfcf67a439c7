//! Reading what a path that the player dropped or typed leads to.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use aardwolf_data::{Cause, Files, LoadError, dos::Part, limits};
use aardwolf_game::FileKind;
use anyhow::{Context, Result};
use strum::VariantArray;

use crate::source;

/// Reads a game or a mod, or else one file of any other kind.
pub fn files(path: &Path) -> Result<Files> {
    source::read(path).or_else(|error| match error.downcast_ref() {
        Some(LoadError { cause: Cause::NoGame, .. }) if path.is_file() => document(path),
        _ => Err(error),
    })
}

/// As [`FileKind::of`], but a release that has lost a file or two is a game with a fault to report.
pub fn kind(files: &Files) -> FileKind {
    let parts = files.iter().filter(|(name, _)| Part::of(name).is_some()).count();
    if parts >= Part::VARIANTS.len() - 2 { FileKind::Game } else { FileKind::of(files) }
}

/// Reads one file, whatever it is.
pub fn document(path: &Path) -> Result<Files> {
    let mut files = Files::new(path.parent().unwrap_or(path).display().to_string());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    files.insert(name, read(path).with_context(|| path.display().to_string())?);
    Ok(files)
}

/// The bytes of a file or a pipe, unless they pass the limit.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limits::FILE_BYTES {
        let most = limits::FILE_BYTES >> 20;
        return Err(io::Error::other(format!("it passes the limit of {most} MiB for a file")));
    }
    Ok(bytes)
}
