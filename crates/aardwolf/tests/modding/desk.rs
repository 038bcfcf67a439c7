//! A scratch folder in which the program is run.

use std::{fs, path::PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

pub const ROOM: &str = "11111\n1>.gX\n11111\n";

/// The path of a folder of real game data, where there is any.
pub fn real(name: &str) -> Option<String> {
    Some(aardwolf_testing::shared_data(name)?.display().to_string())
}

pub struct Desk(TempDir);

/// An exit status, standard output and standard error.
pub type Outcome = (i32, String, String);

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
            fs::write(desk.path(name), text).unwrap();
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        let output = cargo_bin_cmd!("aardwolf").current_dir(&self.0).args(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    /// Standard output of a run that must succeed.
    pub fn ok(&self, args: &[&str]) -> String {
        let (status, out, errors) = self.run(args);
        assert_eq!(status, 0, "{args:?}: {out}{errors}");
        out
    }

    /// Standard error of a run that must fail for its data.
    pub fn refusal(&self, args: &[&str]) -> String {
        let (status, _, errors) = self.run(args);
        assert_eq!((status, errors.lines().count()), (1, 1), "{args:?}: {errors}");
        errors
    }
}
