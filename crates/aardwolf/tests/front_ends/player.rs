//! A player with an empty home folder, and no display or sound server.

use std::{
    ffi::OsStr,
    fs,
    path::PathBuf,
    process::Command,
    thread,
    time::{Duration, Instant},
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

    /// Writes a game called `hall`, where the player faces east down a corridor with a treasure.
    pub fn write_hall(&self) {
        self.write("hall/maps/hall.txt", "######\n#>.$.#\n######\n");
    }

    /// The one quick save, once there is one.
    pub fn quick_save(&self) -> Result<PathBuf, String> {
        let saves = fs::read_dir(self.path("own/saves")).into_iter().flatten().flatten();
        let mut quick = saves.filter(|save| save.file_name().to_string_lossy().contains("quick"));
        quick.next().map(|save| save.path()).ok_or_else(|| "nothing is saved".to_owned())
    }

    pub fn run(&self, arguments: &[&str]) -> assert_cmd::assert::Assert {
        assert_cmd::Command::from_std(self.command(PROGRAM)).args(arguments).assert()
    }
}

/// Whether these programs are installed.
pub fn has_tools(tools: &[&str]) -> bool {
    let is_installed =
        |tool: &str| std::env::split_paths(env!("PATH")).any(|folder| folder.join(tool).exists());
    let missing = tools.iter().find(|tool| !is_installed(tool));
    missing.inspect(|tool| eprintln!("skipped: {tool} is not installed")).is_none()
}

/// Tries until `attempt` gives something. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(state) => assert!(start.elapsed() < Duration::from_secs(60), "{state}"),
        }
        thread::sleep(Duration::from_millis(50));
    }
}

/// Runs a tool, and gives what it printed.
pub fn output_of(command: &mut Command) -> String {
    String::from_utf8_lossy_owned(command.output().unwrap().stdout)
}
