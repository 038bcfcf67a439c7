//! What the tests of several crates share.

pub mod dat;

use std::{
    fs,
    path::{Path, PathBuf},
};

use aardwolf_data::Files;

/// A folder of `../shared/data`, which holds other people's games and is not part of the project.
/// If it is not there, this says that the test is skipped.
pub fn shared_data(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    let found = folder.canonicalize();
    found.inspect_err(|_| eprintln!("skipped: there is no {}", folder.display())).ok()
}

/// The files of a folder that [`shared_data`] finds.
pub fn shared_files(name: &str) -> Option<Files> {
    shared_data(name).map(|folder| read_folder(&folder))
}

/// The files of a folder that holds no others.
pub fn read_folder(folder: &Path) -> Files {
    let mut files = Files::new(folder.file_name().unwrap_or_default().to_string_lossy());
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        files.insert(entry.file_name().to_string_lossy(), fs::read(entry.path()).unwrap());
    }
    files
}
