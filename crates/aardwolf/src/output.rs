//! Files that are written whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

/// How the name of an unfinished file starts.
pub const DRAFT_PREFIX: &str = ".draft-";

/// The option that lets a command replace a file.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Overwrite {
    /// Replace the output if it exists
    #[arg(long)]
    pub force: bool,
}

impl Overwrite {
    /// Starts the file at `path`. It appears there only on [`OutputFile::finish`].
    pub fn create(self, path: &Path) -> Result<OutputFile> {
        let name = || path.display().to_string();
        ensure!(self.force || !path.is_file(), "{}: it exists; add --force to replace it", name());
        OutputFile::create(path, self.force).with_context(name)
    }

    /// Writes all of a file.
    pub fn write(self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.create(path)?.finish_with(bytes).with_context(|| path.display().to_string())
    }
}

/// A buffered file in the making. Dropping it leaves the disk as it was.
pub struct OutputFile {
    writer: BufWriter<File>,
    /// Absent for a pipe or a device, which is written directly.
    draft: Option<TempPath>,
    target: PathBuf,
    replace: bool,
}

impl OutputFile {
    /// Starts a draft beside `path`, so that one rename can put it in place.
    pub fn create(path: &Path, replace: bool) -> io::Result<Self> {
        // Following links keeps a linked file linked.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        let (file, draft) = match &old {
            Some(old) if !old.is_file() => (File::options().write(true).open(&target)?, None),
            _ => {
                let folder = target.parent().unwrap_or(Path::new(""));
                let mut drafts = tempfile::Builder::new();
                // Opened here because temporary files are otherwise private to their owner.
                let draft =
                    drafts.prefix(DRAFT_PREFIX).make_in(folder, |at| File::create_new(at))?;
                let (file, draft) = draft.into_parts();
                if let Some(old) = old {
                    file.set_permissions(old.permissions())?;
                }
                (file, Some(draft))
            }
        };
        Ok(Self { writer: BufWriter::new(file), draft, target, replace })
    }

    /// Has Ctrl-C take the draft away, for a command that is long at writing it.
    pub fn discard_on_interrupt(&self) {
        /// What shells report for a program that Ctrl-C has ended.
        const INTERRUPTED: i32 = 130;
        let Some(draft) = self.draft.as_deref().map(Path::to_owned) else { return };
        // This declines if a signal is being ignored, as under `nohup`.
        _ = ctrlc::try_set_handler(move || {
            _ = fs::remove_file(&draft);
            std::process::exit(INTERRUPTED);
        });
    }

    /// Puts the file in place.
    pub fn finish(self) -> Result<()> {
        let name = self.target.display().to_string();
        self.finish_with(&[]).context(name)
    }

    /// Adds the last bytes and puts the file in place.
    pub fn finish_with(mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)?;
        let file = self.writer.into_inner()?;
        let Some(draft) = self.draft else { return Ok(()) };
        // Without this, a power cut could keep the rename and lose the contents.
        file.sync_all()?;
        drop(file);
        match self.replace {
            true => Ok(draft.persist(self.target)?),
            false => Ok(draft.persist_noclobber(self.target)?),
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Seek for OutputFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.writer.seek(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ASKED: Overwrite = Overwrite { force: true };
    const UNASKED: Overwrite = Overwrite { force: false };

    #[test]
    fn a_file_is_replaced_only_when_asked() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("shot.png");
        UNASKED.write(&path, b"first").unwrap();
        let refusal = UNASKED.write(&path, b"second").unwrap_err().to_string();
        assert!(refusal.contains("shot.png") && refusal.contains("--force"), "{refusal}");
        assert_eq!(fs::read(&path).unwrap(), b"first");
        ASKED.write(&path, b"third").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"third");
    }

    #[test]
    fn an_unfinished_file_leaves_the_old_one_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("slot.save");
        ASKED.write(&path, b"old").unwrap();
        let mut file = ASKED.create(&path).unwrap();
        file.write_all(&[7; 100_000]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        drop(file);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("demo.gif");
        let file = UNASKED.create(&path).unwrap();
        fs::write(&path, b"theirs").unwrap();
        assert!(file.finish().is_err());
        assert_eq!(fs::read(&path).unwrap(), b"theirs");
    }
}
