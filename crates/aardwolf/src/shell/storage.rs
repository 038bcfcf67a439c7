//! Settings, saves, scores and screenshots on disk.

use std::{
    fs::{self, DirEntry},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use aardwolf_game::{Area, Storage, StoredFile};

use crate::{
    home::Home,
    input,
    output::{DRAFT_PREFIX, OutputFile},
};

impl Home {
    fn folder(&self, area: Area) -> PathBuf {
        match area {
            Area::Settings => self.config.clone(),
            Area::Saves => self.saves(),
            Area::Scores => self.data.join("scores"),
        }
    }

    /// Writes a PNG file under the next number, and gives its path.
    pub fn keep_screenshot(&self, png: &[u8]) -> io::Result<PathBuf> {
        let number = |entry: DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            name.strip_circumfix("aardwolf-", ".png")?.parse::<u32>().ok()
        };
        let last = entries(&self.screenshots())?.filter_map(number).max();
        let next = u64::from(last.unwrap_or(0)) + 1;
        let path = self.screenshots().join(format!("aardwolf-{next:04}.png"));
        write(&path, png, false)?;
        Ok(path)
    }
}

impl Storage for Home {
    fn read(&self, area: Area, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(input::read(&self.folder(area).join(name)))
    }

    fn write(&mut self, area: Area, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(&self.folder(area).join(name), bytes, true)
    }

    fn remove(&mut self, area: Area, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.folder(area).join(name))).map(drop)
    }

    fn list(&self, area: Area) -> io::Result<Vec<StoredFile>> {
        let describe = |entry: DirEntry| {
            // A hidden file may be the draft of a save that was cut short.
            let name =
                entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
            let written = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?.modified();
            Some(StoredFile { name, age: written.ok()?.elapsed().unwrap_or_default() })
        };
        Ok(entries(&self.folder(area))?.filter_map(describe).collect())
    }

    fn path_of(&self, area: Area, name: &str) -> String {
        self.folder(area).join(name).display().to_string()
    }
}

fn write(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
        entries(folder)?.filter(is_abandoned).for_each(|draft| _ = fs::remove_file(draft.path()));
    }
    OutputFile::create(path, replace)?.finish_with(bytes)
}

/// Whether this is the draft of a program that was killed. A recent one may be in use.
fn is_abandoned(entry: &DirEntry) -> bool {
    const LONGEST_WRITE: Duration = Duration::from_secs(3600);
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) && age() > Some(LONGEST_WRITE)
}

fn entries(folder: &Path) -> io::Result<impl Iterator<Item = DirEntry>> {
    Ok(unless_missing(fs::read_dir(folder))?.into_iter().flatten().flatten())
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_kept_listed_and_removed_and_drafts_are_not_listed() {
        let folder = tempfile::tempdir().unwrap();
        let mut home = Home::within(folder.path().join("new"));
        assert_eq!(home.read(Area::Saves, "quick.save").unwrap(), None);
        assert_eq!(home.list(Area::Saves).unwrap(), []);
        assert!(!home.data.exists(), "reading creates nothing");

        home.write(Area::Saves, "quick.save", b"state").unwrap();
        let _draft = OutputFile::create(&home.saves().join("quick.save"), true).unwrap();
        let names: Vec<_> = home.list(Area::Saves).unwrap().into_iter().map(|f| f.name).collect();
        assert_eq!(names, ["quick.save"]);
        assert_eq!(home.read(Area::Saves, "quick.save").unwrap().unwrap(), b"state");

        home.remove(Area::Saves, "quick.save").unwrap();
        assert_eq!(home.list(Area::Saves).unwrap(), []);
    }

    #[test]
    fn old_drafts_are_swept_away_and_old_saves_are_not() {
        let folder = tempfile::tempdir().unwrap();
        let mut home = Home::within(folder.path().into());
        fs::create_dir(home.saves()).unwrap();
        let paths = [".draft-1", "old.save"].map(|name| home.saves().join(name));
        for path in &paths {
            fs::File::create(path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        }
        home.write(Area::Saves, "new.save", b"state").unwrap();
        assert_eq!(paths.map(|path| path.exists()), [false, true]);
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let file = fs::File::create(folder.path().join("settings.toml")).unwrap();
        file.set_len(aardwolf_data::limits::FILE_BYTES + 1).unwrap();
        let read = Home::within(folder.path().into()).read(Area::Settings, "settings.toml");
        assert_eq!(read.err().unwrap().to_string(), "it passes the limit of 64 MiB for a file");
    }

    #[test]
    fn screenshots_count_on_from_the_highest() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::within(folder.path().into());
        assert!(home.keep_screenshot(b"").unwrap().ends_with("aardwolf-0001.png"));
        fs::write(home.screenshots().join("aardwolf-0041.png"), b"").unwrap();
        assert!(home.keep_screenshot(b"").unwrap().ends_with("aardwolf-0042.png"));
    }
}
