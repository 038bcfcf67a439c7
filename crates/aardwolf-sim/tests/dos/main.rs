//! The simulation against what the DOS game did, and against the files that it left.

mod saves;
mod shipped;
mod traces;

use std::{
    fs,
    path::{Path, PathBuf},
};

use aardwolf_data::{Files, Game};

fn read_folder(folder: &Path) -> Files {
    let mut files = Files::new(folder.display().to_string());
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        files.insert(entry.file_name().to_string_lossy(), fs::read(entry.path()).unwrap());
    }
    files
}

/// A folder of other people's files, which is not part of the project.
fn real_data(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    if !folder.is_dir() {
        eprintln!("skipped: there is no {}", folder.display());
        return None;
    }
    Some(folder)
}

fn real_game(name: &str, mods: &[&str]) -> Option<Game> {
    let read = |name: &&str| Some(read_folder(&real_data(name)?));
    Some(Game::load(&read(&name)?, &mods.iter().map(read).collect::<Option<Vec<_>>>()?).unwrap())
}
