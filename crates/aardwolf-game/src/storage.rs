//! Where settings, saves and scores are kept.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

/// A folder of stored files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Area {
    /// Holds `settings.toml`.
    Settings,
    /// Saved games.
    Saves,
    /// A table of high scores for each game.
    Scores,
}

/// A file in an [`Area`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredFile {
    /// Its name within the area.
    pub name: String,
    /// How long ago it was written.
    pub age: Duration,
}

/// Files that outlast the program. The game's own names hold only `a-z`, `0-9`, `-` and `.`.
pub trait Storage {
    /// The contents of a file, or `None` if there is no such file.
    fn read(&self, area: Area, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Writes a file whole, or else leaves the old one as it was.
    fn write(&mut self, area: Area, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&mut self, area: Area, name: &str) -> io::Result<()>;

    /// The files of an area, in any order.
    fn list(&self, area: Area) -> io::Result<Vec<StoredFile>>;

    /// What a message should call a file, such as its path.
    fn path_of(&self, _area: Area, name: &str) -> String {
        name.to_owned()
    }
}

/// Storage that lasts as long as it or a clone of it does. Clones share their files.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    /// Each file has the count of writes at its own, which stands for its date.
    files: BTreeMap<(Area, String), (u64, Vec<u8>)>,
    writes: u64,
}

impl MemoryStorage {
    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, area: Area, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.memory().files.get(&(area, name.to_owned())).map(|(_, bytes)| bytes.clone()))
    }

    fn write(&mut self, area: Area, name: &str, bytes: &[u8]) -> io::Result<()> {
        let memory = &mut *self.memory();
        memory.writes += 1;
        memory.files.insert((area, name.to_owned()), (memory.writes, bytes.to_vec()));
        Ok(())
    }

    fn remove(&mut self, area: Area, name: &str) -> io::Result<()> {
        self.memory().files.remove(&(area, name.to_owned()));
        Ok(())
    }

    fn list(&self, area: Area) -> io::Result<Vec<StoredFile>> {
        let memory = self.memory();
        let files = memory.files.iter().filter(|((held_in, _), _)| *held_in == area);
        let files = files.map(|((_, name), (written, _))| StoredFile {
            name: name.clone(),
            age: Duration::from_secs(memory.writes - written),
        });
        Ok(files.collect())
    }
}
