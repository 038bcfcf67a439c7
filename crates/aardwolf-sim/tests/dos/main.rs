//! The simulation against what the DOS game did, and against the files that it left.

mod saves;
mod shipped;
mod traces;

use std::{fs, path::Path};

use aardwolf_data::{Files, Game};
use aardwolf_testing::shared_data;

fn read_folder(folder: &Path) -> Files {
    let mut files = Files::new(folder.display().to_string());
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        files.insert(entry.file_name().to_string_lossy(), fs::read(entry.path()).unwrap());
    }
    files
}

fn real_game(name: &str, mods: &[&str]) -> Option<Game> {
    let read = |name: &&str| Some(read_folder(&shared_data(name)?));
    Some(Game::load(&read(&name)?, &mods.iter().map(read).collect::<Option<Vec<_>>>()?).unwrap())
}
