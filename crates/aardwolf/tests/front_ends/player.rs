//! A player with an empty home folder, and no display or sound server.

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_aardwolf");

pub struct Player(TempDir);

impl Player {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A path within the home folder.
    pub fn path(&self, within: &str) -> PathBuf {
        self.0.path().join(within)
    }

    pub fn write(&self, within: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(within);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Runs a program in the home folder. The game keeps its files in `own` there.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env_clear().env("PATH", env!("PATH")).env("LANG", "C.UTF-8");
        command.env("HOME", self.0.path()).env("AARDWOLF_HOME", self.path("own"));
        command
    }

    pub fn run(&self, arguments: &[&str]) -> assert_cmd::assert::Assert {
        assert_cmd::Command::from_std(self.command(PROGRAM)).args(arguments).assert()
    }
}

/// A folder of real game data, which is not part of the project.
pub fn shared_data(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    if !path.exists() {
        eprintln!("skipped: there is no {}", path.display());
    }
    path.canonicalize().ok()
}
