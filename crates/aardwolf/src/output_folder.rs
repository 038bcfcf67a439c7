//! Folders that are written whole or not at all.

use std::{fs, io, path::Path};

use aardwolf_data::Files;
use anyhow::{Context, Result, ensure};

use crate::output::{DRAFT_PREFIX, Overwrite};

impl Overwrite {
    /// Writes `files` into the folder at `path`. Other files that are there are never touched.
    pub fn write_folder(self, path: &Path, files: &Files) -> Result<()> {
        let name = path.display();
        ensure!(!path.exists() || path.is_dir(), "{name}: it exists, and is not a folder");
        let is_used = fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_some());
        ensure!(self.force || !is_used, "{name}: it is not empty; add --force to write into it");
        write(path, files).with_context(|| name.to_string())
    }
}

/// Everything goes to a draft first, so that a full disk spoils nothing.
fn write(path: &Path, files: &Files) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let nearest = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path);
    let scratch = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(nearest)?;
    // An inner folder, because a temporary one is private to its owner.
    let draft = scratch.path().join("new");
    fs::create_dir(&draft)?;
    for (name, bytes) in files.iter() {
        make_room(&draft.join(name))?;
        fs::write(draft.join(name), bytes)?;
    }
    if nearest != path {
        make_room(&path)?;
        return fs::rename(draft, path);
    }
    files.iter().try_for_each(|(name, _)| make_room(&path.join(name)))?;
    files.iter().try_for_each(|(name, _)| fs::rename(draft.join(name), path.join(name)))
}

fn make_room(file: &Path) -> io::Result<()> {
    if file.is_dir() {
        return Err(io::Error::other(format!("the folder {} is in the way", file.display())));
    }
    file.parent().map_or(Ok(()), fs::create_dir_all)
}
