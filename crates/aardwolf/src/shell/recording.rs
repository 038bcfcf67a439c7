//! The files that `--record` writes. Each game played in one run is a take, with a file of its own.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::Result;

use crate::output::Overwrite;

pub struct RecordingFiles {
    /// The first is the one that the player named.
    takes: BTreeMap<usize, (PathBuf, Overwrite)>,
}

impl RecordingFiles {
    /// Fails at once, rather than after an hour's play, if the file cannot be written.
    pub fn new(path: PathBuf, overwrite: Overwrite) -> Result<Self> {
        overwrite.create(&path)?;
        Ok(Self { takes: [(0, (path, overwrite))].into() })
    }

    /// Writes a take, in place of what was written of it before.
    pub fn write(&mut self, take: usize, bytes: &[u8]) -> Result<()> {
        let named = self.takes[&0].0.clone();
        let fresh = || (free_name_beside(&named), Overwrite::default());
        let (path, overwrite) = self.takes.entry(take).or_insert_with(fresh);
        overwrite.write(path, bytes)?;
        overwrite.force = true;
        Ok(())
    }
}

/// The first of `NAME-2.EXT`, `NAME-3.EXT` and so on that does not exist.
fn free_name_beside(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    (2..).map(numbered).find(|path| !path.exists()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_later_take_replaces_nothing_but_itself() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("run-2.dem"), "older").unwrap();
        let mut files = RecordingFiles::new(path("run.dem"), Overwrite::default()).unwrap();
        for (take, text) in [(0, "a"), (0, "ab"), (1, "c"), (1, "cd")] {
            files.write(take, text.as_bytes()).unwrap();
        }
        let read = |name| fs::read_to_string(path(name)).unwrap();
        assert_eq!(["run.dem", "run-2.dem", "run-3.dem"].map(read), ["ab", "older", "cd"]);
    }
}
