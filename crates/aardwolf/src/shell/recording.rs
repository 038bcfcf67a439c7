//! The files that `--record` writes. Each game played in one run is a take, with a file of its own.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::Result;

use crate::output::Overwrite;

pub struct RecordingFiles {
    /// By take, and whether it is the spare. The first is the one that the player named.
    takes: BTreeMap<(usize, bool), (PathBuf, Overwrite)>,
    written: BTreeSet<PathBuf>,
}

impl RecordingFiles {
    /// Fails at once, rather than after an hour's play, if the file cannot be written.
    pub fn new(path: PathBuf, overwrite: Overwrite) -> Result<Self> {
        overwrite.create(&path)?;
        Ok(Self { takes: [((0, false), (path, overwrite))].into(), written: BTreeSet::new() })
    }

    /// Writes a take, in place of what was written of it before. Gives its path the first time.
    pub fn write(&mut self, take: usize, is_spare: bool, bytes: &[u8]) -> Result<Option<&Path>> {
        let wanted = match self.takes.get(&(take, false)).filter(|_| is_spare) {
            Some((dos_demo, _)) => dos_demo.with_extension("awdemo"),
            None => self.takes[&(0, false)].0.clone(),
        };
        let fresh = || match is_spare && !wanted.exists() {
            true => (wanted, Overwrite::default()),
            false => (free_name_beside(&wanted), Overwrite::default()),
        };
        let (path, overwrite) = self.takes.entry((take, is_spare)).or_insert_with(fresh);
        overwrite.write(path, bytes)?;
        overwrite.force = true;
        Ok(self.written.insert(path.clone()).then_some(path.as_path()))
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
            files.write(take, false, text.as_bytes()).unwrap();
        }
        fs::write(path("run.awdemo"), "mine").unwrap();
        assert_eq!(files.write(0, true, b"abc").unwrap(), Some(&*path("run-2.awdemo")));
        assert_eq!(files.write(0, true, b"abcd").unwrap(), None);
        let read = |name| fs::read_to_string(path(name)).unwrap();
        assert_eq!(["run.dem", "run-2.dem", "run-3.dem"].map(read), ["ab", "older", "cd"]);
        assert_eq!(["run.awdemo", "run-2.awdemo"].map(read), ["mine", "abcd"]);
    }
}
